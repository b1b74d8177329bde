package toolchain

// The drop-in compilers. Each source becomes the host's own object file, with its
// device code in a section of its own; a link adds the stub.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/wavesan/wavesan/hb/trace"
)

// A wrapper is one call of a drop-in compiler.
type wrapper struct {
	Build
	*commandLine
	driver  string
	targets []buildTarget
}

// Wrap does what a driver would with some arguments, but for the simulated GPU. If
// that driver fails it has said why, and the error is an *exec.ExitError.
func Wrap(ctx context.Context, driver string, args []string, support fs.FS) error {
	if driver == "flang" {
		args = slices.DeleteFunc(slices.Clone(args), isGfortrans().MatchString)
	}
	line, err := parseCommandLine(args)
	if err != nil {
		return err
	}
	w := &wrapper{Build: Build{Opt: line.opt, Support: support}, commandLine: line, driver: driver}
	if w.Toolchain, err = Find(cmp.Or(line.llvm, os.Getenv("WAVESAN_LLVM")), driver, "clang"); err != nil {
		return err
	}
	if w.Dir, err = os.MkdirTemp("", "wavesan"); err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(w.Dir) }() // a leftover in the temporary folder is no reason to fail
	if err := w.chooseTargets(ctx); err != nil {
		return err
	}
	return w.build(ctx)
}

// chooseTargets sets the targets, and prints a note for each architecture that is substituted or skipped.
func (w *wrapper) chooseTargets(ctx context.Context) error {
	var all []Compilation
	for _, x := range w.words {
		if x.use != asSource {
			continue
		}
		c, err := w.compilation(x)
		if err != nil {
			return err
		}
		if c.Dialect != HostOnly {
			all = append(all, *c)
		}
	}
	if all == nil {
		return nil
	}
	defaultName := cmp.Or(w.vendorChip, os.Getenv("WAVESAN_TARGET"))
	if defaultName == "" {
		defaultName = w.chooseDefaultTarget(ctx, all)
	}
	defaultTarget, err := trace.FindChip(defaultName)
	if err != nil {
		return fmt.Errorf("WAVESAN_TARGET: %w", err)
	}
	if w.architectures == nil {
		w.architectures = []string{defaultTarget.Name}
	}
	var notes []string
	w.targets, notes = w.selectTargets(w.architectures, defaultTarget)
	for _, note := range notes {
		fmt.Fprintln(os.Stderr, "wavesan: note:", note)
	}
	for i := range w.targets {
		if chip := &w.targets[i].Chip; w.wave64 && chip.HasWave64Mode {
			chip.WaveSize = 64
		} else if w.wave64 && chip.Vendor == trace.AMDGPU && chip.WaveSize != 64 {
			return fmt.Errorf("-mwavefrontsize64 does not apply to %s, whose waves always have %d lanes", chip.Name, chip.WaveSize)
		}
	}
	w.Chip = w.targets[0].Chip
	return nil
}

// runDriver runs the driver with the user's own streams.
func (w *wrapper) runDriver(ctx context.Context, args ...string) error {
	command := w.command(ctx, w.driver, args...)
	command.Stdin, command.Stdout, command.Stderr = os.Stdin, os.Stdout, os.Stderr
	command.SysProcAttr, command.Cancel = nil, func() error { return command.Process.Kill() } // it may use the terminal
	if w.driver == "flang" && slices.Contains(args, versionFlag+fortranOpenMPVersion) {
		var printed strings.Builder
		command.Stderr = &printed
		defer func() { fmt.Fprint(os.Stderr, removeVersionWarning(printed.String())) }()
	}
	return command.Run()
}

func (w *wrapper) build(ctx context.Context) error {
	sources := len(w.flags(asSource))
	isInput := func(x word) bool {
		return x.use == asSource || x.use == forLink && !strings.HasPrefix(x.text[0], "-") || strings.HasPrefix(x.text[0], "@")
	}
	switch {
	case !slices.ContainsFunc(w.words, isInput):
		return w.runDriver(ctx, w.flags(forBothSides, forHost, forLink)...) // such as --version
	case w.stage == "-c" && w.output != "" && sources > 1:
		return errors.New("-o cannot name the objects of several sources")
	}
	var link []string
	for i, x := range w.words {
		if x.use != asSource {
			link = append(link, x.text...)
			continue
		}
		output := w.output
		if base := filepath.Base(x.text[0]); w.stage == "" {
			output = filepath.Join(w.Dir, strconv.Itoa(i)+"-"+base+".o")
		} else if w.stage == "-c" && output == "" {
			output = strings.TrimSuffix(base, filepath.Ext(base)) + ".o"
		}
		if err := w.compileSource(ctx, x, output); err != nil {
			return err
		}
		link = append(link, output)
	}
	if w.stage != "" {
		return nil
	}
	return w.link(ctx, link)
}

func (w *wrapper) link(ctx context.Context, args []string) error {
	args = append(args, "-o", cmp.Or(w.output, "a.out"))
	if slices.Contains(args, "-r") { // a partial link gets the stub from the final one
		return w.runDriver(ctx, args...)
	}
	own, err := w.runtimeArgs(ctx, w.openMP, w.shared)
	if err != nil {
		return err
	}
	return w.runDriver(ctx, slices.Concat(args, own, w.quiet())...)
}

// quiet keeps a flag that one step does not use from being a warning, and under -Werror a failure.
func (w *wrapper) quiet() []string {
	if w.driver == "flang" && w.Major < 20 {
		return nil
	}
	return []string{"-Qunused-arguments"}
}

func (w *wrapper) compilation(source word) (*Compilation, error) {
	dir, err := os.Getwd()
	c := &Compilation{Source: source.text[0], Driver: w.driver, Dialect: DialectOf(source.text[0]), Flags: w.flags(forBothSides), Dir: dir}
	if dialect, ok := map[string]Dialect{"cu": CUDA, "cuda": CUDA, "hip": HIP}[source.language]; ok {
		c.Dialect = dialect
	} else if source.language != "" {
		c.Flags, c.Dialect = append(c.Flags, "-x", source.language), OpenMP
	}
	if c.Dialect == OpenMP && (!w.openMP || c.Source == "-" || strings.Contains(source.language, "header") || source.language == "" && Driver(c.Source) == "") {
		c.Dialect = HostOnly
	}
	c.Flags = append(c.Flags, w.quiet()...)
	if !w.fullDebug && (c.Dialect != HostOnly || w.hasHostCode(source)) {
		c.Flags = append(c.Flags, lineTables)
	}
	if w.driver != "flang" && err == nil {
		// Plain C++ may call the CUDA runtime too.
		var support string
		support, err = w.supportDir()
		c.Flags = append(c.Flags, "-isystem", filepath.Join(support, "include"))
	}
	if c.Dialect != OpenMP && w.openMP && w.driver != "flang" && err == nil {
		var include string
		include, _, err = w.hostRuntime()
		c.Flags = append(c.Flags, "-fopenmp", "-idirafter", include)
	}
	return c, err
}

func (w *wrapper) compileSource(ctx context.Context, source word, output string) error {
	c, err := w.compilation(source)
	if err != nil {
		return err
	}
	w.resolveDialect(ctx, c)
	side, err := w.sideFlags(c, hostSide)
	if err != nil {
		return err
	}
	args := slices.Concat([]string{"-fPIE"}, c.Flags, w.flags(forHost), side, []string{c.Source})
	if output != "" {
		args = append(args, "-o", output)
	}
	if w.stage != "" && w.stage != "-c" {
		return w.runDriver(ctx, args...)
	}
	if c.Dialect == HostOnly && !w.hasHostCode(source) {
		return w.runDriver(ctx, append(args, "-c")...)
	}
	var units []Unit
	var device errgroup.Group
	if c.Dialect != HostOnly {
		device.Go(func() (err error) {
			units, err = w.compileUnits(ctx, c)
			return err
		})
	}
	// An error in the source fails both sides, and the host has shown it.
	if err = cmp.Or(w.compileHost(ctx, c, args, output), device.Wait()); err == nil && c.Dialect != HostOnly && !isSpecialFile(output) {
		err = w.addSection(ctx, output, unitSection, encodeUnits(units))
	}
	if info, statErr := os.Lstat(output); err != nil && statErr == nil && info.Mode().IsRegular() {
		_ = os.Remove(output) // or make would take an object without its device code for done
	}
	return err
}

// hasHostCode reports whether the driver compiles source, through LLVM IR, to an object file.
func (w *wrapper) hasHostCode(source word) bool {
	if w.stage != "" && w.stage != "-c" || w.hasFlag("-emit-llvm", "-emit-ast", "--analyze", "--precompile") {
		return false
	}
	if source.language != "" {
		return !strings.Contains(source.language, "header") && !strings.Contains(source.language, "assembler")
	}
	return Driver(source.text[0]) != "" || hasSuffix(source.text[0], ".i", ".ii")
}

func (w *wrapper) hasFlag(names ...string) bool {
	return slices.ContainsFunc(w.words, func(x word) bool { return slices.Contains(names, x.text[0]) })
}

// compileHost writes the object of the host side. args lack only the flag for the stage.
func (w *wrapper) compileHost(ctx context.Context, c *Compilation, args []string, output string) error {
	if isSpecialFile(output) || w.hasFlag("-###", "-emit-llvm") {
		return w.runDriver(ctx, append(args, "-c")...)
	}
	return w.compileHostObject(ctx, c, output, "-fPIE", func(isRepeated bool, flags ...string) (err error) {
		if !isRepeated {
			return w.runDriver(ctx, slices.Concat(args, flags)...)
		}
		_, err = w.run(ctx, "compiling "+c.Source, w.driver, slices.Concat(args, flags)...)
		return err
	})
}

// compileUnits compiles the device side for each chip.
func (w *wrapper) compileUnits(ctx context.Context, c *Compilation) (units []Unit, err error) {
	var extra []string
	if w.driver == "flang" {
		// The modules that it writes are its own, and it reads the host's.
		extra = []string{"-module-dir", w.Dir}
		for _, x := range w.words {
			if joined := strings.Join(x.text, ""); strings.HasPrefix(joined, "-J") || strings.HasPrefix(joined, "-module-dir") {
				extra = append(extra, "-I"+strings.TrimPrefix(strings.TrimPrefix(joined, "-J"), "-module-dir"))
			}
		}
	}
	output := filepath.Join(w.Dir, "device.ll")
	for _, target := range w.targets {
		build := w.Build
		if build.Chip = target.Chip; c.Driver != "flang" {
			build.DeviceFlags = target.architectureMacros()
		}
		unit, err := build.compileUnit(ctx, c, output, extra...)
		// Under -g clang wraps each region in a function with this suffix, and then optimises it differently.
		if err == nil && w.fullDebug && w.opt > 0 && c.Dialect == OpenMP && strings.Contains(unit.Text, "_debug__(") {
			var plain Unit
			plain, err = build.compileUnit(ctx, c, output, append(extra, lineTables)...)
			unit.Plain = plain.Text
		}
		if err != nil {
			return nil, err
		}
		unit.Substitution = target.describeSubstitution()
		units = append(units, unit)
	}
	return units, nil
}

// isSpecialFile recognizes an output such as /dev/null, which cannot be read back.
func isSpecialFile(path string) bool {
	info, err := os.Stat(path)
	return path == "-" || err == nil && !info.Mode().IsRegular()
}
