package symbolize

// Conversion of a byte offset in a type to subscripts and member names, in C or Fortran syntax.

import (
	"slices"
	"strconv"
	"strings"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
)

const (
	pointerBytes = 8
	// maxTypeDepth ends the descent into a type that contains itself, which only bad debug info has.
	maxTypeDepth = 32
)

// memberOperator matches one step of a path such as .data or ->next.
var memberOperator = lazyregexp.Regexp(`^(?:\.|->|%)(\w+)`)

// An objectOffset is a byte offset in an object that is named after a variable or one of its members.
type objectOffset struct {
	object string
	offset int64
	// isOutOfBounds is true if offset is outside the object.
	isOutOfBounds, isInGlobalMemory, isFortran bool
}

// formatElement returns the element at p, or "" if the types do not determine it. name is the prefix of p.object that names v.
func (p objectOffset) formatElement(name string, v llvmir.Variable) string {
	// The offset counts from the last pointer of the path, or else from the variable.
	base, baseType, t := name, v.Type, v.Type
	for rest := p.object[len(name):]; rest != ""; {
		step := memberOperator().FindStringSubmatch(rest)
		if step == nil {
			return ""
		}
		if t.Shape() == llvmir.PointerShape {
			t = t.Element()
		}
		members := t.Members()
		i := slices.IndexFunc(members, func(m llvmir.Member) bool { return m.Name == step[1] })
		if i < 0 {
			return ""
		}
		if t, rest = members[i].Type, rest[len(step[0]):]; t.IsIndirect() {
			base, baseType = strings.TrimSuffix(p.object, rest), t
		}
	}
	// A pointer gives its name to what it points to, unless the object is the pointer itself.
	isPointee := p.offset < 0 || p.offset >= pointerBytes || base != name || v.Parameter != 0 && p.isInGlobalMemory
	if baseType.Shape() == llvmir.PointerShape && !isPointee {
		return ""
	}
	if p.isFortran && holdsDescriptor(baseType, 0) {
		return "" // flang names the data of an allocatable component after the whole variable
	}
	suffix, isKnown := p.formatOutermost(baseType)
	if member, ok := strings.CutPrefix(suffix, "[0]."); ok && (base == "this" || strings.HasPrefix(p.object, base+"->")) {
		suffix = "->" + member
	}
	if !isKnown || !strings.HasPrefix(base+suffix, p.object) {
		return ""
	}
	return base + suffix
}

func holdsDescriptor(t llvmir.SourceType, depth int) bool {
	if t.Shape() == llvmir.ArrayShape {
		t = t.Element()
	}
	return depth < maxTypeDepth && slices.ContainsFunc(t.Members(), func(m llvmir.Member) bool {
		return m.Type.IsIndirect() || holdsDescriptor(m.Type, depth+1)
	})
}

// formatOutermost handles the first subscript, which alone may be out of bounds.
func (p objectOffset) formatOutermost(t llvmir.SourceType) (suffix string, isKnown bool) {
	size := t.Size()
	switch {
	case t.Shape() == llvmir.PointerShape && p.isFortran:
		return p.formatPath(t.Element(), p.offset, 0), p.offset >= 0 && p.offset < t.Element().Size()
	case t.Shape() == llvmir.PointerShape:
		return p.formatArrayElement(t.Element(), []llvmir.Dimension{{}}, p.offset, 0)
	case !p.isOutOfBounds && size > 0 && p.offset >= size:
		// Clang describes a variable-length array by its element alone.
		return p.formatArrayElement(t, []llvmir.Dimension{{FirstVaries: true}}, p.offset, 0)
	case t.Shape() == llvmir.ArrayShape:
		return p.formatArrayElement(t.Element(), p.getDimensions(t), p.offset, 0)
	}
	return p.formatPath(t, p.offset, 0), p.offset >= 0 && p.offset < size
}

func (p objectOffset) getDimensions(t llvmir.SourceType) []llvmir.Dimension {
	if p.isFortran {
		return t.Dimensions(1)
	}
	return t.Dimensions(0)
}

// formatPath returns the subscripts and members that lead to the innermost part of t at offset.
func (p objectOffset) formatPath(t llvmir.SourceType, offset int64, depth int) string {
	if depth > maxTypeDepth || t.IsIndirect() {
		return ""
	}
	if t.Shape() == llvmir.ArrayShape {
		suffix, _ := p.formatArrayElement(t.Element(), p.getDimensions(t), offset, depth)
		return suffix
	}
	if t.Shape() != llvmir.RecordShape {
		return ""
	}
	m, found := findMember(t, offset)
	if !found {
		return ""
	}
	switch inner := p.formatPath(m.Type, offset-m.Offset, depth+1); {
	case m.Name == "":
		return inner
	case p.isFortran:
		return "%" + m.Name + inner
	default:
		return "." + m.Name + inner
	}
}

// findMember searches from the last, since an empty base class shares its offset with what follows.
func findMember(record llvmir.SourceType, offset int64) (llvmir.Member, bool) {
	for _, m := range slices.Backward(record.Members()) {
		if offset >= m.Offset && offset < m.Offset+m.Type.Size() {
			return m, true
		}
	}
	return llvmir.Member{}, false
}

// findMemberAt returns the path in C syntax to the innermost part of t at offset, and the type of that part.
func findMemberAt(t llvmir.SourceType, offset int64) (path string, part llvmir.SourceType) {
	path = objectOffset{}.formatPath(t, offset, 0)
	for range maxTypeDepth {
		if m, found := findMember(t, offset); found && t.Shape() == llvmir.RecordShape {
			t, offset = m.Type, offset-m.Offset
		} else if t.Shape() == llvmir.ArrayShape && t.Element().Size() > 0 {
			t, offset = t.Element(), offset%t.Element().Size()
		}
	}
	return path, t
}

// formatArrayElement returns the subscripts of the element at offset, followed by the path within that element.
func (p objectOffset) formatArrayElement(element llvmir.SourceType, dimensions []llvmir.Dimension, offset int64, depth int) (suffix string, isKnown bool) {
	size := element.Size()
	if size <= 0 || len(dimensions) == 0 {
		return "", false
	}
	linearIndex, rest := floorDivide(offset, size)
	if p.isFortran {
		suffix = "(" + strings.Join(computeSubscripts(dimensions, linearIndex, 1), ",") + ")"
	} else {
		slices.Reverse(dimensions)
		indices := computeSubscripts(dimensions, linearIndex, 0)
		slices.Reverse(indices)
		suffix = "[" + strings.Join(indices, "][") + "]"
	}
	return suffix + p.formatPath(element, rest, depth+1), true
}

// computeSubscripts converts linearIndex to a subscript for each of dimensions, fastest-varying first. If their
// bounds are not compile-time constants, it counts elements from first instead.
func computeSubscripts(dimensions []llvmir.Dimension, linearIndex, first int64) (indices []string) {
	remaining := linearIndex
	for i, d := range dimensions {
		index, isSlowest := remaining, i == len(dimensions)-1
		if d.FirstVaries || d.Count == 0 && !isSlowest {
			return []string{"element " + strconv.FormatInt(first+linearIndex, 10)}
		}
		if !isSlowest {
			remaining, index = floorDivide(remaining, d.Count)
		}
		indices = append(indices, strconv.FormatInt(d.First+index, 10))
	}
	return indices
}

// floorDivide rounds down, so that the remainder of an offset before the start is not negative.
func floorDivide(dividend, divisor int64) (quotient, remainder int64) {
	remainder = (dividend%divisor + divisor) % divisor
	return (dividend - remainder) / divisor, remainder
}
