package toolchain

import (
	"slices"
	"testing"
)

func TestFindProbedHeaders(t *testing.T) {
	for _, test := range []struct {
		text     string
		expected []string
		areKnown bool
	}{
		{`#if __has_include("a/b.h") || __has_include_next ( <c.h> )`, []string{"a/b.h", "c.h"}, true},
		{"#if __has_\\\ninclude( /* why */ \"a//b.h\")", []string{"a//b.h"}, true},
		{`#if __has_embed("table.bin" limit(4))`, []string{"table.bin"}, true},
		{"#ifdef __has_include\n#if defined(__has_include)\n#endif // __has_include\n#define __has_include(x) 0", nil, true},
		{"#define HAS_TBB __has_include(<tbb/tbb.h>)", []string{"tbb/tbb.h"}, true},
		{"#if __has_include(HEADER)", nil, false},
		{"#define HAS(name) __has_include(#name)", nil, false},
		{"#define HAS(name) __has_include(<name.h>)", nil, false},
		{"#define NAME local\n#define HAS __has_include(<NAME.h>)", nil, false},
		{"#define HAS __has_include", nil, false},
		{formatDefines([]string{"-O0", "-DHAS(x)=__has_include(x)"}), nil, false},
	} {
		names, areKnown := findProbedHeaders([]string{test.text})
		if areKnown != test.areKnown || areKnown && !slices.Equal(names, test.expected) {
			t.Errorf("%q: got %q and %v, expected %q and %v", test.text, names, areKnown, test.expected, test.areKnown)
		}
	}
}
