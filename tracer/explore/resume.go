package explore

// Resuming an execution from where it parts from the last.
//
// Source: backtracking on a trail, as in package rollback.
// Invariant: the launch stays open between runs, and each step has a mark in one log that
// the machine, the checker and the search share. Such a run only tells that it has nothing
// to report. One that has is run again in full, and so at once are its branches.
// Blind spot: a run whose steps outgrow the log starts from the beginning.

import (
	"context"
	"iter"
	"slices"

	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/support/undolog"
)

// A step is a request that has run, or begun to wait.
type step struct {
	*request
	first, last eventID
	waits       bool
	// behind is how many later writes it ignored.
	behind int
	// The rest is how things stood before it.
	mark    undolog.Mark
	before  position
	moments int
}

type resumption struct {
	log   undolog.Log
	steps []step
	// previous is the graph of the steps.
	previous graph
	// endLaunch is nil unless the launch is open.
	endLaunch func()

	keptPending undolog.Elements[*request]
	keptTurns   undolog.Values[turn]
}

// A node is a run that has branches.
type node struct {
	graph
	// parent and number place the branch that it ran.
	parent        *node
	number, depth int32
	hadFindings   bool
}

// A branch is a part of the search that has not been started: the first events of a node's graph, and one more atomic.
type branch struct {
	parent    *node
	number    int32
	size      eventID
	locations int32
	extension
}

// isVain reports whether a branch only adds a wait that has ignored the latest write.
func (b branch) isVain() bool { return b.waits }

func (b *branch) depth() int32 {
	if b.parent == nil {
		return 0
	}
	return b.parent.depth + 1
}

// rank returns its number among its siblings, after those of its ancestors.
func (b *branch) rank() []int {
	rank := []int{}
	for n, number := b.parent, b.number; n != nil; n, number = n.parent, n.number {
		rank = append(rank, int(number))
	}
	slices.Reverse(rank)
	return rank
}

func (x *execution) isOpen() bool { return x.endLaunch != nil }

func (x *execution) close() {
	if x.log.Forget(); x.isOpen() {
		x.endLaunch()
		x.endLaunch = nil
	}
}

// open runs the launch up to its first choice, and reports whether it got there.
func (x *execution) open(ctx context.Context) bool {
	x.rewind(&x.log, nil)
	start, end := iter.Pull(func(yield func(struct{}) bool) {
		x.policy = func() { yield(struct{}{}) }
		_ = x.launch(ctx) // the full run meets the same error
	})
	_, ok := start()
	x.endLaunch = end
	return ok
}

// begin starts a step.
func (x *execution) begin(r *request) {
	x.steps = append(x.steps, step{request: r})
	if s := &x.steps[len(x.steps)-1]; x.isOpen() {
		s.mark, s.before, s.moments = x.log.Mark(), x.position, len(x.moments)
		x.keptPending.Keep(&x.log, x.pending)
	}
}

// changeTurn returns the turn of a request, to be changed.
func (x *execution) changeTurn(r *request) *turn {
	if x.log.IsOn() {
		x.keptTurns.Keep(&x.log, &r.turn)
	}
	return &r.turn
}

// load makes a branch's graph the present one.
func (x *execution) load(b *branch) {
	x.graph, x.previous = x.previous, x.graph
	if x.locations = b.locations; b.parent == nil {
		x.startOf(&graph{}, 0)
		return
	}
	x.startOf(&b.parent.graph, b.size)
	x.add(&b.extension)
}

// backtrack takes back the steps that the present graph does not share, and reports whether it could.
func (x *execution) backtrack() bool {
	shared, kept := x.sharedWith(&x.previous), 0
	// The last step may be why the run ended.
	for kept < len(x.steps)-1 && x.steps[kept].last < shared {
		kept++
	}
	return x.returnTo(kept)
}

// returnTo takes back all but some steps, and reports whether it could.
func (x *execution) returnTo(kept int) bool {
	if kept == len(x.steps) || !x.log.Return(x.steps[kept].mark) {
		return false
	}
	for i := range x.steps[kept:] {
		s := &x.steps[kept+i]
		x.facts[s.first].request, x.facts[s.last].request = nil, nil
	}
	x.position, x.moments, x.steps = x.steps[kept].before, x.moments[:x.steps[kept].moments], x.steps[:kept]
	return true
}

// resume follows the graph, and reports whether there was nothing to report.
func (x *execution) resume(ctx context.Context) bool {
	if (!x.isOpen() || !x.backtrack()) && !x.open(ctx) {
		return false
	}
	x.ending = completed
	if x.control.Try(x.follow) != nil || !x.checker.IsClean() {
		return false
	}
	_, gap := x.judge()
	return gap == ""
}

// explore runs the first execution of a branch, and leaves its other branches in x.found.
// The report is nil if there is nothing in it.
func (x *execution) explore(ctx context.Context, b *branch) (r *report.Report, err error) {
	for first := true; first || x.ending == learnt && err == nil; first = false {
		x.found, r = x.found[:0], nil
		// Most launches have one execution, which needs no log.
		if x.load(b); !x.Thorough && (b.parent == nil && !first || b.parent != nil && !b.parent.hadFindings) {
			if x.resume(ctx) {
				continue
			}
			x.load(b)
		}
		x.found = x.found[:0]
		r, err = x.run(ctx, x.follow)
	}
	if r != nil && len(r.Findings)+len(r.Gaps) == 0 {
		r = nil
	}
	if len(x.found) > 0 {
		n := &node{graph{slices.Clone(x.events), slices.Clone(x.coherence), 0}, b.parent, b.number, b.depth(), r != nil}
		for i := range x.found {
			x.found[i].parent, x.found[i].number = n, int32(i)
		}
	}
	return r, err
}
