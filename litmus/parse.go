package litmus

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
	"github.com/wavesan/wavesan/hb/trace"
)

// The limits of a file. Exhaustive search ends far below them anyway.
const (
	maxBytes        = 1 << 16
	maxThreads      = 32
	maxNames        = 64 // of locations, and of one thread's registers
	maxInstructions = 256
	maxNesting      = 100
)

// The words that an Expect line may have.
const (
	Holds      = "holds"
	Fails      = "fails"
	Racy       = "racy"
	RaceFree   = "race-free"
	Terminates = "terminates"
	Hangs      = "hangs"
)

type parser struct {
	scanner
	*Test
}

// Parse reads a test. path appears in errors.
func Parse(path string, data []byte) (test *Test, err error) {
	if len(data) > maxBytes {
		return nil, fmt.Errorf("%s: a litmus test may have at most %d bytes", path, maxBytes)
	}
	defer func() {
		switch failure := recover().(type) {
		case nil:
		case syntaxError:
			test, err = nil, fmt.Errorf("%s:%d: %s", path, failure.line, failure.message)
		default:
			panic(failure)
		}
	}()
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), string(data)) // bad bytes become bad tokens
	p := &parser{scanner{tokens: scan(text, 1), last: 1}, &Test{Path: path}}
	p.header(strings.Split(text, "\n"))
	// The initial state names threads that only come after it, so it is skipped and read second.
	atInitialState := p.scanner
	for !p.accept("}") {
		if p.next() == "" {
			p.unexpected("", `"}"`)
		}
	}
	p.accept(";")
	p.threadRow()
	atProgram := p.scanner
	p.scanner = atInitialState
	p.initialState()
	p.scanner = atProgram
	p.program()
	p.finalCondition()
	return p.Test, nil
}

func (p *parser) header(lines []string) {
	word := p.next()
	var err error
	if p.Model, err = ParseModel(word); err != nil {
		p.unexpected(word, "PTX or AMDGPU")
	}
	_, rest, _ := strings.Cut(lines[p.last-1], word)
	p.Name, _, _ = strings.Cut(strings.Join(strings.Fields(rest), " "), " ")
	for !p.accept("{") {
		if word := p.next(); word == "" {
			p.unexpected("", `"{"`)
		} else if strings.EqualFold(word, "expect") && p.accept("=") {
			p.expectations()
		}
	}
}

func (p *parser) expectations() {
	known := []string{Holds, Fails, Racy, RaceFree, Terminates, Hangs}
	for line := p.last; len(p.tokens) > 0 && p.tokens[0].line == line && p.peek(0) != "{"; p.accept(",") {
		word := strings.ToLower(p.next())
		if p.Expect = append(p.Expect, word); !slices.Contains(known, word) {
			p.unexpected(word, "one of "+strings.Join(known, ", "))
		}
	}
}

func (p *parser) threadNumber() int {
	text := p.next()
	n, ok := parseNumber(strings.TrimLeft(text, "Pp"))
	if !ok || n < 0 || n >= int64(len(p.threads)) {
		p.unexpected(text, fmt.Sprintf("a thread from P0 to P%d", len(p.threads)-1))
	}
	return int(n)
}

func (p *parser) scope(name string) (trace.Scope, bool) {
	scope, flags, ok := trace.ParseScopeName(strings.Replace(name, "wg", "block", 1))
	return scope, ok && flags == 0 && scope != trace.ThreadScope && scope != trace.ClusterScope
}

// threadRow reads the first row of the program, such as "P0@cta 0,gpu 0 | P1@cta 1,gpu 0 ;".
func (p *parser) threadRow() {
	for more := true; more; more = p.accept("|") {
		// A thread that names no wave has one to itself.
		p.threads = append(p.threads, thread{wave: -1 - len(p.threads)})
		t := &p.threads[len(p.threads)-1]
		if p.threadNumber() != len(p.threads)-1 || len(p.threads) > maxThreads {
			p.fail(fmt.Sprintf("threads must be numbered in order from P0, and at most %d", maxThreads))
		}
		for p.expect("@"); ; {
			name := p.next()
			scope, ok := p.scope(strings.ToLower(name))
			if !ok || scope == trace.SystemScope {
				p.unexpected(name, "a place such as cta 0 or workgroup 0")
			}
			switch number := int(p.number()); scope {
			case trace.WaveScope:
				t.wave = number
			case trace.BlockScope:
				t.block = number
			case trace.DeviceScope:
				t.device = number
			}
			if !p.accept(",") {
				break
			}
		}
	}
	p.expect(";")
}

// isSameName compares two names, and refuses one that could be a slip for the other.
func (p *parser) isSameName(name, other string) bool {
	if name != other && strings.EqualFold(name, other) {
		p.fail(fmt.Sprintf("%s and %s differ only in letter case", other, name))
	}
	return name == other
}

var registerPattern = lazyregexp.Regexp(`^[rR]\d+$`)

// location reads a name, and declares it if it is new.
func (p *parser) location() int {
	name := p.name("a location")
	i := slices.IndexFunc(p.locations, func(l location) bool { return p.isSameName(name, l.name) })
	if i >= 0 {
		return i
	}
	if i = len(p.locations); i == maxNames {
		p.fail(fmt.Sprintf("a test may have at most %d locations", maxNames))
	} else if registerPattern().MatchString(name) {
		p.fail(name + " is a register, and a location is needed here")
	}
	p.locations = append(p.locations, location{name: name, physical: i, virtual: i})
	return i
}

func (p *parser) register(t *thread) int {
	name := strings.ToLower(p.next())
	if !registerPattern().MatchString(name) {
		p.unexpected(name, "a register such as r0")
	}
	i := slices.IndexFunc(t.registers, func(r register) bool { return r.name == name })
	if i >= 0 {
		return i
	}
	if t.registers = append(t.registers, register{name: name}); len(t.registers) > maxNames {
		p.fail(fmt.Sprintf("a thread may have at most %d registers", maxNames))
	}
	return len(t.registers) - 1
}

func (p *parser) variable() variable {
	if p.peek(1) == ":" {
		thread := p.threadNumber()
		p.next()
		return variable{thread, p.register(&p.threads[thread])}
	}
	bracketed, v := p.accept("["), variable{none, p.location()}
	if bracketed {
		p.expect("]")
	}
	return v
}

func (p *parser) initialState() {
	for !p.accept("}") {
		switch v := p.variable(); {
		case v.thread == none && p.accept("@"):
			p.aliasDeclaration(v.index)
		case v.thread == none:
			p.expect("=")
			p.locations[p.locations[v.index].physical].initial = p.number()
		default:
			p.expect("=")
			p.threads[v.thread].registers[v.index].initial = p.number()
		}
		if p.peek(0) != "}" {
			p.expect(";")
		}
	}
}

// aliasDeclaration reads the rest of "y @ texture aliases x", where index is y's.
func (p *parser) aliasDeclaration(index int) {
	kind := p.proxy(strings.ToLower(p.next()))
	p.expect("aliases")
	target := p.location()
	own := &p.locations[index]
	if target >= index || kind == alias {
		p.fail(own.name + " must be a new name for a location that is declared before it")
	}
	own.physical = p.locations[target].physical
	if kind != generic {
		own.virtual = p.locations[target].virtual
	}
}

func (p *parser) program() {
	labels := make([]map[string]int, len(p.threads))
	for !slices.Contains([]string{"", "locations", "filter", "exists", "forall", "~", "not"}, p.peek(0)) {
		for i := range p.threads {
			t := &p.threads[i]
			if labels[i] == nil {
				labels[i] = map[string]int{}
			}
			if p.peek(1) == ":" {
				label := strings.ToLower(p.name("a label"))
				if _, twice := labels[i][label]; twice {
					p.fail("the label " + label + " is defined twice")
				}
				labels[i][label] = len(t.code)
				p.next()
			}
			if p.peek(0) != "|" && p.peek(0) != ";" {
				if t.code = append(t.code, p.instruction(t)); len(t.code) > maxInstructions {
					p.fail(fmt.Sprintf("a thread may have at most %d instructions", maxInstructions))
				}
			}
			if i+1 < len(p.threads) {
				p.expect("|")
			}
		}
		p.expect(";")
	}
	p.resolveLabels(labels)
}

// resolveLabels gives each branch its target, from the labels of its thread.
func (p *parser) resolveLabels(labels []map[string]int) {
	for i, t := range p.threads {
		for j := range t.code {
			var ok bool
			if in := &t.code[j]; in.op == opBranch {
				if in.target, ok = labels[i][in.label]; !ok {
					panic(syntaxError{in.line, fmt.Sprintf("P%d has no label %s", i, in.label)})
				}
			}
		}
	}
}
