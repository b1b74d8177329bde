package litmus

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

const lock = `PTX 1
"a description" (* and a comment { *)
{ m = 0; x = 16; P1:r1 = -1; }
P0@cta 0,gpu 0 | P1@cta 1,gpu 0 ;
l0: atom.acquire.gpu.cas r0, m, 0, 1 | l0: atom.acquire.gpu.exch r0, m, 1 ;
bne r0, 0, l0 | bne r0, 0, l0 ;
ld.weak r1, x | ld.weak r1, x ;
add r2, r1, 1 | mul r2, r1, 2 ;
st.weak x, r2 | st.weak x, r2 ;
st.release.gpu m, 0 | st.release.gpu m, 0 ;
locations [P1:r1]
forall (x == 33 \/ x == 34 /\ not (0:r1 != 16))
`

func decide(t *testing.T, text string) *Result {
	t.Helper()
	test, err := Parse("t.litmus", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return test.Decide(t.Context())
}

func TestFileAsPeopleSaveIt(t *testing.T) {
	want := decide(t, lock)
	if !slices.Equal(want.Words(), []string{Holds, RaceFree, Terminates}) || !slices.Equal(want.States, []string{"0:r1=16; 1:r1=17; x=34;", "0:r1=32; 1:r1=16; x=33;"}) {
		t.Fatal(want)
	}
	for name, text := range map[string]string{
		"CRLF": strings.ReplaceAll(lock, "\n", "\r\n"), "byte-order mark": "\ufeff" + lock, "blank lines": "\n" + strings.ReplaceAll(lock, "\n", "\n\n"), "upper case": strings.ToUpper(lock),
	} {
		if got := decide(t, text); !strings.EqualFold(got.String(), want.String()) {
			t.Errorf("%s:\n%v", name, got)
		}
	}
}

func TestBadFileIsRefusedWithItsPlace(t *testing.T) {
	for _, test := range []struct{ old, new, want string }{
		{"PTX", "ARM", `:1: expected PTX or AMDGPU, not "ARM"`},
		{"P1:r1 =", "P2:r1 =", ":3: expected a thread from P0 to P1"},
		{"P1@cta 1", "P1@grid 1", ":4: expected a place"},
		{"acquire.gpu.cas", "acquire.cas", ":5: the scope must be"},
		{"bne r0, 0, l0 |", "bne r0, 0, l9 |", ":6: P0 has no label l9"},
		{"ld.weak r1, x |", "ld.release.gpu r1, x |", ":7: ld cannot be release"},
		{"ld.weak r1, x |", "ld.weak r1, X |", ":7: x and X differ only in letter case"},
		{" | mul r2, r1, 2", "", `:8: expected "|"`},
		{"x == 33", "y == 33", ":12: the test has no location y"},
		{"x == 33", strings.Repeat("(", 500), ":12: the condition is nested more than"},
		{lock, "", ":1: expected PTX or AMDGPU, but the file ends"},
	} {
		if _, err := Parse("t.litmus", []byte(strings.Replace(lock, test.old, test.new, 1))); err == nil || !strings.Contains(err.Error(), "t.litmus"+test.want) {
			t.Errorf("%.40q: got %v, want %s", test.new, err, test.want)
		}
	}
}

func TestEndlessLoopSettlesOnlyWhatItHasSeen(t *testing.T) {
	const counting = "PTX t {} P0@cta 0 | P1@cta 1; again: red.relaxed.gpu.add x, 1 | st.relaxed.gpu f, 1; ld.relaxed.gpu r0, f |; beq r0, 0, again |; "
	for condition, want := range map[string][]string{"exists (x = 3)": {Holds}, "exists (x = 100)": nil, "forall (x = 1)": {Fails}, "forall (x > 0)": nil} {
		if r := decide(t, counting+condition); r.Incomplete == "" || !slices.Equal(r.Words(), want) {
			t.Errorf("%s:\n%v", condition, r)
		}
	}
}

func suite(t testing.TB) (texts [][]byte) {
	paths, _ := filepath.Glob("suite/*/*" + Suffix) // the pattern is well formed
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, text)
	}
	return texts
}

func BenchmarkSuite(b *testing.B) {
	texts := suite(b)
	for b.Loop() {
		for _, text := range texts {
			if test, err := Parse("t", text); err != nil || test.Decide(b.Context()).Holds == nil {
				b.Fatal(string(text), err)
			}
		}
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*len(texts)), "µs/test")
}

func FuzzDecide(f *testing.F) {
	for _, text := range append(suite(f), []byte(lock)) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		test, err := Parse("t", text)
		if err != nil {
			return
		}
		ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
		defer cancel()
		r := test.Decide(ctx)
		if r.Incomplete == "" && len(r.Words()) != 3 {
			t.Errorf("a complete search left a verdict open:\n%v", r)
		}
		// Scripts read herd's layout by position: the states follow two header lines, and the verdict follows them.
		lines, verdict := strings.Split(r.String(), "\n"), "Unknown"
		if r.Holds != nil {
			verdict = map[bool]string{true: "Ok", false: "No"}[*r.Holds]
		}
		if expected := slices.Concat(r.States, []string{verdict}); len(lines) < 2+len(expected) || !slices.Equal(lines[2:2+len(expected)], expected) {
			t.Errorf("expected the lines %q from line 3 of:\n%v", expected, r)
		}
		if isFlagged := strings.Contains(r.String(), "\nFlag incomplete: "); isFlagged != (r.Incomplete != "") {
			t.Errorf("Incomplete is %q, but the text is:\n%v", r.Incomplete, r)
		}
	})
}
