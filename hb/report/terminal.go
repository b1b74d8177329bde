package report

import (
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
)

const textWidth = 100

// A ColourTerminal is a destination on which text reports use colour.
type ColourTerminal struct{ io.Writer }

// A style is the parameters of an ANSI colour sequence.
type style string

const (
	plain   style = ""
	bold    style = "1"
	faint   style = "2"
	alarm   style = "1;31"
	good    style = "1;32"
	caution style = "1;33"
	margin  style = "1;34"
)

// A span is a part of a line in one style.
type span struct {
	style style
	text  string
}

// A textWriter gathers a text report. All text goes through spans, which makes it safe for a terminal.
type textWriter struct {
	strings.Builder
	sources sourceFiles
	colour  bool
}

func newTextWriter(embedded func(name string) []byte) *textWriter {
	return &textWriter{sources: sourceFiles{embedded, map[string][]string{}}}
}

// writeText renders a text in the way that suits its destination, and writes it at once.
func writeText(w io.Writer, embedded func(name string) []byte, render func(*textWriter)) error {
	t := newTextWriter(embedded)
	_, t.colour = w.(ColourTerminal)
	render(t)
	_, err := io.WriteString(w, t.String())
	return err
}

// Printable replaces the characters with which a name or a source line could steer a terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\t' || unicode.Is(unicode.Bidi_Control, r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// spans writes one line.
func (t *textWriter) spans(parts ...span) {
	for _, part := range parts {
		if t.colour && part.style != plain {
			t.WriteString("\x1b[" + string(part.style) + "m" + Printable(part.text) + "\x1b[0m")
		} else {
			t.WriteString(Printable(part.text))
		}
	}
	t.WriteByte('\n')
}

func (t *textWriter) line(text string) { t.spans(span{plain, text}) }

func (t *textWriter) lines(indent, text string) {
	for line := range strings.Lines(text) {
		t.line(indent + strings.TrimRight(line, " \r\n"))
	}
}

// paragraph wraps a text beside its label. Code between backquotes stays on one line.
func (t *textWriter) paragraph(labelStyle style, label, text string) {
	if text == "" {
		return
	}
	head, body := span{labelStyle, "  " + label + ":"}, ""
	for _, word := range unbreakable().FindAllString(text, -1) {
		if body != "" && len(head.text)+utf8.RuneCountInString(body+" "+word) > textWidth {
			t.spans(head, span{plain, body})
			head, body = span{plain, strings.Repeat(" ", len(head.text))}, ""
		}
		body += " " + word
	}
	t.spans(head, span{plain, body})
}

var unbreakable = lazyregexp.Regexp("(`[^`]*`|\\S)+")
