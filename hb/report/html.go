package report

// The page is fixed markup, style and script around one JSON document. The script
// builds elements from that and sets only their text, so no name can become markup.

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/wavesan/wavesan/hb/trace"
)

var (
	//go:embed page/page.css
	pageStyle string
	//go:embed page/diagram.js
	diagramScript string
	//go:embed page/coverage.js
	coverageScript string
	//go:embed page/page.js
	pageScript string
)

const pageMarkup = `<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src %s; script-src %s">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>wavesan</title>
<link rel="icon" href="data:,">
<style>%s</style>
<body>
<noscript>This report needs JavaScript.</noscript>
<script type="application/json" id="report">%s</script>
<script>%s</script>
</html>
`

const (
	// excerptLines is how many lines the page quotes on each side of a frame's.
	excerptLines = 7
	excerptWidth = 240
)

type page struct {
	Verdict  string         `json:"verdict"`
	Summary  string         `json:"summary"`
	Remarks  []pageRemark   `json:"remarks,omitempty"`
	Findings []pageFinding  `json:"findings,omitempty"`
	Targets  []string       `json:"targets,omitempty"`
	Outcomes []pageOutcome  `json:"outcomes,omitempty"`
	Coverage []pageCoverage `json:"coverage,omitempty"`
	// Defects holds each unexpected finding of a gate once.
	Defects []pageDefect `json:"defects,omitempty"`
	// Sources holds the quoted lines, by file and number.
	Sources map[string]map[int]string `json:"sources"`
	// Stacks holds the stacks of all nodes, most of which many diagrams share.
	Stacks  []trace.Stack `json:"stacks"`
	Excerpt int           `json:"excerpt"`

	files sourceFiles
	paths shortPaths
	// stackIndices is by the address of a stack's first frame, and nil for an empty stack.
	stackIndices map[*trace.Frame]int
}

type pageRemark struct {
	Label string `json:"label"`
	Text  string `json:"text"`
}

// A pageFinding leaves out the stacks and submissions of the accesses, which its diagram has too.
type pageFinding struct {
	Finding
	Title   string      `json:"title"`
	Diagram pageDiagram `json:"diagram"`
}

type pageDiagram struct {
	*Diagram
	Nodes []pageNode `json:"nodes"`
}

type pageNode struct {
	*Node
	// Stack is an index into the page's Stacks.
	Stack int `json:"stack"`
	// Before has the first letter of the precedence of each node, or a space. The maps would take most of the time to encode.
	Before string `json:"before,omitempty"`
}

func encodePrecedences(before map[int]Precedence, nodeCount int) string {
	letters := bytes.Repeat([]byte(" "), nodeCount)
	for i, precedence := range before {
		letters[i] = precedence[0]
	}
	return string(bytes.TrimRight(letters, " "))
}

type pageOutcome struct {
	*Outcome
	Cell     string        `json:"cell"`
	Findings []pageFinding `json:"findings"`
}

type pageDefect struct {
	Finding   pageFinding `json:"finding"`
	Scenarios string      `json:"scenarios"`
	// EntryPoints lists those of the runtime that the finding points at.
	EntryPoints []string `json:"entry_points,omitempty"`
}

type pageCoverage struct {
	*Coverage
	Operations []pageOperation `json:"operations"`
}

type pageOperation struct {
	*RuntimeOperation
	// Stack is complete, and has the page's file names.
	Stack trace.Stack `json:"stack"`
}

func newPage(verdict, summary string, embedded func(name string) []byte) *page {
	return &page{
		Verdict: verdict, Summary: summary, Sources: map[string]map[int]string{}, Excerpt: excerptLines,
		files: sourceFiles{embedded, map[string][]string{}}, paths: shortPaths{}, stackIndices: map[*trace.Frame]int{},
	}
}

func (p *page) remark(label string, texts ...string) {
	for _, text := range texts {
		p.Remarks = append(p.Remarks, pageRemark{label, text})
	}
}

// quote adds the source around each frame, and returns the stack as the page names it.
func (p *page) quote(stack trace.Stack) trace.Stack {
	stack = withoutOutlining(withoutInnerWorkings(stack))
	return p.quoteFrames(stack[:min(len(stack), maxFrames)])
}

// quoteFrames is quote for a stack that keeps all its frames.
func (p *page) quoteFrames(stack trace.Stack) trace.Stack {
	stack = append(trace.Stack{}, stack...)
	for i, frame := range stack {
		name := p.paths.get(frame.File)
		if stack[i].File = name; p.files.line(frame) == "" {
			continue
		}
		if p.Sources[name] == nil {
			p.Sources[name] = map[int]string{}
		}
		lines := p.files.lines[frame.File]
		if lines[len(lines)-1] == "" { // what follows the last line's end
			lines = lines[:len(lines)-1]
		}
		for n := max(1, frame.Line-excerptLines); n <= min(len(lines), frame.Line+excerptLines); n++ {
			if _, isQuoted := p.Sources[name][n]; isQuoted {
				continue
			}
			p.Sources[name][n] = fmt.Sprintf("%.*s", excerptWidth, Printable(strings.TrimRight(lines[n-1], " \r")))
		}
	}
	return stack
}

// addStack returns the index of a stack in p.Stacks.
func (p *page) addStack(stack trace.Stack) int {
	var first *trace.Frame
	if len(stack) > 0 {
		first = &stack[0]
	}
	index, isKnown := p.stackIndices[first]
	if !isKnown {
		index, p.Stacks = len(p.Stacks), append(p.Stacks, p.quote(stack))
		p.stackIndices[first] = index
	}
	return index
}

func (p *page) present(findings []Finding) []pageFinding {
	all := []pageFinding{}
	for _, f := range findings {
		d := pageDiagram{f.diagram(), []pageNode{}}
		for i := range d.Diagram.Nodes {
			node := &d.Diagram.Nodes[i]
			d.Nodes = append(d.Nodes, pageNode{node, p.addStack(node.Stack), encodePrecedences(node.Before, len(d.Diagram.Nodes))})
		}
		f.Accesses = slices.Clone(f.Accesses)
		for i := range f.Accesses {
			f.Accesses[i].Stack, f.Accesses[i].Submission = nil, nil
		}
		all = append(all, pageFinding{f, f.title(), d})
	}
	return all
}

// allowance lets a page run the one style or script that has this text.
func allowance(text string) string {
	hash := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(hash[:]) + "'"
}

func (p *page) write(w io.Writer) error {
	data, err := json.Marshal(p) // which escapes <, so nothing in it can end its element
	if err != nil {
		return err
	}
	script := diagramScript + coverageScript + pageScript
	_, err = fmt.Fprintf(w, pageMarkup, allowance(pageStyle), allowance(script), pageStyle, data, script)
	return err
}

// WriteHTML writes the report as a page that needs no other file.
func (r *Report) WriteHTML(w io.Writer) error {
	p := newPage(r.Verdict, r.summary(), r.Sources)
	for _, gap := range r.Gaps {
		p.remark("incomplete", gap.Reason)
	}
	if r.ProgramFailure != "" {
		p.remark("failed", "the program "+r.ProgramFailure)
	}
	p.remark("note", r.Notes...)
	p.remark("unused suppression", r.UnusedSuppressions...)
	p.Findings = p.present(slices.Concat(r.Findings, r.Accepted))
	return p.write(w)
}

// WriteHTML writes the table of scenarios by target as a page that needs no other file.
func (g *Gate) WriteHTML(w io.Writer) error {
	p := newPage(g.Verdict, g.summary(), g.Sources)
	p.remark("unused suppression", g.UnusedSuppressions...)
	p.Targets = g.targets()
	for _, o := range g.Scenarios {
		p.Outcomes = append(p.Outcomes, pageOutcome{o, o.cell(), p.present(slices.Concat(o.Findings, o.Accepted))})
	}
	for _, d := range g.listDefects() {
		p.Defects = append(p.Defects, pageDefect{p.present([]Finding{*d.example})[0], describeOutcomes(d.outcomes), d.example.listEntryPoints()})
	}
	for _, c := range g.Coverage {
		operations := []pageOperation{}
		for _, o := range c.Operations {
			operations = append(operations, pageOperation{o, p.quoteFrames(o.Stack)})
		}
		p.Coverage = append(p.Coverage, pageCoverage{c, operations})
	}
	return p.write(w)
}
