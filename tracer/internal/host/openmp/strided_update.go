package openmp

// The array sections with a stride that target update accepts.
//
// Source: OpenMP 5.1, "Array Sections", and the descriptors that clang emits for them.
// Invariant: exactly the selected elements are visited.
// Limit: before LLVM 23 a descriptor does not tell the size of a row, so a lower bound counts strides, as in libomptarget.

import (
	"fmt"
	"slices"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
	"github.com/wavesan/wavesan/tracer/internal/host"
)

// maxDimensions bounds a strided update.
const maxDimensions = 64

// byteOffsetsLLVM is the first version whose descriptors have offsets in bytes, and whose items always have the number of dimensions as their size.
const byteOffsetsLLVM = 23

// A dimension selects count parts that are stride bytes apart, from offset bytes on.
type dimension struct{ offset, count, stride uint64 }

// scopeQualifier matches the colons of a qualified name in C++.
var scopeQualifier = lazyregexp.Regexp(`[\w>]::[A-Za-z_]`)

// countSections returns the number of array sections in expression. As in clang, a subscript after a section is one too.
func countSections(expression string) (count uint64) {
	depth, colonCount := 0, 0 // without the colons of conditional operators
	for _, character := range scopeQualifier().ReplaceAllString(expression, "") {
		switch character {
		case '[':
			depth++
		case '?':
			colonCount--
		case ':':
			colonCount++
		case ']':
			if depth--; depth == 0 && colonCount > 0 {
				count++
			}
		}
	}
	return count
}

// readDimensions reads the descriptor of a strided item. Its last dimension is the element.
func (t *mappingTable) readDimensions(it mapItem) ([]dimension, error) {
	count, hasByteOffsets := it.size, t.llvm >= byteOffsetsLLVM
	// An older clang passes a size in bytes if the section's length is not a constant.
	if sectionCount := countSections(it.expression); !hasByteOffsets && sectionCount > 0 {
		count = sectionCount + 1
	}
	if count == 0 || count > maxDimensions {
		return nil, host.NewUnsupportedError("a strided update of %s in %d dimensions", it.getName(), count)
	}
	words, err := host.ReadWords(t.hostMemory, it.begin, 3*int(count))
	var dimensions []dimension
	for triple := range slices.Chunk(words, 3) {
		d := dimension{offset: triple[0], count: triple[1], stride: triple[2]}
		if int64(d.count) < 0 {
			return nil, fmt.Errorf("updates a section of %s with a negative length", it.getName())
		}
		if !hasByteOffsets {
			d.offset *= d.stride
		}
		dimensions = append(dimensions, d)
	}
	if element := dimensions[count-1]; err == nil && (element.offset != 0 || element.count != 1 && element.stride != 1) {
		err = host.NewUnsupportedError("a strided update of %s whose descriptor does not end after %d dimensions", it.getName(), count)
	}
	return dimensions, err
}

// visitRanges visits the contiguous parts of an item.
func (t *mappingTable) visitRanges(it mapItem, visit func(addressRange) error) error {
	if !it.kind.has(mapNonContiguous) {
		return visit(addressRange{it.begin, it.size})
	}
	dimensions, err := t.readDimensions(it)
	if err != nil {
		return err
	}
	element, dimensions := dimensions[len(dimensions)-1], dimensions[:len(dimensions)-1]
	first := addressRange{it.base + element.offset, element.count * element.stride}
	// The inner dimensions that leave no gaps form one range.
	for ; len(dimensions) > 0 && dimensions[len(dimensions)-1].stride == first.size; dimensions = dimensions[:len(dimensions)-1] {
		inner := dimensions[len(dimensions)-1]
		first = addressRange{first.begin + inner.offset, first.size * inner.count}
	}
	if first.size == 0 {
		return nil
	}
	return visitDimensions(first, dimensions, visit)
}

// visitDimensions visits a copy of first for each index of dimensions.
func visitDimensions(first addressRange, dimensions []dimension, visit func(addressRange) error) (err error) {
	if len(dimensions) == 0 {
		return visit(first)
	}
	outer := dimensions[0]
	for i := uint64(0); i < outer.count && err == nil; i++ {
		err = visitDimensions(addressRange{first.begin + outer.offset + i*outer.stride, first.size}, dimensions[1:], visit)
	}
	return err
}
