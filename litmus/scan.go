package litmus

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
)

type token struct {
	text string
	line int
}

// A syntaxError ends parsing, by a panic that Parse recovers.
type syntaxError struct {
	line    int
	message string
}

var tokenPattern = lazyregexp.Regexp(`(?s)\(\*.*?\*\)|"[^"]*"|<<.*?>>|//[^\n]*|[\w.-]+|/\\|\\/|[=!<>]=|\S`)

type scanner struct {
	tokens []token
	// last is the line of the token taken last.
	last int
}

// scan drops comments and descriptions.
func scan(text string, line int) (tokens []token) {
	done := 0
	for _, at := range tokenPattern().FindAllStringIndex(text, -1) {
		line, done = line+strings.Count(text[done:at[0]], "\n"), at[0]
		if word := text[at[0]:at[1]]; !isComment(word) {
			tokens = append(tokens, token{word, line})
		}
	}
	return tokens
}

// isComment is false for a lone quotation mark, which opened nothing.
func isComment(word string) bool {
	return len(word) > 1 && (word[0] == '"' || word[:2] == "(*" || word[:2] == "<<" || word[:2] == "//")
}

func (s *scanner) fail(message string) { panic(syntaxError{s.last, message}) }

// peek returns a coming token in lower case, or "" past the end.
func (s *scanner) peek(distance int) string {
	if distance >= len(s.tokens) {
		return ""
	}
	return strings.ToLower(s.tokens[distance].text)
}

func (s *scanner) next() (text string) {
	if len(s.tokens) > 0 {
		text, s.last, s.tokens = s.tokens[0].text, s.tokens[0].line, s.tokens[1:]
	}
	return text
}

func (s *scanner) accept(word string) bool {
	found := s.peek(0) == word
	if found {
		s.next()
	}
	return found
}

func (s *scanner) unexpected(got, want string) {
	if got == "" {
		s.fail("expected " + want + ", but the file ends")
	}
	s.fail(fmt.Sprintf("expected %s, not %.40q", want, got))
}

func (s *scanner) expect(word string) {
	if !s.accept(word) {
		s.unexpected(s.next(), strconv.Quote(word))
	}
}

func parseNumber(text string) (int64, bool) {
	base := 10
	if strings.Contains(strings.ToLower(text), "0x") {
		base = 0
	}
	n, err := strconv.ParseInt(text, base, 64)
	return n, err == nil
}

func (s *scanner) number() int64 {
	text := s.next()
	n, ok := parseNumber(text)
	if !ok {
		s.unexpected(text, "a number")
	}
	return n
}

var namePattern = lazyregexp.Regexp(`^[A-Za-z_]\w*$`)

func (s *scanner) name(what string) string {
	text := s.next()
	if !namePattern().MatchString(text) {
		s.unexpected(text, what)
	}
	return text
}
