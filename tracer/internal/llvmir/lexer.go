package llvmir

import (
	"encoding/hex"
	"fmt"
	"iter"
	"strconv"
	"strings"
)

// A SyntaxError reports malformed IR.
type SyntaxError struct {
	Path         string
	Line, Column int
	Message      string
}

func (e *SyntaxError) Error() string {
	return fmt.Sprintf("%s:%d:%d: malformed IR: %s", e.Path, e.Line, e.Column, e.Message)
}

type tokenKind uint8

const (
	tokEnd    tokenKind = iota
	tokWord             // keywords and numbers
	tokLocal            // %name
	tokGlobal           // @name
	tokMeta             // !name, or a bare !
	tokHash             // #name
	tokString
	tokLabel // name:
	tokPunct
)

type token struct {
	kind       tokenKind
	text       string // without sigil or quotes
	start      int
	line       int
	startsLine bool
}

// A lexer is a position in the source, so copying one saves that position.
// It reports errors by panicking with a *SyntaxError, which Parse recovers.
type lexer struct {
	src  string
	pos  int
	line int
	tok  token
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

var isNameByte = func() (table [256]bool) {
	for _, c := range []byte("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789$._-+") {
		table[c] = true
	}
	return table
}()

var sigils = [256]tokenKind{'%': tokLocal, '@': tokGlobal, '!': tokMeta, '#': tokHash}

func (l *lexer) next() {
	first, before := l.pos == 0, l.line
	l.skipSpace()
	l.tok = token{start: l.pos, line: l.line, startsLine: first || l.line != before}
	if l.pos == len(l.src) {
		return
	}
	switch c := l.src[l.pos]; {
	case sigils[c] != tokEnd:
		l.pos++
		l.tok.kind, l.tok.text = sigils[c], l.scanName()
	case c == '"' || isNameByte[c]:
		l.tok.kind, l.tok.text = tokWord, l.scanName()
		if c == '"' {
			l.tok.kind = tokString
		}
		if l.pos < len(l.src) && l.src[l.pos] == ':' {
			l.pos++
			l.tok.kind = tokLabel
		}
	default:
		l.pos++
		l.tok.kind, l.tok.text = tokPunct, l.src[l.pos-1:l.pos]
	}
}

func (l *lexer) skipSpace() {
	for l.pos < len(l.src) {
		switch l.src[l.pos] {
		case ';':
			l.pos = l.lineEnd()
			continue
		case '/': // LLVM 23 explains some arguments of intrinsics in block comments
			rest, isComment := strings.CutPrefix(l.src[l.pos:], "/*")
			comment, _, isClosed := strings.Cut(rest, "*/")
			if !isComment || !isClosed {
				return
			}
			l.pos, l.line = l.pos+len("/**/")+len(comment), l.line+strings.Count(comment, "\n")
			continue
		case '\n':
			l.line++
		case ' ', '\t', '\r':
		default:
			return
		}
		l.pos++
	}
}

func (l *lexer) lineEnd() int {
	if n := strings.IndexByte(l.src[l.pos:], '\n'); n >= 0 {
		return l.pos + n
	}
	return len(l.src)
}

func (l *lexer) scanName() string {
	start := l.pos
	if start < len(l.src) && l.src[start] == '"' {
		n := strings.IndexAny(l.src[start+1:], "\"\n")
		if n < 0 || l.src[start+1+n] != '"' {
			l.fail("the string has no closing quote")
		}
		l.pos += n + 2
		return unescape(l.src[start+1 : l.pos-1])
	}
	for l.pos < len(l.src) && isNameByte[l.src[l.pos]] {
		l.pos++
	}
	return l.src[start:l.pos]
}

func unescape(s string) string {
	if !strings.Contains(s, `\`) {
		return s
	}
	out := make([]byte, 0, len(s))
	for i := 0; i < len(s); i++ {
		if s[i] == '\\' && i+2 < len(s) {
			if longer, err := hex.AppendDecode(out, []byte(s[i+1:i+3])); err == nil {
				out, i = longer, i+2
				continue
			}
		}
		out = append(out, s[i])
		if strings.HasPrefix(s[i:], `\\`) {
			i++
		}
	}
	return string(out)
}

// skipLine moves to the first token of the next line.
func (l *lexer) skipLine() {
	l.pos = l.lineEnd()
	l.next()
}

func (l *lexer) take() token {
	tok := l.tok
	l.next()
	return tok
}

func (l *lexer) peek() token {
	ahead := *l
	ahead.next()
	return ahead.tok
}

func (l *lexer) at(text string) bool {
	return l.tok.text == text && (l.tok.kind == tokWord || l.tok.kind == tokPunct)
}

func (l *lexer) onSameLine() bool { return !l.tok.startsLine && l.tok.kind != tokEnd }

func (l *lexer) accept(text string) bool {
	if !l.at(text) {
		return false
	}
	l.next()
	return true
}

func (l *lexer) expect(text string) {
	if !l.accept(text) {
		l.unexpected(strconv.Quote(text))
	}
}

func (l *lexer) expectKind(kind tokenKind, what string) string {
	if l.tok.kind != kind {
		l.unexpected(what)
	}
	return l.take().text
}

func (l *lexer) parseCount() uint64 {
	n, err := strconv.ParseUint(l.tok.text, 10, 63)
	if err != nil || l.tok.kind != tokWord {
		l.unexpected("a number")
	}
	l.next()
	return n
}

// list yields once for each comma-separated item, and then consumes closer.
func (l *lexer) list(closer string) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := 0; !l.accept(closer); i++ {
			if i > 0 {
				l.expect(",")
			}
			if !yield(i) {
				return
			}
		}
	}
}

// skipItem skips one token, or one bracketed group.
func (l *lexer) skipItem() {
	for depth := 0; ; {
		switch {
		case l.tok.kind == tokEnd:
			l.unexpected("more input")
		case l.at("(") || l.at("{") || l.at("["):
			depth++
		case l.at(")") || l.at("}") || l.at("]"):
			depth--
		}
		if l.next(); depth <= 0 {
			return
		}
	}
}

// skipAttribute skips a word and its parenthesised arguments.
func (l *lexer) skipAttribute() {
	if l.next(); l.at("(") {
		l.skipItem()
	}
}

func (l *lexer) unexpected(want string) {
	if l.tok.kind == tokEnd {
		l.fail("expected %s, but the file ends here", want)
	}
	l.fail("expected %s, found %.40q", want, l.src[l.tok.start:l.pos])
}

func (l *lexer) fail(format string, args ...any) {
	column := l.tok.start - strings.LastIndexByte(l.src[:l.tok.start], '\n')
	panic(&SyntaxError{Line: l.tok.line, Column: column, Message: fmt.Sprintf(format, args...)})
}

func failAt(line int, format string, args ...any) {
	panic(&SyntaxError{Line: line, Column: 1, Message: fmt.Sprintf(format, args...)})
}
