package toolchain

// The files that a link depends on, for the cache.
//
// Limit: a library that the linker opens only for another's DT_NEEDED is not searched for.

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
)

var linkerDirectory = lazyregexp.Regexp(`SEARCH_DIR\("=?([^"]*)"\)`)

// readLinkerRule returns the prerequisites in a linker's dependency file, which has one on each line. GNU ld escapes nothing.
func readLinkerRule(path string) (files []string) {
	data, _ := os.ReadFile(path) // a link that failed has none
	rule, _, _ := strings.Cut(string(data), "\n\n")
	for _, line := range strings.Split(rule, " \\\n")[1:] {
		file := strings.TrimSpace(line)
		if !fileExists(file) {
			file = makeEscapes.Replace(file)
		}
		files = append(files, file)
	}
	return files
}

// listLinkInputs returns the inputs of a link that driver has just done with args. The linker has written rule.
func (b *Build) listLinkInputs(ctx context.Context, driver string, args []string, rule string) []string {
	if !b.Cache {
		return nil
	}
	isScratch := func(text string) bool { return strings.Contains(text, b.Dir) }
	key := append([]string{"jobs of the link", driver}, slices.DeleteFunc(slices.Clone(args), isScratch)...)
	printed, err := b.queryDriver(key, func() (string, error) {
		printed, err := b.run(ctx, "listing the library directories", driver, append([]string{"-###", "-v"}, args...)...)
		if job, _ := parseJobs(printed); job != nil {
			script, _ := b.run(ctx, "listing the linker's directories", job[0], "--verbose") // only GNU ld has a default script
			printed += strings.Join(linkerDirectory().FindAllString(script, -1), "\n")
		}
		return printed, errors.Join(err, ctx.Err())
	})
	job, inputs := parseJobs(printed)
	read := slices.DeleteFunc(readLinkerRule(rule), isScratch)
	if err != nil || len(job) == 0 || len(read) == 0 || slices.ContainsFunc(read, func(path string) bool { return !fileExists(path) }) {
		return []string{unknownInput}
	}
	var directories, names []string
	for _, arg := range job {
		if directory, ok := strings.CutPrefix(arg, "-L"); ok {
			directories = append(directories, directory)
		} else if file, ok := strings.CutPrefix(arg, "-l:"); ok {
			names = append(names, file)
		} else if library, ok := strings.CutPrefix(arg, "-l"); ok {
			names = append(names, "lib"+library+".so", "lib"+library+".a")
		}
	}
	for _, match := range linkerDirectory().FindAllStringSubmatch(printed, -1) {
		directories = append(directories, match[1])
	}
	for _, file := range read {
		names = append(names, filepath.Base(file)) // a linker script may have named it
		if stem, ok := strings.CutSuffix(filepath.Base(file), ".a"); ok {
			names = append(names, stem+".so")
		}
	}
	return slices.Concat(inputs, read, job[:1], combinePaths(directories, names))
}
