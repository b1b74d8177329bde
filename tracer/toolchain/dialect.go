package toolchain

// Recognizing HIP in a .cu file, by whether it includes one of HIP's headers.

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
	"github.com/wavesan/wavesan/hb/trace"
)

var (
	// includeDirective captures the file name, or nothing if a macro gives it.
	includeDirective = lazyregexp.Regexp(`#\s*(?:include|import)\w*\s*(?:["<]([^">\n]+))?`)
	includePathFlag  = lazyregexp.Regexp(`^(?:-I|-iquote|-isystem|-idirafter|--include-directory=?)`)
	hipHeader        = lazyregexp.Regexp(`(^|/)hip/hip_\w+\.h$`)
)

// mayIncludeHIP follows the include directives of a source's own files, ignoring conditions.
// It spares CUDA sources the preprocessor, which takes a third as long as compiling them.
func mayIncludeHIP(c *Compilation) bool {
	directories := filepath.SplitList(os.Getenv("CPATH") + ":" + os.Getenv("CPLUS_INCLUDE_PATH"))
	for i, flag := range c.Flags {
		if prefix := includePathFlag().FindString(flag); prefix == flag && i+1 < len(c.Flags) {
			directories = append(directories, c.Flags[i+1])
		} else if prefix != "" {
			directories = append(directories, flag[len(prefix):])
		} else if strings.HasPrefix(strings.TrimLeft(flag, "-"), "include") || strings.HasPrefix(flag, "@") {
			return true
		}
	}
	for files, i := []string{c.Source}, 0; i < len(files); i++ {
		text, _ := os.ReadFile(files[i]) // the compiler reports a file that cannot be read
		for _, match := range includeDirective().FindAllSubmatch(text, -1) {
			name := string(match[1])
			if name == "" || strings.Contains(name, "hip") {
				return true
			}
			for _, directory := range append(directories, filepath.Dir(files[i])) {
				path := filepath.Join(directory, name)
				if filepath.IsAbs(name) {
					path = name
				}
				if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && !slices.Contains(files, path) {
					files = append(files, path)
				}
			}
		}
	}
	return false
}

// resolveDialect changes the dialect of c from CUDA to HIP if, preprocessed as CUDA, it includes a header of HIP.
func (b Build) resolveDialect(ctx context.Context, c *Compilation) {
	if c.Dialect != CUDA || !mayIncludeHIP(c) {
		return
	}
	b.Chip, _ = trace.FindChip(defaultNVPTXTarget) // it is in the table
	all := []Compilation{*c}
	answer, err := b.cached(b.key("dialect", all), func(path string) (dialect string, inputs []string, err error) {
		inputs, err = b.visitSources(ctx, deviceSide, all, func(c *Compilation, output string, extra []string) error {
			// An error, such as an #error for the wrong dialect, still leaves the dependency file.
			_, _ = b.compile(ctx, c, deviceSide, output, append(extra, "-E")...)
			if slices.ContainsFunc(readRule(output+".d"), hipHeader().MatchString) {
				dialect = "HIP"
			}
			return context.Cause(ctx)
		})
		if err == nil {
			err = os.WriteFile(path, nil, 0o600)
		}
		return dialect, inputs, err
	})
	if err == nil && answer.Printed == "HIP" {
		c.Dialect = HIP
	}
}

// chooseDefaultTarget returns the target for compilations that name none: NVIDIA's if one is CUDA and no .cu file is HIP.
func (b *Build) chooseDefaultTarget(ctx context.Context, all []Compilation) string {
	name := trace.Chips()[0].Name
	for _, c := range all {
		if c.Dialect != CUDA {
			continue
		}
		if b.resolveDialect(ctx, &c); c.Dialect == HIP {
			return trace.Chips()[0].Name
		}
		name = defaultNVPTXTarget
	}
	return name
}

// DetectTarget is DefaultTarget for the build's sources, but also recognizes HIP in a .cu file.
func (b *Build) DetectTarget(ctx context.Context) string {
	return b.chooseDefaultTarget(ctx, b.compilations(true))
}
