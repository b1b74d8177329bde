package hb_test

import (
	"cmp"
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/wavesan/wavesan/hb"
	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/trace"
)

const (
	header      = `{"wavesan": 1, "target": "gfx90a", "blocks": 1, "threads": 100}` + "\n"
	handWritten = header + `{"op": "object", "name": "7", "space": "lds", "addr": 0, "size": 48}
{"op": "store", "block": 0, "wave": 0, "mask": "0xa", "space": "lds", "addr": 32, "stride": 4, "size": 4, "loc": "1:12"}
{"op": "barrier", "block": 0, "wave": 0, "order": "relaxed", "loc": "2:115"}
{"op": "barrier", "block": 0, "wave": 1, "order": "relaxed", "loc": "2:115"}
{"op": "load", "block": 0, "wave": 1, "space": "lds", "addr": 44, "size": 4, "loc": "3:160"}
`
)

func TestTraceAsPeopleSaveIt(t *testing.T) {
	want, err := analyze(handWritten, hb.Options{})
	if err != nil || len(want.Findings) != 1 {
		t.Fatal(want, err)
	}
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(handWritten)
	for name, text := range map[string]string{
		"CRLF":            strings.ReplaceAll(handWritten, "\n", "\r\n"),
		"blank lines":     "\n" + strings.ReplaceAll(handWritten, "\n", "\n \t\r\n\n"),
		"byte-order mark": "\ufeff" + handWritten,
		"UTF-16":          wide,
		"upper case":      strings.ToUpper(handWritten),
		"hex":             strings.NewReplacer(": 32", `: "0x20"`, ": 44", `: "0X2C"`, `"0xa"`, `"A"`).Replace(handWritten),
		"no last newline": strings.TrimSpace(handWritten),
		"no spaces":       strings.ReplaceAll(handWritten, " ", ""),
		"vendors' names":  strings.ReplaceAll(handWritten, "lds", "shared"),
		"defaults":        strings.NewReplacer(`"block": 0, `, "", `, "size": 4,`, ",", `"order": "relaxed", `, "").Replace(handWritten),
	} {
		if got, err := analyze(text, hb.Options{}); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestBadLineIsRefusedWithItsPlace(t *testing.T) {
	for lines, want := range map[string]string{
		`{"op": "load", "where": 0}`:                             `unknown field "where"`,
		`{"op": "lod", "addr": 0}`:                               `unknown op "lod"`,
		`{"op": "load", "addr": 0, "order": "consume"}`:          `not "consume"`,
		`{"op": "load", "addr": 0, "space": "texture"}`:          `not "texture"`,
		`{"op": "rmw", "addr": 0, "scope": "galaxy"}`:            `not "galaxy"`,
		`{"op": "load", "addr": 0, "order": "release"}`:          "a load cannot be release",
		`{"op": "load", "addr": "20"}`:                           `not "20"`,
		`{"op": "load", "addr": -4}`:                             "not -4",
		`{"op": "load", "addr": 0, "addr": 4}`:                   "given twice",
		`{"op": "load"}`:                                         `either "addr" or "addrs"`,
		`{"op": "load", "mask": "0x3", "addrs": [0]}`:            "each of the 2 active lanes",
		`{"op": "load", "addr": 0, "stride": -4}`:                "lane 1 is outside the address space",
		`{"op": "load", "addr": 0, "size": 2000000}`:             "from 1 to 1048576",
		`{"op": "load", "addr": 0, "wave": 2}`:                   "there is no wave 2",
		`{"op": "load", "addr": 0, "block": 1}`:                  "there is no block 1",
		`{"op": "load", "addr": 0, "mask": "0"}`:                 "is impossible",
		`{"op": "exit", "wave": 1, "mask": "0x1000000000"}`:      "wave 1 has lanes 0-35",
		`{"op": "load", "addr": 0, "order": "acquire","from":1}`: "not one of the last 64 atomic writes",
		`{"op": "fence"}`:                                        `needs the field "order"`,
		`{"op": "barrier", "addr": 0}`:                           "does not apply to barrier",
		`{"op": "load", "addr": 0, "site": 3}`:                   "site 3 has not been defined",
		`{"op": "load", "addr": 0`:                               "not one JSON object",
		`load 0`:                                                 "not one JSON object",
		`{"op": "barrier"}` + "\n" + `{"op": "load", "addr": 0}`: "still waiting at a barrier",
		`{"op": "exit"}` + "\n\n" + `{"op": "load", "addr": 0}`:  "exited earlier",
		`{"op": "end"}` + "\n" + `{"op": "exit"}`:                `nothing may follow "end"`,
	} {
		_, err := analyze(header+lines+"\n", hb.Options{})
		var got *trace.LineError
		if all := strings.Split(lines, "\n"); !errors.As(err, &got) || got.Line != uint64(len(all))+1 || got.Text != all[len(all)-1] ||
			!strings.Contains(got.Err.Error(), want) {
			t.Errorf("%s\n got %v\nwant %s", lines, err, want)
		}
	}
}

func TestBadHeaderIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"":                                   "t.jsonl:1: the trace is empty",
		"\ufeff\r\n":                         "the trace is empty",
		`{"op": "exit"}`:                     "must start with a header",
		`{"wavesan": 2}`:                     "format version 2",
		`{"wavesan": 1, "target": "z80"}`:    `unknown target "z80"`,
		`{"wavesan": 1, "threads": 2000}`:    "from 1 to 1088",
		"{\"wavesan\":1}\n{\"op\":\"exit\"}": `has given "threads"`,
		header + strings.Repeat("[", 2<<20):  "t.jsonl:2: the line is longer than",
	} {
		if _, err := analyze(text, hb.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestRecordingCutAnywhereIsNeverClean(t *testing.T) {
	var file strings.Builder
	var sites trace.Sites
	writer := trace.NewWriter(&file, trace.Header{Chip: trace.Chips()[0]}, &sites)
	writer.Launch(trace.Launch{Kernel: "k", Blocks: 1, Threads: 1})
	writer.Event(&trace.Event{Op: trace.Store, Mask: 1, Size: 4, Site: sites.Push(0, trace.Frame{Function: "f"})})
	writer.Event(&trace.Event{Op: trace.Exit, Mask: 1})
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	whole := strings.TrimSpace(file.String())
	for length := range len(whole) + 1 {
		r, err := analyze(whole[:length], hb.Options{})
		if clean := err == nil && r.Verdict == report.Clean; clean != (length == len(whole)) {
			t.Errorf("got %+v, %v for:\n%s", r, err, whole[:length])
		}
	}
	if r, err := analyze(header, hb.Options{}); err != nil || r.Verdict != report.Incomplete {
		t.Errorf("a header alone gives %+v, %v", r, err)
	}
}

func FuzzAnalyze(f *testing.F) {
	f.Add(handWritten)
	f.Add(header + `{"op":"site","id":1,"function":"f","runtime":true}
{"op":"fault","detail":{"kind":"trap","parties":[{"op":"call","mask":"0x1","site":1}]}}
{"op":"blame","detail":{"site":1,"origin":"runtime"}}
{"op":"free","addr":0,"size":64}
{"op":"load","addr":0,"stride":4,"row":16,"rowskip":960,"site":1}
{"op":"incomplete","reason":"r"}
{"op":"end"}`)
	for _, rule := range rules {
		target, _, _ := strings.Cut(choice.ReplaceAllString(cmp.Or(rule.target, "gfx90a"), "$1"), " ")
		f.Add(expand(target, choice.ReplaceAllString(rule.trace, "$1")))
	}
	f.Fuzz(func(t *testing.T, text string) {
		r, err := analyze(text, hb.Options{Strict: len(text)%2 == 0})
		var refusal *trace.LineError
		if err != nil && !errors.As(err, &refusal) {
			t.Fatalf("an error without a place: %v", err)
		}
		if err == nil {
			// Nothing that a fuzzed trace names is read from the disk.
			r.Sources = func(string) []byte { return []byte{} }
			if err := errors.Join(r.WriteText(io.Discard), r.WriteJSON(io.Discard), r.WriteSARIF(io.Discard), r.WriteJUnit(io.Discard)); err != nil {
				t.Fatal(err)
			}
		}
	})
}
