package toolchain

// The compilation of a source's host side in three steps: to optimized IR, through hostir, and to an object file.

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
	"github.com/wavesan/wavesan/tracer/internal/hostir"
)

// uncheckedSection holds a NUL-terminated message for each source that could not be instrumented.
const uncheckedSection = ".wavesan.unchecked"

// fortranBackEndFlag matches the flags of flang that affect code generation, and that clang shares.
var fortranBackEndFlag = lazyregexp.Regexp(`^(-O|-f(no-)?(pic|PIC|pie|PIE)$|-m(arch|cpu|tune|cmodel|large-data-threshold)=|-fveclib=|-f(no-)?(function|data)-sections$|--target=)`)

// frontEndFlag matches the flags that would fail for IR, or overwrite a by-product of the source's compilation.
var frontEndFlag = lazyregexp.Regexp(`^-f(coverage-(mapping|mcdc)|time-trace)`)

// listBackEndFlags returns the flags with which clang generates code for the IR of c as its own driver would.
func listBackEndFlags(c *Compilation, positionFlag string) []string {
	flags := slices.DeleteFunc(append([]string{positionFlag}, c.Flags...), frontEndFlag().MatchString)
	if c.Driver == "flang" {
		flags = slices.DeleteFunc(flags, func(flag string) bool { return !fortranBackEndFlag().MatchString(flag) })
	}
	return append(flags, "-Qunused-arguments", "-w", "-Xclang", "-disable-llvm-passes", "-c")
}

// A hostCompiler runs the driver on the host side of a source, with more flags. isRepeated says that its warnings have been shown.
type hostCompiler func(isRepeated bool, flags ...string) error

// compileHostObject writes the instrumented object of c. If that fails for valid source, it writes a plain object that says so.
// positionFlag is the default that compile applies before c.Flags, such as -fPIE.
func (b *Build) compileHostObject(ctx context.Context, c *Compilation, object, positionFlag string, compile hostCompiler) error {
	// The IR goes to the object's path, from which the driver derives the names of dependency and coverage files.
	flags := []string{"-S", "-emit-llvm"}
	if c.Dialect == CUDA || c.Dialect == HIP {
		flags = append(flags, "-fdebug-info-for-profiling") // only its linkage name tells an inlined launch wrapper from the kernel
	}
	if err := compile(false, flags...); err != nil {
		return err
	}
	failure := b.instrumentObject(ctx, c, object, positionFlag)
	if failure == nil || ctx.Err() != nil || c.Source == "-" { // standard input cannot be read again
		return failure
	}
	if err := compile(true, "-c"); err != nil {
		return err
	}
	reason := strings.SplitN(failure.Error(), "\n", 3)
	return b.addSection(ctx, object, uncheckedSection, fmt.Appendf(nil, "%s: %s\x00", c.Source, strings.Join(reason[:min(2, len(reason))], " ")))
}

// instrumentObject replaces the IR in the file object by its instrumented machine code.
func (b *Build) instrumentObject(ctx context.Context, c *Compilation, object, positionFlag string) error {
	text, err := os.ReadFile(object)
	if err != nil {
		return err
	}
	instrumented, err := hostir.Instrument(string(text))
	if err != nil {
		return err
	}
	path := filepath.Join(b.Dir, "host.ll")
	if err := os.WriteFile(path, []byte(instrumented), 0o600); err != nil {
		return err
	}
	_, err = b.runIn(ctx, c.Dir, "compiling the instrumented code", "clang", append(listBackEndFlags(c, positionFlag), "-o", object, "-x", "ir", path)...)
	return err
}

// addSection adds a section, which is not loaded, to an object file.
func (b *Build) addSection(ctx context.Context, object, name string, contents []byte) error {
	path := filepath.Join(b.Dir, "section")
	if err := os.WriteFile(path, contents, 0o600); err != nil {
		return err
	}
	_, err := b.run(ctx, "adding the section "+name+" to "+object, "objcopy", "--add-section", name+"="+path, asOperand(object))
	return err
}

// ListUncheckedSources returns "SOURCE: REASON" for each source whose host accesses could not be instrumented, in an
// executable or in libraries. A run of such a program is incomplete.
func ListUncheckedSources(executable string, libraries []string) (messages []string, err error) {
	data, err := readProgramSection(executable, libraries, uncheckedSection)
	return strings.FieldsFunc(string(data), func(r rune) bool { return r == 0 }), err
}
