package toolchain

// Finding the operands of __has_include and __has_embed. A dependency file omits those that were not found.
//
// Source: C23, 6.10.2 (conditional inclusion).
// Invariant: each use either has a literal operand, which is returned, or makes the result unknown.
// Limit: an operator that token pasting puts together is not seen.

import (
	"regexp"
	"slices"
	"strings"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
)

var (
	lineSplice    = lazyregexp.Regexp(`\\[ \t]*\r?\n`)
	probeOperator = lazyregexp.Regexp(`__has_(?:include(?:_next)?|embed)\b(?:\s*\(\s*(?:"([^"\n]*)"|<([^>\n]*)>))?`)
	// testOfOperator matches the text before a use that only asks whether the operator exists, or replaces it.
	testOfOperator = lazyregexp.Regexp(`(?:\bdefined\s*\(?|\b(?:(?:el)?ifn?def|undef|define))\s*$`)
	macroHead      = lazyregexp.Regexp(`^\s*(?:#|%:)\s*define\s+\w+(\([^)]*\))?`)
	identifier     = lazyregexp.Regexp(`[A-Za-z_]\w*`)
)

// formatDefines returns the -D flags as the directives that they stand for.
func formatDefines(flags []string) string {
	var directives strings.Builder
	for _, flag := range flags {
		if definition, ok := strings.CutPrefix(flag, "-D"); ok {
			directives.WriteString("#define " + strings.Replace(definition, "=", " ", 1) + "\n")
		}
	}
	return directives.String()
}

// removeComments replaces each comment of C by a space.
func removeComments(text string) string {
	var kept strings.Builder
	for quote := byte(0); text != ""; {
		length := 1
		switch c := text[0]; {
		case quote != 0 && c == '\\':
			length = min(2, len(text))
		case quote != 0 && (c == quote || c == '\n'):
			quote = 0
		case quote != 0:
		case c == '"' || c == '\'':
			quote = c
		case strings.HasPrefix(text, "/*"):
			_, text, _ = strings.Cut(text[2:], "*/")
			kept.WriteByte(' ')
			continue
		case strings.HasPrefix(text, "//"):
			_, text, _ = strings.Cut(text, "\n")
			kept.WriteByte('\n')
			continue
		}
		kept.WriteString(text[:length])
		text = text[length:]
	}
	return kept.String()
}

// findProbedHeaders returns the header names that some source texts test for. areKnown is false if a macro may supply one.
func findProbedHeaders(texts []string) (names []string, areKnown bool) {
	var expandable []string // identifiers of operands in macro bodies
	for _, text := range texts {
		if text = lineSplice().ReplaceAllString(text, ""); !strings.Contains(text, "__has_include") && !strings.Contains(text, "__has_embed") {
			continue
		}
		text = removeComments(text)
		for _, match := range probeOperator().FindAllStringSubmatchIndex(text, -1) {
			before := text[strings.LastIndexByte(text[:match[0]], '\n')+1 : match[0]]
			switch isQuoted, isBracketed := match[2] >= 0, match[4] >= 0; {
			case isQuoted:
				names = append(names, text[match[2]:match[3]])
			case isBracketed:
				name := text[match[4]:match[5]]
				if head := macroHead().FindStringSubmatch(before); head != nil {
					words, parameters := identifier().FindAllString(name, -1), identifier().FindAllString(head[1]+" __VA_ARGS__", -1)
					if slices.ContainsFunc(words, func(word string) bool { return slices.Contains(parameters, word) }) {
						return nil, false
					}
					expandable = append(expandable, words...)
				}
				names = append(names, name)
			case !testOfOperator().MatchString(before):
				return nil, false
			}
		}
	}
	return names, expandable == nil || !slices.ContainsFunc(texts, regexp.MustCompile(`define\s+(?:`+strings.Join(expandable, "|")+`)\b`).MatchString)
}
