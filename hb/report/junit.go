package report

import (
	"cmp"
	"encoding/xml"
	"io"
	"slices"
	"strings"
)

type junitSuite struct {
	XMLName  xml.Name    `xml:"testsuite"`
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Skipped  int         `xml:"skipped,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string       `xml:"name,attr"`
	Class   string       `xml:"classname,attr"`
	Seconds float64      `xml:"time,attr"`
	Failure *junitDetail `xml:"failure"`
	Error   *junitDetail `xml:"error"`
	Skipped *junitDetail `xml:"skipped"`
}

type junitDetail struct {
	Message string `xml:"message,attr"`
	// Type is the highest severity among the findings.
	Type Severity `xml:"type,attr,omitempty"`
	Text string   `xml:",chardata"`
}

// WriteJUnit writes one test case for each scenario and target.
func (g *Gate) WriteJUnit(w io.Writer) error {
	suite := junitSuite{
		Name: "wavesan", Tests: len(g.Scenarios), Failures: g.Count(Failed), Errors: g.Count(Unfinished),
		Skipped: g.Count(Skipped) + g.Count(FailedAsExpected),
	}
	t := newTextWriter(g.Sources) // one for all, so that each source file is read once
	for _, o := range g.Scenarios {
		t.Reset()
		t.lines("", o.Detail)
		for i := range o.Unexpected {
			t.finding(&o.Unexpected[i])
		}
		message, _, _ := strings.Cut(o.Detail, "\n")
		test, detail := junitCase{Name: o.Name, Class: o.Target, Seconds: float64(o.Elapsed.Milliseconds()) / 1000}, &junitDetail{Message: message, Text: t.String()}
		if len(o.Unexpected) > 0 {
			detail.Type = cmp.Or(slices.MinFunc(o.Unexpected, compareSeverities).Severity, Error)
		}
		switch o.Status {
		case Failed:
			test.Failure = detail
		case Unfinished:
			test.Error = detail
		case Skipped, FailedAsExpected:
			test.Skipped = detail
		}
		suite.Cases = append(suite.Cases, test)
	}
	data, err := xml.MarshalIndent(struct {
		XMLName xml.Name   `xml:"testsuites"`
		Suite   junitSuite `xml:"testsuite"`
	}{Suite: suite}, "", "  ")
	if err == nil {
		_, err = io.WriteString(w, xml.Header+string(data)+"\n")
	}
	return err
}

// WriteJUnit writes one test case for each finding and gap, or one that passes.
func (r *Report) WriteJUnit(w io.Writer) error {
	g := &Gate{Sources: r.Sources}
	add := func(name, status, detail string, findings ...Finding) {
		g.Scenarios = append(g.Scenarios, &Outcome{Name: name, Target: r.Target, Status: status, Detail: detail, Unexpected: findings})
	}
	for _, f := range r.Findings {
		add(f.Kind+" "+f.ID, Failed, f.title(), f)
	}
	for _, f := range r.Accepted {
		add(f.Kind+" "+f.ID, Skipped, f.Accepted, f)
	}
	for _, gap := range r.Gaps {
		add(Incomplete, Unfinished, gap.Reason)
	}
	if r.ProgramFailure != "" {
		add(Program, Unfinished, "the program "+r.ProgramFailure)
	}
	if g.Scenarios == nil {
		add(Clean, Passed, "")
	}
	return g.WriteJUnit(w)
}
