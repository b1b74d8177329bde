package attribution

// Findings on a variable that the source privatizes correctly, and the compiler does not.
//
// Invariant: this changes origins and advice only.
// Limits: it reads one line of the source, so without the source the origin stays program.

import (
	"os"
	"slices"
	"strings"

	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/support/lazyregexp"
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/memory"
	"github.com/wavesan/wavesan/tracer/internal/sharing"
)

func readSourceLine(frame trace.Frame) string {
	text, _ := os.ReadFile(frame.File) // a missing file has no lines
	if lines := strings.Split(string(text), "\n"); frame.Line > 0 && frame.Line <= len(lines) {
		return lines[frame.Line-1]
	}
	return ""
}

var conditionalLastprivate = lazyregexp.Regexp(`\blastprivate\s*\(\s*conditional\s*:`)

var firstprivateClause = lazyregexp.Regexp(`\bfirstprivate\s*\(([^)]*)\)`)

// isFirstprivateItem reports whether frame is in a directive, with its continuation lines, that makes name firstprivate.
func isFirstprivateItem(frame trace.Frame, name string) bool {
	directive := readSourceLine(frame)
	for next := frame; strings.HasSuffix(strings.TrimSpace(readSourceLine(next)), `\`); directive += " " + readSourceLine(next) {
		next.Line++
	}
	for frame.Line--; strings.HasSuffix(strings.TrimSpace(readSourceLine(frame)), `\`); frame.Line-- {
		directive = readSourceLine(frame) + " " + directive
	}
	return slices.ContainsFunc(firstprivateClause().FindAllStringSubmatch(directive, -1), func(clause []string) bool {
		return slices.Contains(strings.FieldsFunc(clause[1], func(r rune) bool { return strings.ContainsRune(", \t\r\\", r) }), name)
	})
}

// AttributeIgnoredPrivatization attributes f to the compiler if it ignored or mishandled the privatization of f.Object. llvm is its major version.
func AttributeIgnoredPrivatization(f *report.Finding, llvm int) {
	switch isRace := f.Kind == report.DataRace || f.Kind == report.LostUpdate; {
	case f.Origin != report.Program:
	case isRace && slices.ContainsFunc(f.Accesses, func(a report.Access) bool { return isLoopIndexAccess(&a, f.Object) }):
		f.Origin, f.Why = report.Compiler, f.Why+" OpenMP makes the index of this loop private, but the compiler shares it."
		f.Fix = "The compiler must privatize the index. Until then, add `private(" + f.Object + ")` to the directive."
	case f.Kind == report.BadPointer && f.Space == memory.Constant.String() && isFirstprivateItem(f.Cause().Top(), f.Object):
		f.Origin, f.Why = report.Compiler, f.Why+" The compiler put this firstprivate copy into constant memory, and initializes it with a store."
		f.Fix = "The compiler must not store to constant memory. Until then, use another allocator than omp_const_mem_alloc."
	case f.Kind == report.UninitializedRead && llvm < 22 && conditionalLastprivate().MatchString(readSourceLine(f.Cause().Top())):
		f.Origin, f.Why = report.Compiler, f.Why+" This compiler ignores the conditional modifier in device code."
		f.Fix = "Use clang 22, which implements it, or a reduction."
	}
}

// isLoopIndexAccess reports whether a is by a Fortran DO statement, inside the construct itself, whose index is name.
func isLoopIndexAccess(a *report.Access, name string) bool {
	top := a.Stack.Top()
	return a.Launch == 0 && report.LanguageOf(a.Stack) == report.Fortran && top.Function == a.Stack[len(a.Stack)-1].Function &&
		slices.Contains(sharing.ListLoopIndices(readSourceLine(top)), name)
}
