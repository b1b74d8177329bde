// Package toolchain finds an installed LLVM and builds programs with it: the
// host part as an executable, and the device part as IR linked with a runtime.
package toolchain

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
	"github.com/wavesan/wavesan/hb/trace"
)

// Oldest is the oldest LLVM that works.
const Oldest = 19

// A Toolchain is one installation of LLVM.
type Toolchain struct {
	Major int `json:"Major"`
	// Bin is the folder of its programs.
	Bin string `json:"Bin"`
}

// ErrMissing is wrapped by the errors for something that is not installed.
var ErrMissing = errors.New("not installed")

var driverName = lazyregexp.Regexp(`^(clang|flang|flang-new)(-\d+)?$`)

// Installed lists the toolchains on PATH, newest first.
func Installed() []Toolchain { return slices.Clone(installed()) }

var installed = sync.OnceValue(searchPath)

func searchPath() (all []Toolchain) {
	for _, dir := range filepath.SplitList(os.Getenv("PATH")) {
		entries, _ := os.ReadDir(dir) // PATH may name folders that do not exist
		for _, entry := range entries {
			// The plain test spares the pattern the thousands of other programs.
			if !strings.Contains(entry.Name(), "lang") || !driverName().MatchString(entry.Name()) {
				continue
			}
			program, err := filepath.EvalSymlinks(filepath.Join(dir, entry.Name()))
			if t := toolchainAt(filepath.Dir(program)); err == nil && t.Major >= Oldest && !slices.Contains(all, t) {
				all = append(all, t)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b Toolchain) int { return cmp.Compare(b.Major, a.Major) })
	return all
}

// toolchainAt reads the version from the name of clang's resource folder, which is quicker than running it.
func toolchainAt(bin string) Toolchain {
	t := Toolchain{Bin: bin}
	for _, lib := range []string{"lib", "lib64"} {
		entries, _ := os.ReadDir(filepath.Join(bin, "..", lib, "clang")) // no folder leaves version 0
		for _, entry := range entries {
			if major, err := strconv.Atoi(entry.Name()); err == nil {
				t.Major = max(t.Major, major)
			}
		}
	}
	return t
}

// ListCached lists the toolchains that install.sh has put into the cache directory, newest first.
func ListCached() (all []Toolchain) {
	entries, _ := os.ReadDir(CacheDir()) // a missing directory has none
	for _, entry := range slices.Backward(entries) {
		if t := toolchainAt(filepath.Join(CacheDir(), entry.Name(), "bin")); t.Major >= Oldest && t.Program("clang") != "" {
			all = append(all, t)
		}
	}
	return all
}

// openDirectory returns the toolchain in directory, which is a build directory, an install prefix or the bin directory of either.
func openDirectory(directory string) Toolchain {
	directory, _ = filepath.Abs(directory) // one that cannot be resolved has version 0
	if t := toolchainAt(filepath.Join(directory, "bin")); t.Program("clang") != "" {
		return t
	}
	return toolchainAt(directory)
}

// Find returns the toolchain that choice names, by major version or directory. It must have each of the programs.
// With no choice it is the newest on PATH. Only its version selects a toolchain in the cache directory.
func Find(choice string, programs ...string) (Toolchain, error) {
	candidates, wanted := Installed(), fmt.Sprintf("LLVM %d or later", Oldest)
	example := Toolchain{Major: Oldest}
	if major, err := strconv.Atoi(choice); err == nil {
		if major < Oldest {
			return Toolchain{}, fmt.Errorf("LLVM %d is too old; the oldest that works is %d", major, Oldest)
		}
		candidates = slices.DeleteFunc(append(candidates, ListCached()...), func(t Toolchain) bool { return t.Major != major })
		wanted, example.Major = "LLVM "+choice, major
	} else if choice != "" {
		if candidates = []Toolchain{openDirectory(choice)}; candidates[0].Major < Oldest {
			return Toolchain{}, fmt.Errorf("%s is not the build directory, install prefix or bin directory of %s, which is %w there", choice, wanted, ErrMissing)
		}
	}
	lacking := programs[0]
	for _, t := range candidates {
		i := slices.IndexFunc(programs, func(name string) bool { return t.Program(name) == "" })
		if i < 0 {
			return t, nil
		}
		lacking, example = programs[i], t
	}
	return Toolchain{}, fmt.Errorf("%s from %s is %w, or not on PATH; on Debian: apt-get install %s%s",
		lacking, wanted, ErrMissing, example.packageOf(lacking), example.describeCondaSetup(lacking))
}

// Program returns the path of one of the toolchain's programs, or "".
func (t Toolchain) Program(name string) string {
	for _, file := range []string{name, name + "-new"} {
		if path, err := exec.LookPath(filepath.Join(t.Bin, file)); err == nil {
			return path
		}
	}
	return ""
}

// CacheDir returns the folder for unpacked runtimes and prepared files, or "".
func CacheDir() string {
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "wavesan")
}

// prefixes returns the folders that may hold the toolchain's OpenMP files.
func (t Toolchain) prefixes() (prefixes []string) {
	if t.Bin != "" {
		prefixes = append(prefixes, filepath.Dir(t.Bin))
	}
	if cache := CacheDir(); cache != "" {
		prefixes = append(prefixes, filepath.Join(cache, "llvm-"+strconv.Itoa(t.Major)))
	}
	return prefixes
}

// locate returns the first file under the toolchains' prefixes that matches a pattern, or "".
func locate(toolchains []Toolchain, patterns ...string) string {
	for _, t := range toolchains {
		for _, prefix := range t.prefixes() {
			for _, pattern := range patterns {
				matches, _ := fs.Glob(os.DirFS(prefix), pattern) // the patterns are well formed
				for _, match := range matches {
					if _, err := os.Stat(filepath.Join(prefix, match)); err == nil {
						return filepath.Join(prefix, match)
					}
				}
			}
		}
	}
	return ""
}

// DeviceRuntime returns the path of the toolchain's own device runtime for a chip, or "".
func (t Toolchain) DeviceRuntime(chip trace.Chip) string {
	if chip.Arch != chip.Name {
		return "" // another chip's runtime would not follow this one's rules
	}
	name := "libomptarget-" + chip.Vendor.String()
	var patterns []string
	if !chip.IsInWave64Mode() { // one that is built for the processor has its default wave size
		patterns = listPatterns(deviceRuntimeDirectories, name+"-"+chip.Arch+".bc")
	}
	archive := "lib*/" + map[trace.Vendor]string{trace.AMDGPU: "amdg*", trace.NVPTX: "nvptx64*"}[chip.Vendor] + "/libompdevice.a"
	return locate([]Toolchain{t}, slices.Concat(patterns, listPatterns(deviceRuntimeDirectories, name+".bc"), []string{archive})...)
}

// The directories in which an installation or a build of LLVM has its OpenMP files. With
// LLVM_ENABLE_PER_TARGET_RUNTIME_DIR, a library is in a subdirectory that is named after its triple.
var (
	deviceRuntimeDirectories = []string{"lib*", "lib*/*", "runtimes/*/offload", "runtimes/*/offload/DeviceRTL", "runtimes/*/openmp/device"}
	libompBuildDirectories   = []string{"runtimes/*/openmp/runtime/src", "projects/openmp/runtime/src"}
)

func listPatterns(directories []string, file string) (patterns []string) {
	for _, directory := range directories {
		patterns = append(patterns, directory+"/"+file)
	}
	return patterns
}

// hostRuntime returns the folder of omp.h and the path of libomp. Any version's will do.
func (t Toolchain) hostRuntime() (include, library string, err error) {
	all := append([]Toolchain{t}, Installed()...)
	all = append(all, Toolchain{Major: Oldest}) // install.sh unpacks this version's into the cache
	header := locate(all, append([]string{"lib*/clang/*/include/omp.h", "include/omp.h"}, listPatterns(libompBuildDirectories, "omp.h")...)...)
	library = locate(all, append([]string{"lib*/libomp.so.5", "lib*/libomp.so", "lib*/*/libomp.so"}, listPatterns(libompBuildDirectories, "libomp.so")...)...)
	if header == "" || library == "" {
		return "", "", fmt.Errorf("LLVM's OpenMP library (libomp and omp.h) is %w; on Debian: apt-get install libomp-%d-dev, "+
			"or run `make setup` in wavesan's source folder", ErrMissing, t.Major)
	}
	return filepath.Dir(header), library, nil
}
