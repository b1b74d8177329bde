package toolchain

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/wavesan/wavesan/hb/trace"
)

// The sides of a compilation.
const (
	hostSide   = "host"
	deviceSide = "device"
)

// Full debug info would change optimised OpenMP device code; line tables do not.
const lineTables = "-gline-tables-only"

const (
	versionFlag = "-fopenmp-version="
	// fortranOpenMPVersion is clang's default. That of flang is 1.1 or 3.1, which predate target constructs.
	fortranOpenMPVersion = "51"
	// fortranVersionWarning would appear in every compilation, and flang has no flag that suppresses it.
	fortranVersionWarning = "warning: OpenMP support for version " + fortranOpenMPVersion + " in flang is still incomplete\n"
)

func removeVersionWarning(printed string) string {
	return strings.ReplaceAll(printed, fortranVersionWarning, "")
}

func (b *Build) openMPFlags(driver, side string) ([]string, error) {
	flags := []string{"-fopenmp", "--offload-arch=" + b.Chip.Arch, "--offload-" + side + "-only"}
	if driver != "flang" || side == deviceSide || b.Major < 22 {
		flags = append(flags, "-nogpulib")
	}
	if driver == "flang" {
		return flags, nil
	}
	include, _, err := b.hostRuntime()
	return append(flags, "-idirafter", include), err
}

// bareFlags compile for the chip with no OpenMP and no host.
func (b *Build) bareFlags(source string) []string {
	flags := []string{"--target=" + getTriple(b.Chip), "-mcpu=" + b.Chip.Arch}
	if b.Chip.Vendor == trace.NVPTX {
		flags[1] = "-march=" + b.Chip.Arch
	}
	if IsKernelSource(source) {
		flags = append(flags, "-x", "cl", "-cl-std=CL2.0", "-cl-no-stdinc")
	}
	return append(flags, "-nogpulib", "-ffreestanding", "-fconvergent-functions")
}

// gpuFlags compile CUDA or HIP. Clang's own mode follows the chip, whichever the source is written in.
func (b *Build) gpuFlags(c *Compilation, side string) ([]string, error) {
	support, err := b.supportDir()
	if err != nil {
		return nil, err
	}
	runtimeHeader := map[Dialect]string{CUDA: "cuda_runtime.h", HIP: "hip/hip_runtime.h"}[c.Dialect]
	flags := []string{
		"--offload-arch=" + b.Chip.Arch, "--offload-" + side + "-only", "-nogpuinc", "-nogpulib", "--no-offload-new-driver",
		"-isystem", filepath.Join(support, "include"), "-include", runtimeHeader, "-D__WAVESAN_WAVE_SIZE__=" + strconv.Itoa(b.Chip.WaveSize),
	}
	flags = append(flags, b.dialectMacros(c.Dialect, side)...)
	if b.Chip.Vendor == trace.NVPTX {
		flags = append(flags, "-Wno-unknown-cuda-version", "-Xclang", "-target-sdk-version=12.0", "-x", "cuda")
	} else {
		flags = append(flags, "-fhip-new-launch-api", "-Xarch_device", "-fno-builtin-printf", "-x", "hip")
	}
	if side == deviceSide {
		// Other files may call its functions.
		return append(flags, "-Xclang", "-mllvm", "-Xclang", "-amdgpu-internalize-symbols=false"), nil
	}
	binary := filepath.Join(b.Dir, c.ID())
	return append(flags, "-Xclang", "-fcuda-include-gpubinary", "-Xclang", binary), os.WriteFile(binary, []byte(c.ID()+"\x00"), 0o600)
}

// dialectMacros are those that the vendor's compiler would define, and clang's mode does not.
func (b *Build) dialectMacros(dialect Dialect, side string) []string {
	isNative := (dialect == CUDA) == (b.Chip.Vendor == trace.NVPTX)
	macros, onDevice := []string{"-D__CUDACC__"}, "-D__CUDA_ARCH__=800"
	if dialect == HIP {
		platform := map[trace.Vendor]string{trace.AMDGPU: "AMD", trace.NVPTX: "NVIDIA"}[b.Chip.Vendor]
		macros, onDevice = []string{"-D__HIPCC__=1", "-D__HIP_PLATFORM_" + platform + "__"}, "-D__HIP_DEVICE_COMPILE__=1"
	}
	if side == deviceSide && !isNative {
		macros = append(macros, onDevice)
	}
	return macros
}

// sideFlags returns what makes the compiler build one side of a compilation. They go last before the source.
func (b *Build) sideFlags(c *Compilation, side string) (flags []string, err error) {
	if err := b.checkTarget(b.Chip); err != nil && c.Dialect != HostOnly {
		return nil, err
	}
	switch c.Dialect {
	case OpenMP:
		flags, err = b.openMPFlags(c.Driver, side)
		if c.Driver == "flang" && !slices.ContainsFunc(c.Flags, func(flag string) bool { return strings.HasPrefix(flag, versionFlag) }) {
			flags = append(flags, versionFlag+fortranOpenMPVersion)
		}
	case Bare:
		flags = b.bareFlags(c.Source)
	case CUDA, HIP:
		flags, err = b.gpuFlags(c, side)
	}
	if side == hostSide {
		return flags, err
	}
	for _, feature := range targetFeatures(b.Chip) {
		switch {
		case c.Driver == "flang":
			flags = append(flags, "-Xflang", "-target-feature", "-Xflang", feature)
		case b.Chip.Vendor == trace.NVPTX:
			flags = append(flags, "--cuda-feature="+feature)
		default:
			flags = append(flags, "-Xclang", "-target-feature", "-Xclang", feature)
		}
	}
	if b.Chip.AwaitsExited {
		// The optimiser's own state machine follows the other vendors' rule for spare lanes.
		flags = append(flags, "-mllvm", "-openmp-opt-disable-state-machine-rewrite")
	}
	if c.Driver != "flang" {
		flags = append(flags, "-fno-discard-value-names")
	}
	return slices.Concat(flags, []string{"-S", "-emit-llvm"}, b.DeviceFlags), err
}

// asOperand keeps a file's name from being read as a flag.
func asOperand(path string) string {
	if strings.HasPrefix(path, "-") || strings.HasPrefix(path, "@") {
		return "./" + path
	}
	return path
}

func (b *Build) compile(ctx context.Context, c *Compilation, side, output string, extra ...string) (printed string, err error) {
	flags, err := b.sideFlags(c, side)
	if err != nil {
		return "", err
	}
	return b.runIn(ctx, c.Dir, "compiling "+c.Source, c.Driver, slices.Concat(c.Flags, extra, flags, []string{"-o", output, asOperand(c.Source)})...)
}

// compileUninstrumented compiles the device side.
func (b *Build) compileUninstrumented(ctx context.Context, c *Compilation, output string, extra ...string) (Unit, error) {
	if _, err := b.compile(ctx, c, deviceSide, output, extra...); err != nil {
		return Unit{}, err
	}
	text, err := os.ReadFile(output)
	return Unit{Compilation: *c, Toolchain: b.Toolchain, Target: b.Chip.Name, IsWave64: b.Chip.IsInWave64Mode(), Opt: b.Opt, Text: string(text)}, err
}

// compilations returns one for each source. Unless openMP is set, a C source is all device code.
func (b *Build) compilations(openMP bool) (all []Compilation) {
	flags := []string{"-O" + strconv.Itoa(b.Opt), lineTables}
	for _, include := range b.Includes {
		flags = append(flags, "-I"+include)
	}
	for _, define := range b.Defines {
		flags = append(flags, "-D"+define)
	}
	dir, _ := os.Getwd() // without it, the compiler uses its own
	for _, source := range b.Sources {
		c := Compilation{Source: source, Driver: Driver(source), Dialect: DialectOf(source), Flags: flags, Dir: dir}
		if c.Dialect == OpenMP && b.OpenMPVersion != 0 {
			c.Flags = append(slices.Clip(flags), versionFlag+strconv.Itoa(b.OpenMPVersion))
		}
		if c.Dialect == OpenMP && !openMP {
			c.Dialect = Bare
		}
		all = append(all, c)
	}
	return all
}

// eachSource visits the compilations in order, since Fortran modules need that. It
// gives each an output and the flags that keep its by-products apart, and returns what they read.
func (b *Build) eachSource(ctx context.Context, side string, all []Compilation, visit func(c *Compilation, output string, extra []string) error) (inputs []string, err error) {
	for i := range all {
		b.resolveDialect(ctx, &all[i])
	}
	return b.visitSources(ctx, side, all, visit)
}

// visitSources is eachSource for compilations whose dialects are to stay as they are.
func (b *Build) visitSources(ctx context.Context, side string, all []Compilation, visit func(c *Compilation, output string, extra []string) error) (inputs []string, err error) {
	dir, err := os.MkdirTemp(b.Dir, "side")
	for i := 0; i < len(all) && err == nil; i++ {
		c, output := &all[i], filepath.Join(dir, strconv.Itoa(i))
		if c.Driver == "flang" {
			err = visit(c, output, []string{"-module-dir", dir})
		} else {
			err = visit(c, output, dependencyFlags(output+".d"))
		}
		inputs = append(inputs, b.listInputs(ctx, c, side, output+".d")...)
	}
	return inputs, err
}

// key lists what a cached compilation depends on, other than files.
func (b *Build) key(side string, all []Compilation) []string {
	key := slices.Concat([]string{ownVersion(), side, b.Chip.Name, strconv.Itoa(b.Chip.WaveSize)}, b.DeviceFlags)
	if b.Support != nil {
		key = append(key, SupportDigest(b.Support))
	}
	for i := range all {
		key = append(key, all[i].ID(), strconv.Itoa(int(all[i].Dialect)))
	}
	return key
}

// Device compiles the device code of each source. Unless openMP is set, a C source is all device code.
func (b *Build) Device(ctx context.Context, openMP bool) (units []Unit, err error) {
	all := b.compilations(openMP)
	made, err := b.cached(b.key(deviceSide, all), func(path string) (string, []string, error) {
		inputs, err := b.eachSource(ctx, deviceSide, all, func(c *Compilation, output string, extra []string) error {
			unit, err := b.compileUnit(ctx, c, output, extra...)
			units = append(units, unit)
			return err
		})
		if err == nil {
			err = os.WriteFile(path, encodeUnits(units), 0o600)
		}
		return "", inputs, err
	})
	if err != nil || units != nil {
		return units, err
	}
	data, err := os.ReadFile(made.Path)
	if err != nil {
		return nil, err
	}
	return decodeUnits(data)
}

// WithTypes compiles some units again, unoptimised and with full debug info, for the types of their variables.
func (b *Build) WithTypes(ctx context.Context, units []Unit) (texts []IR) {
	var all []Compilation
	for _, unit := range units {
		// Flang lets line tables win over a later -g.
		unit.Flags = append(slices.DeleteFunc(slices.Clone(unit.Flags), debugLevel().MatchString), "-O0", "-g")
		all = append(all, unit.Compilation)
	}
	made, err := b.cached(b.key(deviceSide, all), func(path string) (string, []string, error) {
		var typed []Unit
		inputs, _ := b.eachSource(ctx, deviceSide, all, func(c *Compilation, output string, extra []string) error { // a source that is gone has no types
			if unit, err := b.compileUninstrumented(ctx, c, output, extra...); err == nil {
				typed = append(typed, unit)
			}
			return nil
		})
		return "", inputs, errors.Join(ctx.Err(), os.WriteFile(path, encodeUnits(typed), 0o600))
	})
	if err != nil {
		return nil
	}
	data, _ := os.ReadFile(made.Path) // a report can do without types
	typed, _ := decodeUnits(data)
	for i := range typed {
		texts = append(texts, typed[i].IR())
	}
	return texts
}

// Host builds the host program, and returns its path.
func (b *Build) Host(ctx context.Context) (string, error) {
	all := b.compilations(true)
	made, err := b.cached(append(b.key(hostSide, all), b.Libraries...), func(executable string) (printed string, inputs []string, err error) {
		var args []string
		if inputs, err = b.eachSource(ctx, hostSide, all, func(c *Compilation, output string, extra []string) error {
			args = append(args, output+".o")
			return b.compileHostObject(ctx, c, output+".o", "-fPIC", func(isRepeated bool, flags ...string) error {
				more, err := b.compile(ctx, c, hostSide, output+".o", slices.Concat(extra, flags, []string{"-fPIC"})...)
				if !isRepeated {
					printed += more
				}
				return err
			})
		}); err != nil {
			return "", nil, err
		}
		linked, err := b.linkSources(ctx, all, append(args, "-o", executable))
		return printed, append(inputs, linked...), err
	})
	if err != nil {
		return "", err
	}
	_, _ = io.WriteString(b.Warnings, made.Printed) // losing a warning must not stop the check
	return made.Path, nil
}
