package diagram_test

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"html"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/gonum/graph/formats/dot"
	"gonum.org/v1/gonum/graph/formats/dot/ast"

	"github.com/wavesan/wavesan/hb/diagram"
	"github.com/wavesan/wavesan/hb/report"
)

// markup means something in HTML, XML, Graphviz, Markdown and JSON.
const (
	markup     = `</script><!--<img src=x onerror=alert(1)><u>"];x->y[a="\N&amp;[a](b)]]>%s'\`
	markupFile = `<u>"a b#?%41&lt;.c>`
)

// drawMarkup returns a race whose variable, file and source line are markup.
func drawMarkup(t *testing.T) (*report.Report, *diagram.Recording) {
	r, recording := drawTrace(t, fmt.Sprintf(`{"wavesan": 1, "target": "gfx90a", "blocks": 1, "threads": 64}
		{"op": "object", "name": %q, "addr": 0, "size": 4}
		{"op": "store", "addr": 0, "loc": %q}`, markup, markupFile+":1"))
	r.Sources = func(string) []byte { return []byte(markup) }
	return r, recording
}

// labelsOf returns the text that Graphviz would show for each node, and the number of edges.
func labelsOf(t *testing.T, statements []ast.Stmt) (labels []string, edges int) {
	for _, statement := range statements {
		switch s := statement.(type) {
		case *ast.EdgeStmt:
			edges++
		case *ast.NodeStmt:
			text, err := strconv.Unquote(s.Attrs[slices.IndexFunc(s.Attrs, func(a *ast.Attr) bool { return a.Key == "label" })].Val)
			must(t, err)
			labels = append(labels, html.UnescapeString(text))
		}
	}
	return labels, edges
}

// TestMarkupStaysText reads each format back. TestPage does that for HTML.
func TestMarkupStaysText(t *testing.T) {
	r, recording := drawMarkup(t)
	expect := func(format, got string, wanted ...string) {
		for _, want := range wanted {
			if !strings.Contains(got, want) {
				t.Errorf("%s has %q, which lacks %q", format, got, want)
			}
		}
	}

	var read report.Report
	must(t, json.Unmarshal(render(t, r.WriteJSON), &read))
	expect("json", read.Findings[0].Object+read.Findings[0].Cause().Top().File, markup+markupFile)

	var junit struct {
		Failure string `xml:"testsuite>testcase>failure"`
	}
	must(t, xml.Unmarshal(render(t, r.WriteJUnit), &junit))
	expect("junit", junit.Failure, markup, markupFile)

	var sarif struct {
		Runs []struct {
			Results []struct {
				Message   struct{ Text string }
				Locations []struct {
					PhysicalLocation struct{ ArtifactLocation struct{ URI string } }
				}
			}
		}
	}
	must(t, json.Unmarshal(render(t, r.WriteSARIF), &sarif))
	result := sarif.Runs[0].Results[0]
	uri, err := url.Parse(result.Locations[0].PhysicalLocation.ArtifactLocation.URI)
	must(t, err)
	expect("sarif", uri.Path+result.Message.Text, markupFile, strings.ReplaceAll(markup, "](", `\](`))

	graph, err := dot.ParseBytes(render(t, r.WriteDOT))
	must(t, err)
	labels, edges := labelsOf(t, graph.Graphs[0].Stmts)
	if len(labels) != 2 || edges != 1 {
		t.Fatalf("dot has the nodes %q and %d edges, want two accesses and their race", labels, edges)
	}
	expect("dot", labels[0], markup, markupFile)

	events := exportPerfetto(t, r, recording)
	store := events[slices.IndexFunc(events, func(e perfettoEvent) bool { return e.Ph == "X" })]
	expect("perfetto", store.Name+store.Args.At, markup+markupFile)
}
