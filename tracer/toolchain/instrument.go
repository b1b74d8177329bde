package toolchain

// Instrumenting OpenMP device code for the variables that the compiler copies although OpenMP shares them.
//
// The optimizer would remove the accesses to such a copy, so the analysis reads the IR before optimization,
// which the one compile also writes. Only a source that may write such a variable is preprocessed for its
// directives, and only one that is changed is optimized again.

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/wavesan/wavesan/tracer/internal/sharing"
)

// compileUnit compiles the device side.
func (b *Build) compileUnit(ctx context.Context, c *Compilation, output string, extra ...string) (Unit, error) {
	if c.Dialect != OpenMP {
		return b.compileUninstrumented(ctx, c, output, extra...)
	}
	directory, err := os.MkdirTemp(b.Dir, "sharing")
	if err != nil {
		return Unit{}, err
	}
	defer func() { _ = os.RemoveAll(directory) }() // it is inside the scratch directory, which goes too
	step := &instrumentation{b, c, directory, extra}
	unit, plan, err := step.compileAndAnalyze(ctx, output)
	if err != nil || plan == nil {
		return unit, err
	}
	attributes := &sharing.Attributes{}
	if plan.NeedsAttributes() {
		if plan, err = step.readAttributes(ctx, plan, attributes); err != nil {
			attributes.Failure = err.Error()
		}
	}
	text := plan.Instrument(attributes)
	if text != "" && b.Opt > 0 {
		if text, err = step.optimize(ctx, text); err != nil {
			return unit, context.Cause(ctx) // an uninstrumented unit makes the verdict incomplete
		}
	}
	if unit.IsInstrumented = true; text != "" {
		unit.Text = text
	}
	return unit, context.Cause(ctx)
}

type instrumentation struct {
	*Build
	compilation *Compilation
	directory   string
	extraFlags  []string
}

// compileAndAnalyze returns no plan if the unoptimized IR is missing or cannot be read.
func (s *instrumentation) compileAndAnalyze(ctx context.Context, output string, flags ...string) (Unit, *sharing.Plan, error) {
	dumps := filepath.Join(s.directory, "dumps"+strconv.Itoa(len(flags)))
	if s.Opt > 0 {
		// This pass starts every optimizing pipeline.
		flags = append(flags, "-mllvm", "-print-before=annotation2metadata", "-mllvm", "-ir-dump-directory="+dumps)
	}
	unit, err := s.compileUninstrumented(ctx, s.compilation, output, slices.Concat(s.extraFlags, flags)...)
	if err != nil || !strings.Contains(unit.Text, "@__omp_offloading_") {
		unit.IsInstrumented = true // it has no kernel
		return unit, nil, err
	}
	text := unit.Text
	if s.Opt > 0 {
		text = trimDump(readDeviceFile(dumps, ".ll"))
	}
	if text == "" {
		return unit, nil, nil
	}
	plan, _ := sharing.Analyze(s.compilation.Source, text, s.compilation.Driver == "flang") // an uninstrumented unit makes the verdict incomplete
	return unit, plan, nil
}

// readDeviceFile returns the file in directory with a suffix that is not of the host's compile, or "".
func readDeviceFile(directory, suffix string) string {
	entries, _ := os.ReadDir(directory) // a missing directory has no such file
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), suffix) {
			data, _ := os.ReadFile(filepath.Join(directory, entry.Name())) // likewise
			if deviceTriple().Match(data) {
				return string(data)
			}
		}
	}
	return ""
}

// trimDump cuts text after the module's last metadata node. LLVM writes the device's dump over that
// of the host's compile, which has the same file name, and does not truncate the file.
func trimDump(text string) string {
	end := strings.Index(text, "\n!0 = ") + 1
	for number := 0; end > 0 && strings.HasPrefix(text[end:], "!"+strconv.Itoa(number)+" = "); number++ {
		line, _, _ := strings.Cut(text[end:], "\n")
		end = min(end+len(line)+1, len(text))
	}
	return text[:end]
}

// readAttributes returns the plan to which attributes apply, even with an error.
func (s *instrumentation) readAttributes(ctx context.Context, plan *sharing.Plan, attributes *sharing.Attributes) (*sharing.Plan, error) {
	if s.compilation.Driver == "flang" {
		var err error
		if plan, err = s.compileForNames(ctx, plan, attributes); err != nil {
			return plan, err
		}
	}
	output, flags := filepath.Join(s.directory, "preprocessed"), []string{"-E", "-w"}
	if s.compilation.Driver == "flang" && s.Major >= 20 {
		flags = append(flags, "-Xflang", "-fpreprocess-include-lines")
	}
	if _, err := s.compile(ctx, s.compilation, deviceSide, output, flags...); err != nil {
		return plan, errors.New("the compiler could not preprocess " + s.compilation.Source)
	}
	text, err := os.ReadFile(output)
	attributes.Source = sharing.ReadSource(string(text), s.compilation.Driver == "flang")
	return plan, err
}

// compileForNames compiles Fortran again, since flang names no values. It returns the plan to use in place of plan.
func (s *instrumentation) compileForNames(ctx context.Context, plan *sharing.Plan, attributes *sharing.Attributes) (*sharing.Plan, error) {
	output, failure := filepath.Join(s.directory, "named.ll"), errors.New("flang could not compile "+s.compilation.Source+" again for its names")
	if s.Major < 22 {
		// Its kernels may have no debug info, but its FIR has the names of their parameters.
		flags := []string{"-save-temps=obj", "-mmlir", "--mlir-print-debuginfo", "-mmlir", "--mlir-print-local-scope"}
		if _, err := s.compile(ctx, s.compilation, deviceSide, output, slices.Concat(s.extraFlags, flags)...); err != nil {
			return plan, failure
		}
		attributes.ScalarNames = sharing.ReadScalarNames(readDeviceFile(s.directory, "-fir.mlir"))
	}
	if s.Major == 19 {
		return plan, nil
	}
	compilation, named := *s.compilation, *s
	// Flang lets line tables win over a later -g.
	compilation.Flags, named.compilation = slices.DeleteFunc(slices.Clone(compilation.Flags), debugLevel().MatchString), &compilation
	if _, namedPlan, err := named.compileAndAnalyze(ctx, output, "-g"); err == nil && namedPlan != nil {
		return namedPlan, nil
	}
	return plan, failure
}

// optimize runs the passes that the compile would have run on text.
func (s *instrumentation) optimize(ctx context.Context, text string) (string, error) {
	input, output := filepath.Join(s.directory, "instrumented.ll"), filepath.Join(s.directory, "optimized.ll")
	if err := os.WriteFile(input, []byte(text), 0o600); err != nil {
		return "", err
	}
	compilation := &Compilation{Source: input, Driver: "clang", Dialect: Bare, Flags: []string{"-O" + strconv.Itoa(s.Opt)}}
	if _, err := s.compile(ctx, compilation, deviceSide, output); err != nil {
		return "", err
	}
	optimized, err := os.ReadFile(output)
	return string(optimized), err
}
