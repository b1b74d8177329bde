package hb_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/wavesan/wavesan/hb"
)

// Baselines, suppressions and SARIF files store finding ids. These values must never change.
func TestFindingIDsAreStable(t *testing.T) {
	for steps, expected := range map[string]string{
		"A store data; B load data":              "d8ff9160",
		"A store data; all barrier; B load data": "ec2b8f89",
		"A load data size=8":                     "e0c31035",
		"barrier id=1; barrier wave=1 id=2":      "863d05a0",
	} {
		if actual := check(t, "gfx90a", "op=object name=x addr=0 size=4; "+steps).Findings[0]; actual.ID != expected {
			t.Errorf("%s: expected the id %s, got %s for a %s", steps, expected, actual.ID, actual.Kind)
		}
	}
}

// Stored traces identify this fix by its code, or by the text that older recordings contain.
func TestStoredFixIsWordedForSourceLanguage(t *testing.T) {
	for _, stored := range []string{"code:map-data", "Map the data that the pointer points to, as in map(tofrom: p[0:n])."} {
		for file, expected := range map[string]string{"a.cu": "cudaMalloc", "a.c": "map(tofrom: p[0:n])"} {
			r, err := analyze(header+fmt.Sprintf(`{"op":"site","id":1,"file":%q,"line":1}
{"op":"fault","detail":{"kind":"invalid-address","fix":%q,"parties":[{"op":"load","mask":"0x1","site":1}]}}`, file, stored), hb.Options{})
			if err != nil {
				t.Fatal(err)
			}
			if fix := r.Findings[0].Fix; !strings.Contains(fix, expected) {
				t.Errorf("%q in %s: expected %q in %q", stored, file, expected, fix)
			}
		}
	}
}
