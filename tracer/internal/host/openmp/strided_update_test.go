package openmp

import (
	"slices"
	"strings"
	"testing"
)

func TestStridedUpdateVisitsSelectedElements(t *testing.T) {
	const base, descriptor = 1000, 64
	for _, test := range []struct {
		expression string
		llvm       int
		size       uint64
		words      []uint64
		expected   []addressRange
		errorText  string
	}{
		// Rows have 16 bytes, and elements 4.
		{"a[1:2:2]", 23, 2, []uint64{4, 2, 8, 0, 4, 1}, []addressRange{{1004, 4}, {1012, 4}}, ""},
		{"a[0:2][0:2:2]", 23, 3, []uint64{0, 2, 16, 0, 2, 8, 0, 4, 1}, []addressRange{{1000, 4}, {1008, 4}, {1016, 4}, {1024, 4}}, ""},
		{"a[1:2:2][1:3]", 23, 3, []uint64{16, 2, 32, 4, 3, 4, 0, 4, 1}, []addressRange{{1020, 12}, {1052, 12}}, ""},
		{"a[0:2:2][0:0]", 23, 3, []uint64{0, 2, 32, 0, 0, 4, 0, 4, 1}, nil, ""},
		{"a[0:n:2]", 22, 8, []uint64{0, 2, 8, 0, 1, 4}, []addressRange{{1000, 4}, {1008, 4}}, ""},
		{"s[c ? i::j : 0].a[0:b[0]:2][1]", 22, 8, []uint64{0, 2, 32, 1, 1, 4, 0, 1, 4}, []addressRange{{1004, 4}, {1036, 4}}, ""},
		{"a[0:-1:2]", 23, 2, []uint64{0, ^uint64(0), 8, 0, 4, 1}, nil, "negative length"},
		{"", 22, 400, nil, nil, "in 400 dimensions"},
		{"", 22, 1, []uint64{0, 2, 8, 0, 1, 4}, nil, "does not end"},
	} {
		f := newFixture(t)
		f.llvm = test.llvm
		for i, word := range test.words {
			le.PutUint64(f.host.data[descriptor+8*i:], word)
		}
		it := mapItem{base: base, begin: descriptor, size: test.size, kind: mapTo | mapNonContiguous, itemLabel: &itemLabel{expression: test.expression}}
		var visited []addressRange
		err := f.visitRanges(it, func(r addressRange) error {
			visited = append(visited, r)
			return nil
		})
		if !slices.Equal(visited, test.expected) || (err != nil) != (test.errorText != "") || err != nil && !strings.Contains(err.Error(), test.errorText) {
			t.Errorf("%q of LLVM %d visits %v with error %v, expected %v with %q", test.expression, test.llvm, visited, err, test.expected, test.errorText)
		}
	}
}
