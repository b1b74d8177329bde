package report

import (
	"slices"
	"testing"

	"github.com/wavesan/wavesan/hb/trace"
)

func makeAccess(op string, line, column int) Access {
	return Access{Op: op, Stack: trace.Stack{{Function: "kernel", File: "k.cu", Line: line, Column: column}}}
}

// A stored entry has no fingerprint, and comes from a version that named, classified and grouped findings differently.
func TestStoredEntriesMatchFindingsOfAnotherVersion(t *testing.T) {
	store, load := makeAccess("store", 10, 8), makeAccess("load", 12, 20)
	entry := Finding{ID: "old", Kind: DataRace, Object: "first1", Accesses: []Access{store, load}}
	movedStore, movedLoad := makeAccess("store", 30, 8), makeAccess("load", 32, 20)
	for name, test := range map[string]struct {
		findings []Finding
		expected []bool
	}{
		"another name": {[]Finding{{ID: "new", Kind: DataRace, Object: "first", Accesses: []Access{load, store}}}, []bool{true}},
		"another object at other lines": {
			[]Finding{{ID: "new", Kind: DataRace, Object: "second", Accesses: []Access{movedStore, movedLoad}}}, []bool{false},
		},
		"a weak link behind it": {
			[]Finding{{ID: "new", Kind: MissingEdge, Object: "first1", Accesses: []Access{movedStore, movedStore}, Edge: &Edge{Op: "store"}}}, []bool{true},
		},
		"another example": {
			[]Finding{{ID: "old", Kind: LostUpdate, Object: "first1", Accesses: []Access{movedStore, movedStore}, Races: []Race{{Accesses: []Access{movedLoad, movedStore}}}}},
			[]bool{true},
		},
		"other operations": {
			[]Finding{{ID: "old", Kind: DataRace, Object: "first1", Accesses: []Access{store, store}, Races: []Race{{Accesses: []Access{store, store}}}}}, []bool{false},
		},
		"a copy of it": {
			[]Finding{
				{ID: "old", Kind: DataRace, Object: "first1", Accesses: []Access{movedStore, movedLoad}},
				{ID: "new", Kind: DataRace, Object: "first1", Accesses: []Access{store, load}},
			},
			[]bool{false, true},
		},
	} {
		if got := matchBaseline([]Finding{entry}, test.findings); !slices.Equal(got, test.expected) {
			t.Errorf("%s: got %v, expected %v", name, got, test.expected)
		}
	}
}
