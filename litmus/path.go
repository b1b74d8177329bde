package litmus

// The ways through one thread's code.
//
// Source: herd's candidate executions (Alglave, Maranget and Tautschnig, "Herding
// Cats", 2014): a path assumes the outcome of each branch, and its values are
// expressions in what its reads will return.
// Invariant: every run of the thread that takes at most a given number of laps
// round its loops is a path, and so is each way of stopping at a loop or barrier.
// Blind spot: a lap that provably changes nothing is never followed by another.

import (
	"slices"

	"github.com/wavesan/wavesan/hb/trace"
)

const (
	// maxEvents bounds an execution, so that a set of events is one word.
	maxEvents = 64
	// maxPathSteps bounds the instructions that the paths of one thread take together.
	maxPathSteps = 1 << 16
)

type eventSet uint64

// A value is a constant, the result of a read, or an operator on other values.
type value struct {
	constant int64
	operator func(a, b int64) int64
	a, b     *value
	// reads holds the events of its path that it depends on. With no operator it is that one read's result.
	reads eventSet

	// result is cached for one stamp of the search.
	stamp  uint64
	result int64
	known  bool
}

func apply(operator string, a, b *value) *value {
	switch {
	case operator == "exch":
		return b
	case a.reads|b.reads == 0:
		return &value{constant: operators[operator](a.constant, b.constant)}
	}
	return &value{operator: operators[operator], a: a, b: b, reads: a.reads | b.reads}
}

// An event is an instruction's read, write, fence or barrier.
type event struct {
	*instruction
	isRead, isWrite bool
	// values holds what a write stores, or the operands of a barrier.
	values []*value
	// dependencies holds the reads that decide its value, or whether it happens.
	dependencies eventSet
}

// A lap is the events from one visit of a loop's head to the next.
type lap struct {
	start, end int
	// unchanged holds a comparison for each live register.
	unchanged []*value
}

type ending uint8

const (
	finished ending = iota
	// looping: it stops after a lap.
	looping
	// waiting: it stops at its last event, a barrier.
	waiting
)

type path struct {
	events []event
	// assumptions must all be true.
	assumptions []*value
	registers   []*value
	laps        []lap
	ending      ending

	// control holds the reads that have decided a branch so far.
	control eventSet
	visits  []visit
}

// A visit is the state of a path when it came to the head of a loop.
type visit struct {
	at, events, assumptions int
	registers               []*value
}

// fork returns a copy that can go on separately.
func (p path) fork() path {
	p.events, p.assumptions, p.laps, p.visits = slices.Clip(p.events), slices.Clip(p.assumptions), slices.Clip(p.laps), slices.Clip(p.visits)
	p.registers = slices.Clone(p.registers)
	return p
}

// assuming returns a fork in which a condition is true or false.
func (p path) assuming(condition *value, holds bool) path {
	p = p.fork()
	p.assumptions = append(p.assumptions, apply("=", condition, &value{constant: truth(holds)}))
	return p
}

// add appends an event, and returns the value that it reads, if it is a read.
func (p *path) add(e event) *value {
	e.dependencies = p.control
	if e.isWrite {
		e.dependencies |= e.values[0].reads
	}
	p.events = append(p.events, e)
	return &value{reads: 1 << (len(p.events) - 1)}
}

// A walker lists the paths of one thread.
type walker struct {
	*thread
	model Model
	laps  int
	// live holds, for each instruction, the registers that may be read from there on.
	live  []uint64
	heads map[int]bool
	steps int
	paths []path
}

// pathsOf returns nil if they pass a limit.
func (t *Test) pathsOf(index, laps int) []path {
	w := &walker{thread: &t.threads[index], model: t.Model, laps: laps, heads: map[int]bool{}}
	w.live = make([]uint64, len(w.code)+1)
	for _, v := range t.shown {
		if v.thread == index {
			w.live[len(w.code)] |= 1 << v.index
		}
	}
	w.findLive()
	var start path
	for _, r := range w.registers {
		start.registers = append(start.registers, &value{constant: r.initial})
	}
	if w.walk(start, 0); w.steps > maxPathSteps {
		return nil
	}
	return w.paths
}

func (w *walker) findLive() {
	for changed := true; changed; {
		changed = false
		for at, in := range slices.Backward(w.code) {
			live := w.live[at+1]
			if in.op == opBranch {
				live |= w.live[in.target]
				w.heads[in.target] = w.heads[in.target] || in.target <= at
			}
			if in.result != none {
				live &^= 1 << in.result
			}
			for _, o := range in.operands {
				if o.register != none {
					live |= 1 << o.register
				}
			}
			changed, w.live[at] = changed || live != w.live[at], live
		}
	}
}

func (w *walker) end(p path, how ending) {
	p.ending = how
	w.paths = append(w.paths, p.fork())
}

// enterLoop notes a visit to a loop's head, and reports whether the path goes on.
func (w *walker) enterLoop(p *path, at int) bool {
	earlier := p.visits
	p.visits = append(p.visits, visit{at, len(p.events), len(p.assumptions), slices.Clone(p.registers)})
	for _, last := range slices.Backward(earlier) {
		if last.at != at {
			continue
		}
		l, counts := lap{start: last.events, end: len(p.events)}, false
		for r, before := range last.registers {
			if w.live[at]>>r&1 == 0 || before == p.registers[r] {
				continue
			}
			if same := apply("=", before, p.registers[r]); same.reads != 0 || same.constant == 0 {
				l.unchanged, counts = append(l.unchanged, same), counts || same.reads == 0
			}
		}
		if counts && last.assumptions == len(p.assumptions) {
			return true // a loop that counts, whatever it reads, needs no bound of its own
		}
		p.laps = append(p.laps, l)
		w.end(*p, looping)
		acts := slices.ContainsFunc(p.events[l.start:], func(e event) bool { return e.isWrite || e.op == opBarrier })
		return len(p.laps) <= w.laps && (acts || l.unchanged != nil)
	}
	return true
}

func (w *walker) walk(p path, at int) {
	for ; !w.heads[at] || w.enterLoop(&p, at); at++ {
		w.steps++
		if len(p.events) > maxEvents-2 { // an update adds two
			w.steps = maxPathSteps + 1
		}
		if at == len(w.code) || w.steps > maxPathSteps {
			w.end(p, finished)
			return
		}
		in := &w.code[at]
		var values []*value
		for _, o := range in.operands {
			if o.register == none {
				values = append(values, &value{constant: o.constant})
			} else {
				values = append(values, p.registers[o.register])
			}
		}
		var result *value
		switch in.op {
		case opCompute:
			result = apply(in.operator, values[0], values[1])
		case opBranch:
			taken := apply(in.operator, values[0], values[1])
			p.control |= taken.reads
			if taken.reads != 0 {
				w.walk(p.assuming(taken, true), in.target)
				p = p.assuming(taken, false)
			} else if taken.constant != 0 {
				at = in.target - 1
			}
		case opUpdate:
			w.update(&p, at, values)
		default:
			result = p.add(event{instruction: in, isRead: in.op == opLoad, isWrite: in.op == opStore, values: values})
			if in.op == opBarrier && !in.arrives {
				w.end(p, waiting)
			}
		}
		if in.result != none && result != nil {
			p.registers[in.result] = result
		}
	}
}

// update adds a read and its write. A failed compare-and-swap writes the old value back on PTX, and nothing on AMDGPU.
func (w *walker) update(p *path, at int, operands []*value) {
	in := &w.code[at]
	old, stored := p.add(event{instruction: in, isRead: true}), operands[len(operands)-1]
	if in.result != none {
		p.registers[in.result] = old
	}
	if in.operator != "cas" {
		p.add(event{instruction: in, isWrite: true, values: []*value{apply(in.operator, old, stored)}})
		return
	}
	succeeds := apply("=", old, operands[0])
	if w.model == PTX {
		// This is succeeds ? stored : old, with no branch.
		stored = apply("add", old, apply("mul", succeeds, apply("sub", stored, old)))
	} else {
		w.walk(p.assuming(succeeds, false), at+1)
		*p = p.assuming(succeeds, true)
	}
	p.add(event{instruction: in, isWrite: true, values: []*value{stored}})
	p.events[len(p.events)-1].dependencies |= succeeds.reads
}

func (e *event) isStrong() bool { return e.order != trace.Plain }
