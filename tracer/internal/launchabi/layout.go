package launchabi

import (
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/wavesan/wavesan/tracer/internal/llvmir"
)

// A Layout lists the fields of a struct in the order of their offsets.
type Layout []llvmir.Field

// A member is a field whose alignment is its size in bytes.
type member struct {
	name string
	size uint64
}

func newLayout(members []member) (layout Layout) {
	end := uint64(0)
	for _, m := range members {
		offset := alignUp(end, m.size)
		layout, end = append(layout, llvmir.Field{Name: m.name, Offset: offset, Size: m.size}), offset+m.size
	}
	return layout
}

func alignUp(value, alignment uint64) uint64 { return (value + alignment - 1) / alignment * alignment }

// GetSize returns the size in bytes, with the padding at the end.
func (l Layout) GetSize() uint64 {
	end, alignment := uint64(0), uint64(1)
	for _, field := range l {
		end, alignment = max(end, field.Offset+field.Size), max(alignment, field.Size)
	}
	return alignUp(end, alignment)
}

func (l Layout) findField(name string) int {
	return slices.IndexFunc(l, func(field llvmir.Field) bool { return field.Name == name })
}

// HasField reports whether the struct has a field called name.
func (l Layout) HasField(name string) bool { return l.findField(name) >= 0 }

// getFieldBytes returns the part of data that holds the field called name, or nil if data has no such field.
func (l Layout) getFieldBytes(data []byte, name string) []byte {
	i := l.findField(name)
	if i < 0 || l[i].Offset > uint64(len(data)) || l[i].Size > uint64(len(data))-l[i].Offset {
		return nil
	}
	return data[l[i].Offset:][:l[i].Size]
}

// ReadField returns the field called name of the struct in data, or 0 if there is none.
func (l Layout) ReadField(data []byte, name string) uint64 {
	var value [8]byte
	copy(value[:], l.getFieldBytes(data, name))
	return binary.LittleEndian.Uint64(value[:])
}

// WriteField sets the field called name of the struct in data, if there is one.
func (l Layout) WriteField(data []byte, name string, value uint64) {
	copy(l.getFieldBytes(data, name), binary.LittleEndian.AppendUint64(nil, value))
}

// match returns the layout through which to access a struct whose fields are actual, or else the first difference from l.
// Named fields may have any order. If actual is nil, the code does not describe the struct, and l applies.
func (l Layout) match(actual Layout) (result Layout, difference string) {
	switch {
	case actual == nil:
		return l, ""
	case actual[0].Name == "":
		return l, l.compareOffsets(actual)
	}
	for _, expected := range l {
		if i := actual.findField(expected.Name); i < 0 {
			return nil, fmt.Sprintf("the field %s is missing", expected.Name)
		} else if actual[i].Size != expected.Size {
			return nil, fmt.Sprintf("the field %s has size %d, expected %d", expected.Name, actual[i].Size, expected.Size)
		}
	}
	for _, field := range actual {
		if !l.HasField(field.Name) {
			return nil, fmt.Sprintf("the field %s is unknown", field.Name)
		}
	}
	return actual, ""
}

// compareOffsets returns the first difference between l and actual, field by field, or "".
func (l Layout) compareOffsets(actual Layout) string {
	for i, expected := range l {
		switch {
		case i == len(actual):
			return fmt.Sprintf("the field %s is missing", expected.Name)
		case actual[i].Offset != expected.Offset:
			return fmt.Sprintf("the field %s has offset %d, expected %d", expected.Name, actual[i].Offset, expected.Offset)
		case actual[i].Size != expected.Size && actual[i].Size != 0:
			return fmt.Sprintf("the field %s has size %d, expected %d", expected.Name, actual[i].Size, expected.Size)
		}
	}
	if len(actual) > len(l) {
		return fmt.Sprintf("an unknown field follows %s, at offset %d", l[len(l)-1].Name, actual[len(l)].Offset)
	}
	return ""
}

// A LayoutError says that a struct has a layout that no revision has. The run is incomplete.
type LayoutError struct {
	subject    string
	nearest    *Revision
	difference string
}

func (e *LayoutError) Error() string {
	return fmt.Sprintf("%s differs from that of %v: %s", e.subject, e.nearest, e.difference)
}
