// Command generate compiles the reference runtime and the built-in scenarios to
// the IR that wavesan embeds. Run it from the root of the repository.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"

	"golang.org/x/mod/sumdb/dirhash"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/scenarios"
	"github.com/wavesan/wavesan/tracer/devrt"
	"github.com/wavesan/wavesan/tracer/toolchain"
)

func main() {
	if err := generate(); err != nil {
		fmt.Fprintln(os.Stderr, "generate:", err)
		os.Exit(1)
	}
}

// targets holds the chip that stands for each vendor. intel's code runs on every NVPTX chip.
var targets = map[trace.Vendor]string{trace.AMDGPU: "gfx90a", trace.NVPTX: "intel"}

func generate() (err error) {
	// The oldest supported compiler writes IR that every later one reads.
	tools, err := toolchain.Find(strconv.Itoa(toolchain.Oldest), "clang")
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "wavesan")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	const runtimeDir, libraryDir, builtIn = "tracer/devrt/src", "tracer/devrt/lib", "scenarios/" + scenarios.BuiltInDir
	// The library has no debug info, so clang records no checksum of its sources.
	libraryHash, err := dirhash.HashDir(libraryDir, "", dirhash.Hash1)
	if err != nil {
		return err
	}
	compile := func(unit scenarios.Unit, source, output, trailer string, flags ...string) error {
		chip, _ := trace.FindChip(targets[unit.Vendor]) // both are in the table
		build := toolchain.Build{
			Toolchain: tools, Chip: chip, Sources: []string{source}, Opt: unit.Opt, Defines: unit.Defines, Includes: []string{runtimeDir}, Dir: scratch,
			DeviceFlags: append(flags, "-Wall", "-Werror", "-fdebug-compilation-dir=.", "-fdebug-prefix-map=scenarios/=",
				"-fdebug-prefix-map="+runtimeDir+"="+devrt.SourceDir),
		}
		modules, err := build.Device(context.Background(), !unit.IsPatch)
		if err != nil {
			return err
		}
		return os.WriteFile(output, []byte(reproducible(modules[0].Text)+trailer), 0o644)
	}
	if err := errors.Join(os.RemoveAll(builtIn+"/ir"), os.Mkdir(builtIn+"/ir", 0o755)); err != nil {
		return err
	}
	for vendor := range targets {
		// The runtime is compiled as its patches are: all device code.
		unit, name := scenarios.Unit{IsPatch: true, Opt: 2, Vendor: vendor}, vendor.String()
		if err := compile(unit, runtimeDir+"/runtime.c", "tracer/devrt/ir/"+name+".ll", "", "-Os", "-Wextra"); err != nil {
			return err
		}
		trailer := "; hash of sources: " + libraryHash + "\n"
		if err := compile(unit, libraryDir+"/library.c", "tracer/devrt/ir/"+name+"-library.ll", trailer, "-Os", "-Wextra", "-g0", "-fno-inline"); err != nil {
			return err
		}
	}
	done := map[string]bool{}
	for _, s := range scenarios.BuiltIn() {
		for _, target := range s.Targets {
			chip, _ := trace.FindChip(target) // parsing has checked it
			for _, unit := range s.Units(chip.Vendor) {
				if done[unit.File()] {
					continue
				}
				done[unit.File()] = true
				if err := compile(unit, filepath.Join(builtIn, unit.Source), filepath.Join(builtIn, unit.File()), ""); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// Clang puts the device and inode numbers of a source file into its kernels' names.
var fileIdentities = []struct {
	pattern     *regexp.Regexp
	replacement string
}{
	{regexp.MustCompile(`\[\d+ x i8\] c";.*;;\\00"`), `[23 x i8] c";unknown;unknown;0;0;;\00"`},
	{regexp.MustCompile(`(%struct.ident_t \{ (i32 \d+, ){3}i32 )\d+`), "${1}22"},
	{regexp.MustCompile(`__omp_offloading_[0-9a-f]+_[0-9a-f]+_`), "__omp_offloading_0_0_"},
	{regexp.MustCompile(`= !\{i32 0, i32 -?\d+, i32 -?\d+, !"`), `= !{i32 0, i32 0, i32 0, !"`},
	{regexp.MustCompile(`(?m)^(!\d+ = !DIFile\(filename: ")/[^"]*/include/`), "$1"},
}

// reproducible takes out of some IR what depends on the machine that compiled it.
func reproducible(text string) string {
	for _, identity := range fileIdentities {
		text = identity.pattern.ReplaceAllString(text, identity.replacement)
	}
	return text
}
