package sharing

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestPrivatizes(t *testing.T) {
	for text, expected := range map[string]bool{
		"target parallel firstprivate(a, x)":                 true,
		"target parallel private (x1) map(x)":                false,
		"targetparalleldoprivate(x)":                         true,
		"parallel reduction(task, + : x)":                    true,
		"parallel reduction(x : y)":                          false,
		"parallel reduction(+ : a[x:x])":                     false,
		"parallel reduction(ns::merge : ns::x)":              true,
		"parallel for linear(val(x) : 2)":                    true,
		"parallel for linear(y : x)":                         false,
		"parallel for lastprivate(conditional : x)":          true,
		"parallel default(firstprivate)":                     true,
		"parallel default(private) shared(x)":                false,
		"target parallel defaultmap(firstprivate : scalar)":  false,
		"target parallel if(parallel : is_private(x) && y )": false,
	} {
		if actual := parseDirective(text)[0].privatizes("x"); actual != expected {
			t.Errorf("%q: privatizes(x) = %v, expected %v", text, actual, expected)
		}
	}
}

func TestListLoopIndices(t *testing.T) {
	for line, expected := range map[string][]string{
		"      DO 20 J = 1, 4":                  {"j"},
		"   10 DO20,J=1,N":                      {"j"},
		"t = 1; outer: do k = f(a, b), &":       {"k"},
		"print *, (a(j), j = 1, 3)":             {"j"},
		"done = max(a, b)":                      nil,
		"do while (j < 3)":                      nil,
		"call solve(a, tolerance = t, n = 100)": nil,
	} {
		if actual := ListLoopIndices(line); !slices.Equal(actual, expected) {
			t.Errorf("%q has the indices %q, expected %q", line, actual, expected)
		}
	}
}

const preprocessedC = `# 7 "include/kernel.h" 1
#pragma omp target data map(x)
#pragma omp target parallel
# 8 "include/kernel.h"
#pragma omp metadirective when(device = {kind(gpu)} : target teams loop) otherwise(parallel for)
[[omp::directive(target parallel,
    private(x))]]
`

const preprocessedFortran = `#line "./solver.F90" 3
!$OMP TARGET TEAMS DISTRIBUTE PARAL&
!$OMP&LEL DO PRIVATE(X)
#line 20
      !$omp end target
      !$omp target update to(x)
      !$omp target
`

func TestReadSourceFindsTargetRegions(t *testing.T) {
	for _, c := range []struct {
		text      string
		isFortran bool
		expected  []sourceLine
		private   sourceLine
	}{
		{preprocessedC, false, []sourceLine{{"kernel.h", 8}, {"kernel.h", 9}}, sourceLine{"kernel.h", 9}},
		{preprocessedFortran, true, []sourceLine{{"solver.F90", 3}, {"solver.F90", 22}}, sourceLine{"solver.F90", 3}},
	} {
		source := ReadSource(c.text, c.isFortran)
		if diff := cmp.Diff(c.expected, source.listLines((*directive).isTargetRegion), cmp.AllowUnexported(sourceLine{})); diff != "" {
			t.Errorf("target regions (-expected +actual):\n%s", diff)
		}
		if actual := source.listLines(func(d *directive) bool { return d.privatizes("x") }); !slices.Equal(actual, []sourceLine{c.private}) {
			t.Errorf("x is private on %v, expected %v", actual, c.private)
		}
	}
}

func FuzzReadSource(f *testing.F) {
	f.Add(preprocessedC, false)
	f.Add(preprocessedFortran+"do j = 1, 2\n", true)
	f.Add("  %1 = omp.map.info capture(ByCopy) {name = \"t\"}\n  omp.target map_entries(%1 -> %arg0 : i32) {\n  } loc(\"a.f90\":3:1)\n", true)
	f.Fuzz(func(t *testing.T, text string, isFortran bool) {
		source := ReadSource(text, isFortran)
		for _, directives := range source.directives {
			for _, d := range directives {
				if d.copiesOut("x") && !d.privatizes("x") {
					t.Errorf("%+v copies x out without a private copy", d)
				}
			}
		}
		for line, names := range ReadScalarNames(text) {
			if slices.Contains(names, "") {
				t.Errorf("line %d has a scalar without a name: %q", line, names)
			}
		}
	})
}
