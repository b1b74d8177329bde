package hb_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/wavesan/wavesan/hb"
	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/trace"
)

// expand turns a short trace into JSON Lines. Lines end at ";" or a newline, and
// each gets the place "t:N" unless it has one. "A", "B" and "C" are lane 0 of
// waves 0 to 2 of block 0, and "X" and "Y" lane 0 of blocks 1 and 2. "data" and "shared" are plain
// words in global memory and LDS, and "flag", "flag2" and "sflag" are others.
// "all barrier" stands for a line for each wave of block 0.
func expand(target, short string) string {
	words := map[string]string{
		"A": `"mask":"1"`, "B": `"wave":1,"mask":"1"`, "C": `"wave":2,"mask":"1"`, "X": `"block":1,"mask":"1"`, "Y": `"block":2,"mask":"1"`,
		"data": `"addr":0`, "flag": `"addr":64`, "flag2": `"addr":68`, "shared": `"space":"lds","addr":0`, "sflag": `"space":"lds","addr":64`,
	}
	for _, order := range []string{"relaxed", "acquire", "release", "acq_rel", "seq_cst"} {
		words[order] = `"order":"` + order + `"`
	}
	for _, op := range []string{"load", "store", "rmw", "fence", "barrier", "wave-barrier", "exit"} {
		words[op] = `"op":"` + op + `"`
	}
	chip, _ := trace.FindChip(target)
	text := fmt.Sprintf(`{"wavesan":1,"target":%q,"blocks":3,"threads":%d}`+"\n", target, 3*chip.WaveSize)
	lines := strings.FieldsFunc(short, func(r rune) bool { return r == ';' || r == '\n' })
	for n, line := range lines {
		var fields []string
		for word := range strings.FieldsSeq(line) {
			key, value, hasValue := strings.Cut(word, "=")
			_, err := strconv.Atoi(value)
			switch {
			case word == "all":
			case words[word] != "":
				fields = append(fields, words[word])
			case !hasValue:
				fields = append(fields, fmt.Sprintf("%q:true", key))
			case err == nil && key != "mask" || value[0] == '[':
				fields = append(fields, fmt.Sprintf("%q:%s", key, value))
			default:
				fields = append(fields, fmt.Sprintf("%q:%q", key, value))
			}
		}
		if len(fields) == 0 {
			continue
		}
		if !strings.Contains(line, "loc=") && !strings.Contains(line, "op=") {
			fields = append(fields, fmt.Sprintf(`"loc":"t:%d"`, n+1))
		}
		object := "{" + strings.Join(fields, ",")
		if strings.HasPrefix(strings.TrimSpace(line), "all ") {
			text += object + `,"wave":0}` + "\n" + object + `,"wave":1}` + "\n" + object + `,"wave":2}` + "\n"
		} else {
			text += object + "}\n"
		}
	}
	return text
}

func analyze(text string, options hb.Options) (*report.Report, error) {
	reader, err := trace.NewReader(strings.NewReader(text), "t.jsonl", "")
	if err != nil {
		return nil, err
	}
	return hb.Analyze(reader, options)
}

// check analyses a short trace. The target may end in " strict".
func check(t *testing.T, target, short string) *report.Report {
	t.Helper()
	target, strict := strings.CutSuffix(target, " strict")
	r, err := analyze(expand(target, short), hb.Options{Strict: strict})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// summary gives each finding's kind, with its weak link or what it lost.
func summary(r *report.Report) string {
	var all []string
	for _, f := range r.Findings {
		text := f.Kind
		if e := f.Edge; e != nil {
			text += fmt.Sprintf(" at %d: %s has %s, needs %s", e.Stack.Top().Line, e.Op, e.Has, e.Needs)
		}
		if f.Lost != nil {
			text += fmt.Sprint(" of ", *f.Lost)
		}
		all = append(all, text)
	}
	if all == nil {
		return r.Verdict
	}
	return strings.Join(all, " + ")
}
