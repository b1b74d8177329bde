package openmp

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/host"
	"github.com/wavesan/wavesan/tracer/internal/objectname"
	"github.com/wavesan/wavesan/tracer/toolchain"
)

type mapType uint64

const (
	mapTo            mapType = 0x1
	mapFrom          mapType = 0x2
	mapAlways        mapType = 0x4
	mapDelete        mapType = 0x8
	mapPointee       mapType = 0x10 // base is the address of a pointer to the section
	mapParameter     mapType = 0x20
	mapReturn        mapType = 0x40
	mapPrivate       mapType = 0x80
	mapLiteral       mapType = 0x100
	mapImplicit      mapType = 0x200
	mapClose         mapType = 0x400
	mapPresent       mapType = 0x1000
	mapHold          mapType = 0x2000
	mapAttach        mapType = 0x4000 // base is the address of a pointer or descriptor of size bytes
	mapNullify       mapType = 0x8000 // with mapReturn: the result for unmapped memory is null
	mapNonContiguous mapType = 1 << 44
	mapMemberOf      mapType = 0xffff << 48
	// mapUpdate marks an item of target update. No compiler sets it.
	mapUpdate mapType = 1 << 47
)

func (t mapType) has(bits mapType) bool { return t&bits != 0 }

// getParentIndex returns the index of the item that this one is a member of, or -1.
func (t mapType) getParentIndex() int { return int(t>>48) - 1 }

// A mapItem is one entry of a construct's map arrays.
type mapItem struct {
	base, begin, size uint64
	kind              mapType
	*itemLabel
	// components, if not nil, holds the items that a user-defined mapper substitutes for it.
	components []mapItem
	// exceededEnd, if not 0, is the end of the host allocation that the section starts in and exceeds.
	exceededEnd uint64
}

// An itemLabel is the compiler's description of a map item. Clang writes
// ";a[0:n];file;line;column;;", and flang puts the file first.
type itemLabel struct {
	expression string
	// declaration is where the variable is declared, or for a member where it is named.
	declaration trace.Frame
	// construct is the directive.
	construct trace.Frame
	// parameter, from 1, is the kernel's parameter, if there is no expression. Flang names nothing that it maps implicitly.
	parameter int
}

// parseLocation reads ";first;second;line;column;;". It leaves location.File empty.
func parseLocation(text string) (first, second string, location trace.Frame) {
	parts := strings.Split(strings.ReplaceAll(text, ";unknown;", ";;")+";;;;", ";")
	location.Line, _ = strconv.Atoi(parts[3]) // unknown is 0
	location.Column, _ = strconv.Atoi(parts[4])
	return parts[1], parts[2], location
}

// findFinalSubscript returns the index of the bracket or parenthesis that the last character of expression closes, or -1.
func findFinalSubscript(expression string) int {
	for i, depth := len(expression)-1, 0; i >= 0; i-- {
		switch expression[i] {
		case ']', ')':
			depth++
		case '[', '(':
			if depth--; depth == 0 {
				return i
			}
		}
		if depth <= 0 {
			break
		}
	}
	return -1
}

// getName returns the variable, without any section.
func (l *itemLabel) getName() string {
	name := l.expression
	for start := findFinalSubscript(name); start > 0 && strings.Contains(name[start:], ":"); start = findFinalSubscript(name) {
		name = name[:start]
	}
	return cmp.Or(name, objectname.MappedVariable)
}

func (l *itemLabel) getExpression() string { return cmp.Or(l.expression, l.getName()) }

// getClause returns the clause of it, as the construct that begins its mapping would have it.
func (it *mapItem) getClause() *trace.Clause {
	motion := map[mapType]string{0: "alloc", mapTo: "to", mapFrom: "from", mapTo | mapFrom: "tofrom"}[it.kind&(mapTo|mapFrom)]
	switch {
	case it.kind.has(mapUpdate):
		return it.formatClause("target update " + motion + "(")
	case it.kind.has(mapPrivate):
		return it.formatClause("firstprivate(")
	}
	return it.formatClause("map(" + motion + ": ")
}

// getReleaseClause returns the clause of an item of target exit data that copies nothing.
func (it *mapItem) getReleaseClause() *trace.Clause {
	if it.kind.has(mapDelete) {
		return it.formatClause("map(delete: ")
	}
	return it.formatClause("map(release: ")
}

func (it *mapItem) formatClause(opening string) *trace.Clause {
	clause := &trace.Clause{Text: opening + it.getExpression() + ")", Frame: it.construct}
	if it.kind.has(mapImplicit) {
		clause.Text = "the implicit map of " + it.getName()
	}
	if clause.Line == 0 || it.declaration.File == clause.File && it.declaration.Line == clause.Line {
		clause.Frame = it.declaration
	}
	return clause
}

// newAbsentError returns the failure of an item with the present modifier that is not mapped.
func (it *mapItem) newAbsentError() error {
	return fmt.Errorf("requires %s to be present on the device, which it is not", it.getName())
}

// maxItems bounds the map items of one construct.
const maxItems = 1 << 22

// readLocation returns the source location in the ident_t at identAddr.
func (rt *Runtime) readLocation(identAddr uint64) trace.Frame {
	location, isCached := rt.locations[identAddr]
	if !isCached {
		if words, err := host.ReadWords(rt.memory, identAddr, 3); err == nil {
			file, function, parsed := parseLocation(rt.memory.ReadString(words[2]))
			if parsed.Line > 0 && file != "FIRModule" { // the only file name that flang emits
				location = trace.Frame{Function: function, File: file, Line: parsed.Line, Column: parsed.Column}
			}
		}
		rt.locations[identAddr] = location
	}
	return location
}

func (rt *Runtime) readLabel(addr, identAddr uint64) *itemLabel {
	l := rt.labels[[2]uint64{addr, identAddr}]
	if l == nil {
		l = &itemLabel{construct: rt.readLocation(identAddr)}
		name, file, location := parseLocation(rt.memory.ReadString(addr))
		if toolchain.Driver(name) == "flang" && toolchain.Driver(file) == "" {
			name, file = file, name
		}
		if l.expression, location.File = name, file; location.Line > 0 {
			l.declaration = location
		}
		rt.labels[[2]uint64{addr, identAddr}] = l
	}
	return l
}

func (rt *Runtime) newItem(base, begin, size, kind, name, identAddr uint64) (mapItem, error) {
	it := mapItem{base: base, begin: begin, size: size, kind: mapType(kind), itemLabel: rt.readLabel(name, identAddr)}
	if int64(size) < 0 {
		return it, fmt.Errorf("maps a section of %s with a negative length", it.getName())
	}
	return it, nil
}

// The sizes in words of struct components and struct component in stub/openmp.c.
const (
	componentListWords = 4
	componentWords     = 6
)

// readItems reads the arrays of bases, begins, sizes, types and names, and the array of struct components at mapperResults.
func (rt *Runtime) readItems(count uint32, arrays []uint64, mapperResults, identAddr uint64) ([]mapItem, error) {
	if count > maxItems {
		return nil, host.NewUnsupportedError("more than %d map items on one construct", maxItems)
	}
	lists, err := host.ReadWords(rt.memory, mapperResults, componentListWords*int(count))
	if err != nil {
		return nil, err
	}
	columns, err := rt.memory.ReadArrays(arrays[:5], int(count))
	items, parameterCount := make([]mapItem, count), 0
	for i := 0; i < len(items) && err == nil; i++ {
		items[i], err = rt.newItem(columns[0][i], columns[1][i], columns[2][i], columns[3][i], columns[4][i], identAddr)
		if items[i].kind.has(mapParameter) {
			if parameterCount++; items[i].expression == "" {
				items[i].itemLabel = &itemLabel{declaration: items[i].declaration, construct: items[i].construct, parameter: parameterCount}
			}
		}
		switch parent := items[i].kind.getParentIndex(); {
		case parent < 0 || parent >= i:
		case items[i].expression == "":
			items[i].itemLabel = items[parent].itemLabel // flang names a descriptor, but not its data
		case items[parent].expression == "":
			items[parent].itemLabel = items[i].itemLabel // clang names only the parts of a struct that is mapped with one of its members
		}
		list := lists[componentListWords*i:]
		if items[i].exceededEnd = list[3]; list[0] > 0 && err == nil {
			items[i].components, err = rt.readComponents(list[2], list[0], &items[i], identAddr)
		}
	}
	return items, err
}

func (rt *Runtime) readComponents(list, count uint64, parent *mapItem, identAddr uint64) ([]mapItem, error) {
	if count > maxItems {
		return nil, host.NewUnsupportedError("a mapper that maps more than %d items", maxItems)
	}
	words, err := host.ReadWords(rt.memory, list, componentWords*int(count))
	items := make([]mapItem, count)
	for i := 0; i < len(items) && err == nil; i++ {
		c := words[componentWords*i:]
		if items[i], err = rt.newItem(c[0], c[1], c[2], c[3], c[4], identAddr); items[i].begin == parent.begin {
			items[i].itemLabel = parent.itemLabel // the mapper's label names only its own parameter
		}
		items[i].exceededEnd = c[5]
	}
	return items, err
}

// expandMappers replaces each item that has a mapper by its components.
func expandMappers(items []mapItem) (expanded []mapItem) {
	for _, it := range items {
		if it.components == nil {
			expanded = append(expanded, it)
		} else {
			expanded = append(expanded, it.components...)
		}
	}
	return expanded
}
