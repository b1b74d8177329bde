package llvmir

import (
	"slices"
	"strconv"
	"strings"
)

// A Field is a scalar in a struct. Name is empty and Size is 0 where the module does not give them.
type Field struct {
	Name         string
	Offset, Size uint64
}

// maxFieldCount bounds the result of ListFields.
const maxFieldCount = 256

// ListFields returns the first scalars of t in the order of their offsets, those of nested structs and arrays included.
func (t *Type) ListFields() []Field { return t.appendFields(nil, 0) }

func (t *Type) appendFields(fields []Field, offset uint64) []Field {
	switch {
	case t.Size == 0 || len(fields) >= maxFieldCount:
	case t.Kind == Struct:
		for i, member := range t.Fields {
			fields = member.appendFields(fields, offset+t.Offsets[i])
		}
	case t.Kind == Array:
		for i := range min(t.Len, maxFieldCount) {
			fields = t.Elem.appendFields(fields, offset+i*t.Elem.Size)
		}
	default:
		fields = append(fields, Field{Offset: offset, Size: t.Size})
	}
	return fields
}

// FindStructFields returns the fields of the C++ struct called name, or nil if the module does not describe it.
// Only debug info has their names. Optimized code has no struct types, but its TBAA nodes have the offsets.
func (m *Module) FindStructFields(name string) (fields []Field) {
	var descriptions []MetadataID
	for id, text := range m.metadata.text {
		if strings.Contains(text, name) {
			descriptions = append(descriptions, id)
		}
	}
	slices.Sort(descriptions)
	for _, id := range descriptions {
		if source := m.metadata.sourceType(id); source.Shape() == RecordShape && source.node().fields["name"] == name {
			for _, member := range source.Members() {
				fields = append(fields, Field{member.Name, uint64(member.Offset), uint64(member.Type.Size())})
			}
		}
		if fields != nil {
			return fields
		}
	}
	for _, id := range descriptions {
		if typeName, members := m.metadata.splitTBAANode(id); typeName == "_ZTS"+strconv.Itoa(len(name))+name {
			return m.metadata.listTBAAFields(members)
		}
	}
	if t := m.namedTypes["struct."+name]; t != nil {
		return t.ListFields()
	}
	return nil
}

// splitTBAANode splits a node such as !{!"name", !5, i64 0, !7, i64 8} into its name and its other operands.
func (m metadata) splitTBAANode(id MetadataID) (name string, operands []string) {
	_, text, _ := strings.Cut(m.text[id], `!{!"`)
	name, text, _ = strings.Cut(text, `"`)
	return name, strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" ,!}\r", r) })
}

// tbaaScalarSizes gives sizes in bytes on a GPU. An enumeration has its own name, which does not tell its size.
var tbaaScalarSizes = map[string]uint64{
	"omnipotent char": 1, "bool": 1, "short": 2, "int": 4, "float": 4, "long": 8, "long long": 8, "double": 8, "any pointer": 8,
}

func (m metadata) listTBAAFields(operands []string) (fields []Field) {
	for ; len(operands) >= 3; operands = operands[3:] {
		offset, _ := strconv.ParseUint(operands[2], 10, 64) // a malformed offset differs from the expected one
		name, parent := m.splitTBAANode(MetadataID(operands[0]))
		if strings.HasPrefix(name, "p1 ") && len(parent) > 0 { // a pointer with the type of its pointee
			name, _ = m.splitTBAANode(MetadataID(parent[0]))
		}
		fields = append(fields, Field{Offset: offset, Size: tbaaScalarSizes[name]})
	}
	return fields
}
