package report

import (
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wavesan/wavesan/hb/trace"
)

func textOf(t *testing.T, r *Report, wrap func(io.Writer) io.Writer) string {
	t.Helper()
	var text strings.Builder
	r.Conclude()
	if err := r.WriteText(wrap(&text)); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func toFile(w io.Writer) io.Writer     { return w }
func toTerminal(w io.Writer) io.Writer { return ColourTerminal{w} }

func excerptOf(file, source string, column int) string {
	e := newTextWriter(func(string) []byte { return []byte(source) }).sources.excerpt(trace.Frame{File: file, Line: 1, Column: column})
	return e.text + "\n" + e.carets()
}

func TestCaretsCoverTheExpression(t *testing.T) {
	for _, c := range []struct{ file, line, at, carets string }{
		{"a.c", "a[i + 1].x = b[j];", "= b", "^^^^^^^^^^^^"},
		{"a.c", "x = b[f(j)] + 1;", "b[", "    ^^^^^^^"},
		{"a.c", "if (p->next->n) go();", "n)", "    ^^^^^^^^^^"},
		{"a.c", "if (x) ++total[2];", "++", "       ^^^^^^^^^^"},
		{"a.c", "if (x) *p += 2;", "+=", "       ^^^^^"},
		{"a.c", "y = *p;", "*p", "    ^^"},
		{"a.c", "/* 数 é */ y = 1;", "= 1", "           ^^^"},
		{"a.c", "#pragma omp barrier", "#", "^^^^^^^^^^^^^^^^^^^"},
		{"a.f90", "if (x) y(1) = 2", "y(", "       ^^^^^^^^"},
	} {
		if got, want := excerptOf(c.file, c.line, strings.Index(c.line, c.at)+1), c.line+"\n"+c.carets; got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestExcerptIgnoresLineEndsTabsAndByteOrderMarks(t *testing.T) {
	const want = "x = a[i];\n    ^^^^"
	for _, source := range []string{"  x = a[i];\n", "  x = a[i];\r\n", "\t\tx\t=\ta[i];\n", "\ufeff  x = a[i];\r\n"} {
		if got := excerptOf("a.c", source, strings.Index(source, "a[")+1); got != want {
			t.Errorf("%q gives\n%s", source, got)
		}
	}
}

func TestLongLineIsCutAroundItsCarets(t *testing.T) {
	source := strings.Repeat("é; ", 200) + "far[1]" + strings.Repeat(" + é", 200)
	text, carets, _ := strings.Cut(excerptOf("a.c", source, strings.Index(source, "far")+1), "\n")
	if under := string([]rune(text)[strings.Index(carets, "^"):len(carets)]); under != "far[1]" || len(text) > maxExcerpt+3 {
		t.Errorf("the carets are under %q of %q", under, text)
	}
}

func FuzzExcerpt(f *testing.F) {
	f.Add("a[i]->b.c += *p;", 11)
	f.Add(strings.Repeat("\x80", 200)+"x", 190)
	f.Fuzz(func(t *testing.T, source string, column int) {
		if got := excerptOf("a.c", source, column); strings.Count(got, "\n") != 1 {
			t.Errorf("%q is not a line and its carets", got)
		}
	})
}

func fullReport() *Report {
	region := trace.Frame{Function: "main", File: "a.c", Line: 1, Column: 1}
	stack := trace.Stack{
		{Function: "main", File: "a.c", Line: 2, Column: 19}, {Function: "__kmpc_parallel", Runtime: true}, region, region,
	}
	return &Report{
		Target: "gfx90a", Stats: Stats{Launches: 2, Events: 9}, Notes: []string{"only kernel 1 was checked"},
		Sources: func(string) []byte { return []byte("#pragma omp target\n  grid[3][7].mass = i;\n") },
		Findings: []Finding{{
			ID: "1", Kind: DataRace, Origin: Program, Object: "grid", Element: "grid[3][7].mass", Space: "global", Ranks: []int{0, 1, 2, 5},
			Accesses: []Access{{Op: "store", Launch: 1, Mask: 1, Stack: stack}, {Op: "store", Launch: 2, Wave: 1, Mask: 0x1e, Stack: stack}},
			Clause:   &trace.Clause{Text: "map(to: grid)", Frame: region},
			Why:      "Nothing orders them.", Fix: strings.Repeat("word ", 17) + "`#pragma omp barrier`.",
		}},
	}
}

func TestTextLayout(t *testing.T) {
	want := `data-race on grid[3][7].mass (global) [program 1]
  on ranks 0-2, 5
  store by launch 1, block 0, wave 0, lane 0
    in main at a.c:2:19
        2 | grid[3][7].mass = i;
          | ^^^^^^^^^^^^^^^^^
    in main at a.c:1:1
  store by launch 2, block 0, wave 1, lanes 1-4, at the same place
  mapped by map(to: grid)
    in main at a.c:1:1
        1 | #pragma omp target
          | ^^^^^^^^^^^^^^^^^^
  why: Nothing orders them.
  fix:` + strings.Repeat(" word", 17) + "\n       `#pragma omp barrier`." + `

note: only kernel 1 was checked
wavesan: 1 finding (gfx90a, 2 launches, 9 events)
`
	if diff := cmp.Diff(want, textOf(t, fullReport(), toFile)); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func TestColourAddsNothingElseAndNamesCannotAddAny(t *testing.T) {
	const hostile = "\x1b]0;title\a\u009b2J\u202e\r"
	r := fullReport()
	f := &r.Findings[0]
	f.Element, f.Why, f.Clause.Text, f.Accesses[0].Stack[0].Function, r.Notes[0] = hostile, hostile, hostile, hostile, hostile
	r.Sources = func(string) []byte { return []byte(hostile + "x\n") }
	uncoloured, coloured := textOf(t, r, toFile), textOf(t, r, toTerminal)
	if strings.ContainsAny(uncoloured, "\x1b\a\u009b\u202e\r") {
		t.Errorf("a control character is left in %q", uncoloured)
	}
	if coloured == uncoloured || regexp.MustCompile("\x1b\\[[0-9;]+m").ReplaceAllString(coloured, "") != uncoloured {
		t.Errorf("with colour: %q", coloured)
	}
}

func TestAHundredFindingsStayShortWithTheProgramsFirst(t *testing.T) {
	r := fullReport()
	example := r.Findings[0]
	example.Ranks, r.Findings = nil, nil
	for i := range 100 {
		example.ID, example.Origin = fmt.Sprint(i), []string{Runtime, Program}[i%2]
		r.Findings = append(r.Findings, example)
	}
	text := textOf(t, r, toFile)
	if strings.Count(text, "data-race on grid") != 100 || strings.Count(text, "why:") != maxInFull || strings.Count(text, "\n") > 350 ||
		strings.LastIndex(text, "[program") > strings.Index(text, "[runtime") || !strings.Contains(text, "in the runtime: 50 data-race\n") {
		t.Error(text)
	}
}
