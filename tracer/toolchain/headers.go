package toolchain

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
)

// lineMarker matches a line marker of clang, unless it has the flag 3 of a system header.
var lineMarker = lazyregexp.Regexp(`(?m)\n# \d+ ("(?:\\.|[^"\\\n])*")(?: [12])?$`)

// ListUserFiles returns the sources and the files that their device code includes, without
// the headers of the system, the toolchain and wavesan. Some of the paths may not exist.
func (b *Build) ListUserFiles(ctx context.Context) ([]string, error) {
	all := b.compilations(true)
	list, err := b.cached(b.key("user files", all), func(listPath string) (string, []string, error) {
		var files []string
		inputs, err := b.eachSource(ctx, deviceSide, all, func(c *Compilation, output string, extra []string) error {
			if c.Driver == "flang" { // from LLVM 22, its preprocessor leaves INCLUDE lines alone
				directories, _, err := b.listIncludeDirectories(ctx, c, deviceSide)
				files = append(files, slices.DeleteFunc(listFortranInputs(c, directories), func(path string) bool { return filepath.Ext(path) == ".mod" })...)
				return err
			}
			if _, err := b.compile(ctx, c, deviceSide, output, append(extra, "-E")...); err != nil {
				return err
			}
			preprocessed, err := os.ReadFile(output)
			files = append(files, parseUserFiles(string(preprocessed))...)
			return err
		})
		if err == nil {
			err = os.WriteFile(listPath, []byte(strings.Join(files, "\x00")), 0o600)
		}
		return "", inputs, err
	})
	if err != nil {
		return nil, err
	}
	files, err := os.ReadFile(list.Path)
	return strings.Split(string(files), "\x00"), err
}

func parseUserFiles(preprocessed string) (files []string) {
	for _, match := range lineMarker().FindAllStringSubmatch(preprocessed, -1) {
		if path, err := strconv.Unquote(match[1]); err == nil && !slices.Contains(files, path) {
			files = append(files, path)
		}
	}
	return files
}
