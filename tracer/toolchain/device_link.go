package toolchain

// The device link, with clang as the only program.
//
// Deviation: clang cannot run LLVM's link-time pipeline, which runs OpenMPOpt on the whole module before inlining and
// again after it, when it removes most barriers. The linked module therefore gets the pipeline of a compilation twice.

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// OptimizerEntryPoints are the functions to which OpenMPOpt adds calls. Clang links only what a module declares.
var OptimizerEntryPoints = []string{
	"__kmpc_barrier_simple_generic", "__kmpc_barrier_simple_spmd", "__kmpc_get_hardware_num_threads_in_block",
	"__kmpc_get_hardware_thread_id_in_block", "__kmpc_get_warp_size", "__kmpc_kernel_end_parallel", "__kmpc_kernel_parallel",
}

// Link joins device code with libraries and optimizes the whole, as an offload link would. Of the program's symbols, only those
// in public stay visible. The program and the earlier libraries get from each library the definitions that they lack.
func (b *Build) Link(ctx context.Context, device []IR, libraries []*Library, public []string) (IR, error) {
	key := slices.Concat([]string{ownVersion(), b.Chip.Arch, strconv.Itoa(b.Chip.WaveSize), strconv.Itoa(b.Opt)}, public)
	for _, library := range libraries {
		key = append(key, library.digest)
	}
	for _, module := range device {
		key = append(key, module.Text)
	}
	made, err := b.cached(key, func(output string) (string, []string, error) {
		return "", nil, b.linkDevice(ctx, device, libraries, public, output)
	})
	if err != nil {
		return IR{}, err
	}
	return readIR("the linked device code", made.Path)
}

func (b *Build) linkDevice(ctx context.Context, device []IR, libraries []*Library, public []string, output string) error {
	commonFlags := []string{"-target-cpu", b.Chip.Arch, "-O" + strconv.Itoa(b.Opt)}
	for _, feature := range targetFeatures(b.Chip) {
		commonFlags = append(commonFlags, "-target-feature", feature)
	}
	flags := slices.Clone(commonFlags)
	for _, library := range libraries {
		bitcode, err := b.withCache().cached([]string{ownVersion(), "library", library.digest}, func(output string) (string, []string, error) {
			text := retainExportedVariables(AddSyntheticLocations(library.Text))
			return "", nil, b.transformText(ctx, "reading the device runtime "+library.Name, text, output, "-emit-llvm-bc", "-disable-llvm-passes")
		})
		if err != nil {
			return err
		}
		// This flag links only what is needed, internalizes it, and gives it the program's processor so that it can be inlined.
		flags = append(flags, "-mlink-builtin-bitcode", bitcode.Path)
	}
	program, err := b.joinUnits(ctx, device)
	if err != nil {
		return err
	}
	if b.Opt == 0 {
		return b.transformText(ctx, "linking the device code", program, output, append(flags, "-emit-llvm", "-disable-llvm-passes")...)
	}
	inlined := output + ".inlined"
	if err := b.transformText(ctx, "linking the device code", prepareForOptimizer(program, libraries, public), inlined, append(flags, "-emit-llvm-bc")...); err != nil {
		return err
	}
	// These two transformations call OptimizerEntryPoints, which are gone by now. A real link skips them for that reason.
	flags = append(commonFlags, "-emit-llvm", "-mllvm", "-openmp-opt-disable-spmdization", "-mllvm", "-openmp-opt-disable-state-machine-rewrite")
	// Clang always verifies its input, but not what it links to that. The locations in the inlined module may be invalid.
	return b.transformIR(ctx, "optimizing the device code", findTriple(program), os.DevNull, output, append(flags, "-mlink-bitcode-file", inlined)...)
}

// prepareForOptimizer internalizes program, and declares in it the functions to which the optimizer may add calls.
func prepareForOptimizer(program string, libraries []*Library, public []string) string {
	isInLibrary := func(name string) bool {
		return slices.ContainsFunc(libraries, func(library *Library) bool { return library.symbols[name] })
	}
	isPublic := map[string]bool{}
	for _, name := range public {
		isPublic[name] = true
	}
	program = internalize(program, func(name string) bool {
		return isPublic[name] || isInLibrary(name) || strings.HasPrefix(name, "__omp_offloading_")
	})
	symbols := listSymbols(program)
	missing := slices.DeleteFunc(slices.Clone(OptimizerEntryPoints), func(name string) bool { return symbols[name] || !isInLibrary(name) })
	var declarations strings.Builder
	for _, name := range missing {
		declarations.WriteString("\ndeclare void @" + name + "()")
	}
	return program + declarations.String()
}

// joinUnits returns the text of units as one module.
func (b *Build) joinUnits(ctx context.Context, units []IR) (string, error) {
	if len(units) == 1 {
		return units[0].Text, nil
	}
	flags := []string{"-emit-llvm", "-disable-llvm-passes"}
	for i, unit := range units[1:] {
		bitcode := filepath.Join(b.Dir, strconv.Itoa(i)+".bc")
		if err := b.transformText(ctx, "reading "+unit.Name, unit.Text, bitcode, "-emit-llvm-bc", "-disable-llvm-passes"); err != nil {
			return "", err
		}
		flags = append(flags, "-mlink-bitcode-file", bitcode)
	}
	output := filepath.Join(b.Dir, "joined")
	if err := b.transformText(ctx, "linking the device code", units[0].Text, output, flags...); err != nil {
		return "", err
	}
	joined, err := os.ReadFile(output)
	return string(joined), err
}

// transformText is transformIR for IR that is not in a file.
func (b *Build) transformText(ctx context.Context, step, text, output string, flags ...string) error {
	input := output + ".ll"
	if err := os.WriteFile(input, []byte(text), 0o600); err != nil {
		return err
	}
	return b.transformIR(ctx, step, findTriple(text), input, output, flags...)
}
