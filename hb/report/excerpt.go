package report

// Excerpts of source, with carets under what a location points at.
//
// Debug info gives a column and no extent, so the extent is guessed from the line's text.

import (
	"bytes"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
	"github.com/wavesan/wavesan/hb/trace"
)

const (
	// maxSourceBytes bounds what a file name in a trace can make us read.
	maxSourceBytes = 16 << 20
	// A line of more than maxExcerpt bytes is cut, from excerptLead bytes before its carets.
	maxExcerpt  = 120
	excerptLead = 40
)

// sourceFiles reads each file once.
type sourceFiles struct {
	// embedded, if not nil, gives the files that are not on disk.
	embedded func(name string) []byte
	lines    map[string][]string
}

// line returns a frame's line as it is in the file, or "".
func (s *sourceFiles) line(f trace.Frame) string {
	lines, ok := s.lines[f.File]
	if !ok {
		var text []byte
		if s.embedded != nil {
			text = s.embedded(f.File)
		}
		if info, err := os.Stat(f.File); text == nil && err == nil && info.Mode().IsRegular() && info.Size() <= maxSourceBytes {
			text, _ = os.ReadFile(f.File) // the quotation is optional
		}
		lines = strings.Split(string(text), "\n")
		s.lines[f.File] = lines
	}
	if f.Line < 1 || f.Line > len(lines) {
		return ""
	}
	return lines[f.Line-1]
}

// An excerpt is a line without its indentation. The bytes from start to end get carets.
type excerpt struct {
	text       string
	start, end int
}

func (s *sourceFiles) excerpt(f trace.Frame) excerpt {
	line := s.line(f)
	text := strings.TrimLeftFunc(string(bytes.TrimPrefix([]byte(line), byteOrderMark)), unicode.IsSpace)
	at := max(f.Column-1-(len(line)-len(text)), 0) // a column counts bytes, a byte-order mark included
	e := excerpt{text: strings.ReplaceAll(strings.TrimSpace(text), "\t", " ")}
	switch {
	case f.Column <= 0 || at >= len(e.text):
	case e.text[0] == '#' || e.text[0] == '!' && LanguageOfFile(f.File) == Fortran:
		e.end = len(e.text) // a directive
	case LanguageOfFile(f.File) == Fortran:
		e.start, e.end = at, len(e.text) // flang places only whole statements
	default:
		e.start, e.end = expressionAt(e.text, at)
	}
	return e.shortened()
}

func (e excerpt) shortened() excerpt {
	const cut = "..."
	if from := runeStart(e.text, max(e.start-excerptLead, 0)); len(e.text) > maxExcerpt && from > 0 {
		e = excerpt{cut + e.text[from:], e.start - from + len(cut), e.end - from + len(cut)}
	}
	if len(e.text) > maxExcerpt {
		to := runeStart(e.text, maxExcerpt)
		e = excerpt{e.text[:to] + cut, min(e.start, to), min(e.end, to)}
	}
	return e
}

// runeStart moves an index back to the start of its character.
func runeStart(text string, i int) int {
	for stop := max(i-utf8.UTFMax+1, 0); i > stop && !utf8.RuneStart(text[i]); {
		i--
	}
	return i
}

// carets returns the line to put under the text, or "".
func (e excerpt) carets() string {
	if e.start == e.end {
		return ""
	}
	return strings.Repeat(" ", columns(e.text[:e.start])) + strings.Repeat("^", columns(e.text[e.start:e.end]))
}

// columns returns the width of a text on a terminal.
func columns(text string) (n int) {
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.Is(unicode.Mn, r):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			n += 2
		default:
			n++
		}
	}
	return n
}

var writingOperator = lazyregexp.Regexp(`^(\+\+|--|(<<|>>|[-+*/%&|^])?=)`)

// expressionAt returns the extent of the C expression at an index. Clang places
// a store at its operator, and a load at its operand's start or last member.
func expressionAt(text string, at int) (start, end int) {
	operator := writingOperator().FindString(text[at:])
	if operator == "" {
		if start, end = at, max(operandEnd(text, at), at+1); isNameByte(text[at]) {
			start = operandStart(text, at)
		}
		return start, end
	}
	if end = at + len(operator); !strings.HasSuffix(operator, "=") && operandEnd(text, end) > end {
		return at, operandEnd(text, end) // as in ++count
	}
	start = operandStart(text, len(strings.TrimRight(text[:at], " ")))
	return len(strings.TrimRight(text[:start], "*")), end
}

func isNameByte(b byte) bool {
	return b == '_' || b >= utf8.RuneSelf || unicode.IsLetter(rune(b)) || unicode.IsDigit(rune(b))
}

// joiner returns the length of the member operator that the text has by the given test, or 0.
func joiner(text string, has func(text, operator string) bool) int {
	for _, operator := range []string{".", "->", "::"} {
		if has(text, operator) {
			return len(operator)
		}
	}
	return 0
}

// operandEnd skips forwards over names, members and brackets.
func operandEnd(text string, i int) int {
	i = len(text) - len(strings.TrimLeft(text[i:], "*&"))
	for depth := 0; i < len(text); i++ {
		switch b, join := text[i], joiner(text[i:], strings.HasPrefix); {
		case b == '[' || b == '(':
			depth++
		case depth > 0 && (b == ']' || b == ')'):
			depth--
		case join > 0:
			i += join - 1
		case depth == 0 && !isNameByte(b):
			return i
		}
	}
	return i
}

// operandStart skips backwards over the same.
func operandStart(text string, i int) int {
	for depth := 0; i > 0; i-- {
		switch b, join := text[i-1], joiner(text[:i], strings.HasSuffix); {
		case b == ']' || b == ')':
			depth++
		case depth > 0 && (b == '[' || b == '('):
			depth--
		case join > 0:
			i -= join - 1
		case depth == 0 && !isNameByte(b):
			return i
		}
	}
	return i
}
