package symbolize

// Giving the object of a finding the name that the source has for it.
//
// Invariant: Finding.SetObjectName keeps the name that the id is a hash of, and that a stored suppression may give.
// Limits: without the source or its compiler, a name keeps the number that LLVM gave it.

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/support/lazyregexp"
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
	"github.com/wavesan/wavesan/tracer/internal/objectname"
)

// replaceObjectName changes f's object and its mentions. f.Object must not be an English word.
func replaceObjectName(f *report.Finding, name string) {
	mention := regexp.MustCompile(`(^|\W)` + regexp.QuoteMeta(f.Object) + `\b`)
	replacement := "${1}" + strings.ReplaceAll(name, "$", "$$")
	f.Why, f.Fix = mention.ReplaceAllString(f.Why, replacement), mention.ReplaceAllString(f.Fix, replacement)
	f.SetObjectName(name)
}

// staticLocalName matches the demangled name of a static or __shared__ variable of a C++ function.
var staticLocalName = lazyregexp.Regexp(`^.*\)(?: const)?::([^:()]+)$`)

// RemoveFunctionScope removes the function from the name of a static local variable, since f's stack shows it.
func RemoveFunctionScope(f *report.Finding) {
	if match := staticLocalName().FindStringSubmatch(f.Object); match != nil {
		replaceObjectName(f, match[1])
	}
}

// isInFrames reports whether the function with that symbol has one of frames.
func isInFrames(symbol string, frames []trace.Frame) bool {
	function := DisplayName(symbol)
	return slices.ContainsFunc(frames, func(f trace.Frame) bool {
		return f.Function == function || strings.HasSuffix(function, "::"+f.Function) // an inlined function has only its short name
	})
}

// isValueName reports whether an object is named after a value in IR, and not by the host or by a symbol.
func isValueName(module *llvmir.Module, object string) bool {
	hasName := func(name string) bool {
		stem, _, _ := strings.Cut(name, ".")
		return stem == object || stem == object+"_shared" // the optimizer has moved it to LDS
	}
	for _, f := range module.Functions {
		for in := range f.Instructions() {
			if (in.Op == "alloca" || in.Op == "call") && in.Result != nil && f.Module.Role == llvmir.Program && hasName(in.Result.Name) {
				return true
			}
		}
	}
	return slices.ContainsFunc(module.Globals, func(g *llvmir.Global) bool { return g.Name != object && hasName(g.Name) })
}

// temporaryName matches what remains of clang's names for memory that it makes itself, such as ref.tmp.
var temporaryName = lazyregexp.Regexp(`^(ref|agg|tmp|coerce|retval)\d*$`)

// replaceValueName drops the number that LLVM appends to a value whose name is taken, as in first1, and replaces clang's own names.
func replaceValueName(f *report.Finding, module *llvmir.Module, variables []llvmir.Variable, frames []trace.Frame) {
	isTemporary := temporaryName().MatchString(f.Object)
	if !isTemporary && strings.TrimRight(f.Object, "0123456789") == f.Object || f.View != nil && !f.View.IsVariable || f.ObjectKey != "" {
		return
	}
	name, isExact := "", false
	for _, v := range variables {
		suffix, isPrefix := strings.CutPrefix(f.Object, v.Name)
		declares := v.Value == f.Object
		if isRelated := isPrefix && strings.Trim(suffix, "0123456789") == "" || declares && isTemporary; !isRelated || v.Name == "" || !isInFrames(v.Function, frames) {
			continue
		}
		// The compile with debug info mostly numbers its values alike. Otherwise the longest name is the likeliest.
		if declares && !isExact || declares == isExact && len(v.Name) > len(name) {
			name, isExact = v.Name, declares
		}
	}
	if name == "" && isTemporary && variables != nil {
		name = objectname.Temporary
	}
	if name != "" && name != f.Object && (f.View != nil || isValueName(module, f.Object)) {
		replaceObjectName(f, name)
	}
}

// nameDynamicArray handles extern __shared__ arrays, which all start at one address and have no debug info.
// It reports whether f is about one.
func nameDynamicArray(f *report.Finding, module *llvmir.Module, frames []trace.Frame) bool {
	isDynamic := func(g *llvmir.Global) bool { return g != nil && g.Init == nil && g.AddrSpace == ldsAddressSpace }
	if f.Space != trace.LDS.String() || !slices.ContainsFunc(module.Globals, func(g *llvmir.Global) bool { return isDynamic(g) && DisplayName(g.Name) == f.Object }) {
		return false
	}
	// The best use is on the line of the access, or else in the innermost function.
	var array *llvmir.Global
	bestRank := -1
	for _, function := range module.Functions {
		for in := range function.Instructions() {
			for _, operand := range in.Args {
				for operand.Kind == llvmir.Expr {
					operand = operand.Instr.Args[0]
				}
				if !isDynamic(operand.Global) {
					continue
				}
				for _, location := range function.Module.Locations(in.Debug) {
					for depth, frame := range frames {
						if frame.Line == location.Line {
							depth += len(frames)
						}
						if depth > bestRank && frame.Function == DisplayName(location.Function) {
							array, bestRank = operand.Global, depth
						}
					}
				}
			}
		}
	}
	if array == nil {
		return true
	}
	if name := DisplayName(array.Name); name != f.Object {
		replaceObjectName(f, name)
	}
	f.Element = f.Object
	for t, offset := array.Type, f.Offset; t.Kind == llvmir.Array && t.Elem.Size > 0; t = t.Elem {
		var index int64
		index, offset = floorDivide(offset, int64(t.Elem.Size))
		f.Element += "[" + strconv.FormatInt(index, 10) + "]"
	}
	return true
}

const ldsAddressSpace = 3

// nameArgument names the pointer of f.View by the type of the kernel's parameter, and reports whether that is known.
func nameArgument(f *report.Finding, variables []llvmir.Variable) bool {
	index := slices.IndexFunc(variables, func(v llvmir.Variable) bool { return v.Function == f.View.Kernel && v.Parameter == f.View.Parameter })
	if index < 0 || variables[index].Name == "" {
		return false
	}
	parameter := variables[index]
	path, pointer := findMemberAt(parameter.Type, f.View.MemberOffset)
	if pointer.Shape() != llvmir.PointerShape {
		return false
	}
	if name := parameter.Name + path; name != f.Object {
		replaceObjectName(f, name)
	}
	if subscripts, isKnown := (objectOffset{offset: f.Offset}).formatOutermost(pointer); isKnown {
		f.Element = f.Object + subscripts
	}
	return true
}
