package sharing

// Finding directives and DO loops by line in the output of a compiler's -E, which has expanded
// macros and _Pragma, removed comments and joined continuation lines.

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
)

// A Source is what a translation unit says about data sharing.
type Source struct {
	directives map[sourceLine][]directive
	// loopIndices holds the indices of Fortran's DO and implied DO loops.
	loopIndices map[sourceLine][]string
}

// A sourceLine has the base name of its file, since a flag may remap the directories in debug info.
type sourceLine struct {
	file string
	line int
}

func newSourceLine(path string, line int) sourceLine { return sourceLine{filepath.Base(path), line} }

var (
	lineMarker      = lazyregexp.Regexp(`^#(?: (\d+) "(.*)"|line (?:"(.*)" )?(\d+))`)
	pragmaPrefix    = lazyregexp.Regexp(`^\s*#\s*pragma\s+omp\s`)
	attributePrefix = lazyregexp.Regexp(`\bdirective\s*\(`)
	doStatement     = lazyregexp.Regexp(`^\d*(?:\w+:)?do\d*,?([a-z][\w$]*)=(?:[^(),]|\(.*\))*[,&]`)
	ioStatement     = lazyregexp.Regexp(`(?:^\d*|\))(?:print|write\(|read\()`)
	impliedDo       = lazyregexp.Regexp(`,([a-z][\w$]*)=[^,]+,`)
)

// ReadSource reads preprocessed text.
func ReadSource(text string, isFortran bool) Source {
	s := Source{map[sourceLine][]directive{}, map[sourceLine][]string{}}
	var position sourceLine
	for text != "" {
		line, rest, _ := strings.Cut(text, "\n")
		if strings.HasPrefix(line, "#") {
			if match := lineMarker().FindStringSubmatch(line); match != nil {
				if path := match[2] + match[3]; path != "" {
					position.file = filepath.Base(unescapePath(path))
				}
				position.line, _ = strconv.Atoi(match[1] + match[4]) // an overflow matches no kernel
				text = rest
				continue
			}
		}
		lineCount := 1
		if isFortran {
			line, rest, lineCount = joinContinuations(line, rest)
			s.addFortranLine(position, line)
		} else if strings.Contains(line, "omp") || strings.Contains(line, "directive") {
			s.addCLine(position, line, text)
		}
		position.line, text = position.line+lineCount, rest
	}
	return s
}

// listLines returns, in ascending order, the lines with a directive for which matches is true.
func (s *Source) listLines(matches func(*directive) bool) (lines []sourceLine) {
	for position, directives := range s.directives {
		if slices.ContainsFunc(directives, func(d directive) bool { return matches(&d) }) {
			lines = append(lines, position)
		}
	}
	slices.SortFunc(lines, func(a, b sourceLine) int { return cmp.Or(cmp.Compare(a.file, b.file), a.line-b.line) })
	return lines
}

func unescapePath(path string) string {
	if unescaped, err := strconv.Unquote(`"` + path + `"`); err == nil {
		return unescaped
	}
	return path
}

// maxAttributeBytes bounds the search for the end of omp::directive(...).
const maxAttributeBytes = 1 << 14

// addCLine takes the text from the start of line on, since an attribute may continue on later lines.
func (s *Source) addCLine(position sourceLine, line, text string) {
	if prefix := pragmaPrefix().FindString(line); prefix != "" {
		s.directives[position] = append(s.directives[position], parseDirective(line[len(prefix):])...)
		return
	}
	for _, match := range attributePrefix().FindAllStringIndex(line, -1) {
		arguments := text[match[1]-1 : min(len(text), match[1]+maxAttributeBytes)]
		s.directives[position] = append(s.directives[position], parseDirective(arguments[1:findClosingParenthesis(arguments, 0)])...)
	}
}

// joinContinuations undoes the wrapping of long lines by flang's -E, and normalizes case and blanks.
func joinContinuations(line, rest string) (joined, remaining string, lineCount int) {
	var statement strings.Builder
	for lineCount = 1; strings.HasSuffix(line, "&") && rest != ""; lineCount++ {
		statement.WriteString(line[:len(line)-1])
		line, rest, _ = strings.Cut(rest, "\n")
		if _, continued, found := strings.Cut(line, "&"); found {
			line = continued
		}
	}
	statement.WriteString(line)
	return normalizeFortran(statement.String()), rest, lineCount
}

func (s *Source) addFortranLine(position sourceLine, line string) {
	if text, isDirective := strings.CutPrefix(line, "!$omp"); isDirective {
		s.directives[position] = append(s.directives[position], parseDirective(text)...)
		return
	}
	if indices := ListLoopIndices(line); indices != nil {
		s.loopIndices[position] = indices
	}
}

func normalizeFortran(line string) string {
	return strings.ToLower(strings.Join(strings.Fields(line), ""))
}

// ListLoopIndices returns, in lower case, the indices of the DO and implied DO loops that start on a line of Fortran.
func ListLoopIndices(line string) (indices []string) {
	for statement := range strings.SplitSeq(normalizeFortran(line), ";") {
		matches := doStatement().FindAllStringSubmatch(statement, 1)
		if ioStatement().MatchString(statement) {
			matches = impliedDo().FindAllStringSubmatch(statement, -1)
		}
		for _, match := range matches {
			indices = append(indices, match[1])
		}
	}
	return indices
}
