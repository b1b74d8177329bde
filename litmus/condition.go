package litmus

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

type quantifier string

const (
	exists    quantifier = "exists"
	notExists quantifier = "~exists"
	forAll    quantifier = "forall"
)

// A proposition is a connective or comparison of parts, a variable, or a constant.
type proposition struct {
	operator string
	parts    []*proposition
	variable *variable
	constant int64
}

const (
	and = `/\`
	or  = `\/`
	not = "not"
)

func (p *parser) finalCondition() {
	if p.accept("locations") {
		for p.expect("["); !p.accept("]"); p.accept(";") {
			p.shown = append(p.shown, p.variable())
		}
	}
	if p.accept("filter") {
		p.filter = p.connective(or, 0)
		p.accept(";")
	}
	switch word := p.peek(0); {
	case p.accept("~") || p.accept("not"):
		p.expect("exists")
		p.quantifier = notExists
	case p.accept("exists") || p.accept("forall"):
		p.quantifier = quantifier(word)
	default:
		p.unexpected(p.next(), "a final condition with exists, ~exists or forall")
	}
	p.condition = p.connective(or, 0)
	if p.accept(";"); p.peek(0) != "" {
		p.unexpected(p.next(), "the end of the file")
	}
	// As unsigned, none is the largest thread, so locations come after registers, as in herd.
	slices.SortFunc(p.shown, func(a, b variable) int {
		return cmp.Or(cmp.Compare(uint(a.thread), uint(b.thread)), strings.Compare(p.nameOf(a), p.nameOf(b)))
	})
	p.shown = slices.Compact(p.shown)
}

func (p *parser) connective(operator string, depth int) *proposition {
	joined := &proposition{operator: operator}
	for more := true; more; more = p.accept(operator) {
		if operator == or {
			joined.parts = append(joined.parts, p.connective(and, depth))
		} else {
			joined.parts = append(joined.parts, p.comparison(depth+1))
		}
	}
	if len(joined.parts) == 1 {
		return joined.parts[0]
	}
	return joined
}

func (p *parser) comparison(depth int) *proposition {
	switch word := p.peek(0); {
	case depth > maxNesting:
		p.fail(fmt.Sprintf("the condition is nested more than %d deep", maxNesting))
	case p.accept("~") || p.accept("not"):
		return &proposition{operator: not, parts: []*proposition{p.comparison(depth + 1)}}
	case p.accept("true") || p.accept("false"):
		return &proposition{constant: truth(word == "true")}
	case p.accept("("):
		inner := p.connective(or, depth)
		p.expect(")")
		return inner
	}
	left, operator := p.term(), strings.Replace(p.next(), "==", "=", 1)
	if operators[operator] == nil || namePattern().MatchString(operator) {
		p.unexpected(operator, "a comparison")
	}
	return &proposition{operator: operator, parts: []*proposition{left, p.term()}}
}

func (p *parser) term() *proposition {
	if _, ok := parseNumber(p.peek(0)); ok && p.peek(1) != ":" {
		return &proposition{constant: p.number()}
	}
	known := len(p.locations)
	v := p.variable()
	if p.shown = append(p.shown, v); len(p.locations) > known && v.thread == none {
		p.fail("the test has no location " + p.nameOf(v))
	}
	return &proposition{variable: &v}
}

// evaluate takes the values of the test's shown variables.
func (t *Test) evaluate(p *proposition, state []int64) int64 {
	holds := func(part *proposition) bool { return t.evaluate(part, state) != 0 }
	switch p.operator {
	case "":
		if p.variable != nil {
			return state[slices.Index(t.shown, *p.variable)]
		}
		return p.constant
	case not:
		return truth(!holds(p.parts[0]))
	case or:
		return truth(slices.ContainsFunc(p.parts, holds))
	case and:
		return truth(!slices.ContainsFunc(p.parts, func(part *proposition) bool { return !holds(part) }))
	}
	return operators[p.operator](t.evaluate(p.parts[0], state), t.evaluate(p.parts[1], state))
}

func (t *Test) format(p *proposition) string {
	var parts []string
	for _, part := range p.parts {
		if text := t.format(part); part.operator == or && p.operator != not {
			parts = append(parts, "("+text+")")
		} else {
			parts = append(parts, text)
		}
	}
	switch {
	case p.variable != nil:
		return t.nameOf(*p.variable)
	case p.operator == "":
		return strconv.FormatInt(p.constant, 10)
	case p.operator == not:
		return "not (" + parts[0] + ")"
	case p.operator == and || p.operator == or:
		return strings.Join(parts, " "+p.operator+" ")
	}
	return strings.Join(parts, p.operator)
}
