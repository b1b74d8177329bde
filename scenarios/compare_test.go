package scenarios

import (
	"strings"
	"testing"
)

func TestFormatDiffListsOnlyChangedLines(t *testing.T) {
	for _, test := range []struct{ expected, actual, diff string }{
		{"", "", ""},
		{"a b", "a b", ""},
		{"", "a", "+ a\n"},
		{"a b c d", "a x y d", "- b\n- c\n+ x\n+ y\n"},
		{"a b c", "x b", "- a\n+ x\n- c\n"},
	} {
		if diff := formatDiff(strings.Fields(test.expected), strings.Fields(test.actual)); diff != test.diff {
			t.Errorf("formatDiff(%q, %q) = %q, expected %q", test.expected, test.actual, diff, test.diff)
		}
	}
}
