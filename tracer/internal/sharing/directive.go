package sharing

// Reading the data-sharing clauses of one directive.

import (
	"slices"
	"strings"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
)

// A directive has no blanks, since fixed-form Fortran needs none between keywords. So a keyword is
// found as a substring of the text outside parentheses, and a clause by the end of its name.
type directive struct {
	keywords string
	clauses  []clause
}

type clause struct{ name, arguments string }

// findClosingParenthesis returns the index of the one that matches text[open], or len(text).
func findClosingParenthesis(text string, open int) int {
	depth := 0
	for i := open; i < len(text); i++ {
		switch text[i] {
		case '(':
			depth++
		case ')':
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return len(text)
}

// parseDirective reads what follows the sentinel. It returns each variant of a metadirective.
func parseDirective(text string) []directive {
	var d directive
	for rest := strings.Join(strings.Fields(text), ""); rest != ""; {
		open := strings.IndexByte(rest, '(')
		if open < 0 {
			d.keywords += rest
			break
		}
		end := findClosingParenthesis(rest, open)
		d.keywords += rest[:open] + " "
		d.clauses = append(d.clauses, clause{rest[:open], rest[open+1 : end]})
		rest = rest[min(end+1, len(rest)):]
	}
	if !strings.HasPrefix(strings.TrimPrefix(d.keywords, "begin"), "metadirective") {
		return []directive{d}
	}
	var variants []directive
	for _, c := range d.clauses {
		_, variant := splitAtColon(c.arguments)
		variants = append(variants, parseDirective(variant)...)
	}
	return variants
}

// splitAtColon splits at the first colon outside brackets that is not part of "::". Without one, before is empty.
func splitAtColon(text string) (before, after string) {
	depth := 0
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case strings.IndexByte("([{", c) >= 0:
			depth++
		case strings.IndexByte(")]}", c) >= 0:
			depth--
		case strings.HasPrefix(text[i:], "::") && !strings.HasPrefix(text[i:], ":::"):
			i++
		case c == ':' && depth == 0:
			return text[:i], text[i+1:]
		}
	}
	return "", text
}

var (
	listItem      = lazyregexp.Regexp(`[\pL\pN_$]+(\[.*?\])*`)
	dataDirective = lazyregexp.Regexp(`^target_?(data|enter|exit|update)`)
)

func (c clause) listsVariable(name string) bool {
	modifiers, list := splitAtColon(c.arguments)
	if strings.HasSuffix(c.name, "linear") && modifiers != "" {
		list = modifiers // its step follows the colon
	}
	return slices.ContainsFunc(listItem().FindAllString(list, -1), func(item string) bool {
		variable, _, _ := strings.Cut(item, "[")
		return variable == name
	})
}

// hasClause reports whether a clause whose name ends with one of suffixes lists the variable name.
func (d *directive) hasClause(name string, suffixes ...string) bool {
	return slices.ContainsFunc(d.clauses, func(c clause) bool {
		return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(c.name, suffix) }) && c.listsVariable(name)
	})
}

// hasArgument reports whether the clause clauseName starts with one of arguments.
func (d *directive) hasArgument(clauseName string, arguments ...string) bool {
	return slices.ContainsFunc(d.clauses, func(c clause) bool {
		first, _, _ := strings.Cut(c.arguments, ":")
		return strings.HasSuffix(c.name, clauseName) && slices.Contains(arguments, first)
	})
}

// copiesOut reports whether the construct has a private copy of name, and finally writes the original.
func (d *directive) copiesOut(name string) bool {
	return d.hasClause(name, "lastprivate", "reduction", "linear")
}

// privatizes reports whether the construct has a private copy of name.
func (d *directive) privatizes(name string) bool {
	return d.hasClause(name, "private") || d.copiesOut(name) ||
		d.hasArgument("default", "private", "firstprivate") && !d.hasClause(name, "shared")
}

func (d *directive) hasKeyword(keyword string) bool { return strings.Contains(d.keywords, keyword) }

// isParallel reports whether the directive may start a parallel region.
func (d *directive) isParallel() bool {
	return (d.hasKeyword("parallel") || d.hasKeyword("loop")) && !strings.HasPrefix(d.keywords, "end")
}

// isTargetRegion reports whether the directive becomes a kernel.
func (d *directive) isTargetRegion() bool {
	return strings.HasPrefix(d.keywords, "target") && !dataDirective().MatchString(d.keywords)
}
