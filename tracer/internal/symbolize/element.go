package symbolize

// The source-level element that a finding refers to, as in grid[3][7].mass.
//
// Invariant: this changes no verdict, kind, origin or id.
// Limit: variables are matched by name, so an object whose name in the kernel differs
// from its name in the map clause keeps its byte offset.

import (
	"slices"
	"strconv"
	"strings"

	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
)

// A VariableLoader returns the variables, with their types, of the translation units that contain frames.
type VariableLoader func(frames []trace.Frame) []llvmir.Variable

// NameObject sets the source name and the element of f's object, which belongs to a launch of module. It reports whether
// it resolved the object as a variable, and not as the target of a kernel argument or as dynamic LDS.
func NameObject(f *report.Finding, module *llvmir.Module, loadVariables VariableLoader) (isVariable bool) {
	frames := listProgramFrames(f)
	if f.Object == "" || frames == nil {
		return false
	}
	variables := loadVariables(frames)
	if f.Parameter != 0 {
		replacePlaceholderName(f, findCapturedName(variables, frames[0], f.Parameter))
	}
	if f.View != nil && f.View.Kernel != "" && nameArgument(f, variables) || nameDynamicArray(f, module, frames) {
		return false
	}
	replaceValueName(f, module, variables, frames)
	if f.Space != "" && f.Kind != report.BadPointer && !isSplitGlobal(module, f.GetObjectKey()) {
		f.Element = findElement(f, variables, frames)
	}
	return true
}

// listProgramFrames returns the frames of the accesses outside the device runtime, outermost first in each stack.
func listProgramFrames(f *report.Finding) (frames []trace.Frame) {
	for _, a := range f.Accesses {
		for _, frame := range slices.Backward(a.Stack) {
			if !frame.Runtime && !a.Stack.Top().Runtime {
				frames = append(frames, frame)
			}
		}
	}
	return frames
}

// isSplitGlobal reports whether the optimizer has split the global named object into scalars, whose offsets differ from the source's.
func isSplitGlobal(module *llvmir.Module, object string) bool {
	return slices.ContainsFunc(module.Globals, func(g *llvmir.Global) bool {
		return strings.Contains(g.Name, ".") && strings.HasPrefix(g.Name, "_Z") && DisplayName(g.Name) == object
	})
}

// isInKernel reports whether a variable belongs to the OpenMP region that starts at a frame.
func isInKernel(v llvmir.Variable, kernel trace.Frame) bool {
	return KernelName(v.Function) == kernel.Function+":"+strconv.Itoa(kernel.Line)
}

// findCapturedName returns the name of the variable that an OpenMP region captures at position, counted from 1, or "".
func findCapturedName(variables []llvmir.Variable, kernel trace.Frame, position int) string {
	// Of a region's functions, only the kernel has the launch environment as a parameter.
	for _, environment := range variables {
		if environment.Name != "dyn_ptr" || !isInKernel(environment, kernel) {
			continue
		}
		parameter := position
		if environment.Parameter <= position {
			parameter++
		}
		for _, v := range variables {
			if v.Function == environment.Function && v.Parameter == parameter {
				return v.Name
			}
		}
	}
	return ""
}

// replacePlaceholderName replaces the placeholder in f.Object, and in the texts of f, by name, unless name is empty.
func replacePlaceholderName(f *report.Finding, name string) {
	if name == "" {
		return
	}
	f.Why, f.Fix = strings.ReplaceAll(f.Why, f.Object, name), strings.ReplaceAll(f.Fix, f.Object, name)
	if f.Clause != nil {
		f.Clause = &trace.Clause{Text: strings.ReplaceAll(f.Clause.Text, f.Object, name), Frame: f.Clause.Frame}
	}
	f.Object = name
}

// findElement returns the element that f refers to, or "" unless all candidate variables give the same one.
func findElement(f *report.Finding, variables []llvmir.Variable, frames []trace.Frame) string {
	location := objectOffset{
		object: f.Object, offset: f.Start + f.Offset, isOutOfBounds: f.Kind == report.OutOfBounds,
		isInGlobalMemory: f.Space == trace.Global.String() && (f.View == nil || !f.View.IsVariable),
		isFortran:        report.LanguageOf(frames) == report.Fortran,
	}
	isCaptured := func(v llvmir.Variable) bool { return isInKernel(v, frames[0]) }
	isVisible := func(v llvmir.Variable) bool { return v.Symbol != "" || isInFrames(v.Function, frames) }
	for _, isCandidate := range []func(llvmir.Variable) bool{isCaptured, isVisible} {
		var elements []string
		for _, v := range variables {
			if name := matchVariableName(f, v); name != "" && isCandidate(v) {
				elements = append(elements, location.formatElement(name, v))
			}
		}
		if elements = slices.Compact(elements); len(elements) == 1 {
			return elements[0]
		} else if len(elements) > 1 {
			break
		}
	}
	return ""
}

// matchVariableName returns the prefix of f.Object that names v, such as s in s.data, or "".
func matchVariableName(f *report.Finding, v llvmir.Variable) string {
	// A static variable of a C++ function, such as fold(int*)::pile, has no symbol in debug info.
	object, key := f.Object, f.GetObjectKey()
	if staticLocalName().MatchString(key) {
		if v.Symbol != "" && v.Function != "" && strings.Contains(key, DisplayName(v.Function)+"(") && object == v.Name {
			return object
		}
		return ""
	}
	names := []string{v.Name}
	if v.Symbol != "" {
		names = []string{DisplayName(v.Symbol), v.Function + "." + v.Name, v.Name}
	}
	for _, name := range names {
		if rest, ok := strings.CutPrefix(object, name); ok && (rest == "" || memberOperator().MatchString(rest)) {
			return name
		}
	}
	return ""
}
