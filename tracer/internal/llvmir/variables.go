package llvmir

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// A Variable is what debug info says of one variable of the source.
type Variable struct {
	Name string
	// Symbol is the name in IR of a global, and empty for a local.
	Symbol string
	// Function is the symbol of the function that declares it, if one does.
	Function string
	// Parameter counts from 1, and is 0 if it is none.
	Parameter int
	// Value is the name in IR of a local's storage, or empty.
	Value string
	Type  SourceType
}

// Variables returns the variables in the module's own debug info, in a fixed order.
func (m *Module) Variables() (all []Variable) {
	values := map[MetadataID]string{}
	for _, f := range m.Functions {
		for in := range f.Instructions() {
			if in.Result == nil || f.declarations[in.Result.Name] == "" {
				continue
			}
			storage := in.Result
			if in.Op == "addrspacecast" {
				storage = in.Args[0]
			}
			values[f.declarations[in.Result.Name]], _, _ = strings.Cut(storage.Name, ".")
		}
	}
	for _, id := range slices.Sorted(maps.Keys(m.metadata.text)) {
		text := m.metadata.text[id]
		isGlobal := strings.Contains(text, "!DIGlobalVariable(")
		if !isGlobal && !strings.Contains(text, "!DILocalVariable(") {
			continue
		}
		n := m.metadata.node(id)
		v := Variable{
			Name: n.fields["name"], Parameter: n.number("arg"), Value: values[id], Type: m.metadata.sourceType(n.ref("type")),
		}
		if isGlobal {
			v.Symbol = cmp.Or(n.fields["linkageName"], v.Name)
		}
		if scope := m.metadata.subprogram(n.ref("scope")); scope.ref("unit") != "" {
			v.Function = scope.symbol()
		}
		all = append(all, v)
	}
	return all
}

// DeclaredName returns the name of the source variable whose address is the local v, or "" without debug info.
func (f *Function) DeclaredName(v *Value) string {
	return f.Module.metadata.node(f.declarations[v.Name]).fields["name"]
}

// subprogram returns the function around a scope, or else the outermost scope.
func (m metadata) subprogram(id MetadataID) node {
	scope := m.node(id)
	for i := 0; i < maxNesting && scope.ref("unit") == "" && scope.ref("scope") != ""; i++ {
		scope = m.node(scope.ref("scope"))
	}
	return scope
}

func (n node) symbol() string { return cmp.Or(n.fields["linkageName"], n.fields["name"]) }

// A SourceType is a type of the source, without its typedefs, qualifiers and references.
type SourceType struct {
	metadata metadata
	id       MetadataID
}

// A Shape is the sort of a source type.
type Shape uint8

// The shapes. A union is Whole, since an offset does not say which member is meant.
const (
	Whole Shape = iota
	PointerShape
	ArrayShape
	RecordShape
)

func (m metadata) sourceType(id MetadataID) SourceType {
	for range maxNesting {
		switch n := m.node(id); strings.TrimPrefix(n.fields["tag"], "DW_TAG_") {
		case "typedef", "const_type", "volatile_type", "restrict_type", "atomic_type", "reference_type", "rvalue_reference_type":
			id = n.ref("baseType")
		default:
			return SourceType{m, id}
		}
	}
	return SourceType{metadata: m}
}

func (t SourceType) node() node { return t.metadata.node(t.id) }

// Shape says how to look inside the type.
func (t SourceType) Shape() Shape {
	switch t.node().fields["tag"] {
	case "DW_TAG_pointer_type":
		return PointerShape
	case "DW_TAG_array_type":
		return ArrayShape
	case "DW_TAG_structure_type", "DW_TAG_class_type":
		return RecordShape
	}
	return Whole
}

// Element returns what an array holds or a pointer points to.
func (t SourceType) Element() SourceType { return t.metadata.sourceType(t.node().ref("baseType")) }

// IsIndirect reports whether the data lies elsewhere, behind a pointer or a Fortran descriptor.
func (t SourceType) IsIndirect() bool {
	return t.Shape() == PointerShape || t.node().fields["dataLocation"] != ""
}

// Size returns the size in bytes, or 0 if it is not known before the run.
func (t SourceType) Size() int64 {
	size := int64(1)
	// Flang gives its arrays no size.
	for i := 0; i < maxNesting && t.Shape() == ArrayShape && t.node().number("size") == 0; i, t = i+1, t.Element() {
		for _, d := range t.Dimensions(0) {
			size *= d.Count
		}
	}
	return size * int64(t.node().number("size")/8)
}

// A Dimension is one index of an array.
type Dimension struct {
	// Count is 0 if it is not known before the run.
	Count int64
	// First is the lowest index, unless FirstVaries.
	First       int64
	FirstVaries bool
}

// Dimensions returns those of an array, as the source orders them. first is the language's default lowest index.
func (t SourceType) Dimensions(first int64) (all []Dimension) {
	for _, item := range t.metadata.node(t.node().ref("elements")).items {
		id := MetadataID(item.text)
		n, d := t.metadata.node(id), Dimension{First: first}
		varies := func(field string) bool { return strings.Contains(t.metadata.text[id], field+": !") }
		if !varies("count") {
			d.Count = max(int64(n.number("count")), 0)
		}
		if bound, err := strconv.ParseInt(n.fields["lowerBound"], 10, 64); err == nil {
			d.First = bound
		}
		d.FirstVaries = varies("lowerBound")
		all = append(all, d)
	}
	return all
}

// A Member is a part of a record. A base class and an anonymous member have no name.
type Member struct {
	Name   string
	Offset int64
	Type   SourceType
}

// Members returns the parts of a record that have bytes of their own, which bit fields do not.
func (t SourceType) Members() (all []Member) {
	for _, item := range t.metadata.node(t.node().ref("elements")).items {
		n, text := t.metadata.node(MetadataID(item.text)), t.metadata.text[MetadataID(item.text)]
		if tag := n.fields["tag"]; (tag == "DW_TAG_member" || tag == "DW_TAG_inheritance") &&
			!strings.Contains(text, "DIFlagStaticMember") && !strings.Contains(text, "DIFlagBitField") && !strings.Contains(text, "DIFlagVirtual") {
			all = append(all, Member{n.fields["name"], int64(n.number("offset") / 8), t.metadata.sourceType(n.ref("baseType"))})
		}
	}
	return all
}
