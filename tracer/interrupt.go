package tracer

// Ending a run soon after its context is canceled, wherever it is.
//
// Invariant: the checker and the recorder are used only under the mutex of a guardedSink. So another
// goroutine can close that and report what has been found, while the run is stuck elsewhere.
// Limit: an abandoned run keeps its core and its memory until it next checks the context.

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/support/interrupt"
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/interp"
)

const (
	// runGracePeriod is how long a canceled run has to end by itself. A search gets less.
	runGracePeriod = 300 * time.Millisecond
	// queueGracePeriod is how long the checker then has for the events in its queue.
	queueGracePeriod = 100 * time.Millisecond
)

// An interruption is the state with which a run can be ended from another goroutine.
type interruption struct {
	activeMutex sync.Mutex
	activeCheck *check
	isAbandoned bool
}

// activate makes c the check to report if the run is abandoned, unless there is one. If that has happened, c gets no events.
func (i *interruption) activate(c *check) {
	i.activeMutex.Lock()
	defer i.activeMutex.Unlock()
	i.activeCheck, c.guard.isClosed = cmp.Or(i.activeCheck, c), i.isAbandoned
}

// abandon returns the active check, or nil.
func (i *interruption) abandon() *check {
	i.activeMutex.Lock()
	defer i.activeMutex.Unlock()
	i.isAbandoned = true
	return i.activeCheck
}

func (r *run) runInterruptibly(ctx context.Context, start func(context.Context) (*report.Report, error)) (*report.Report, error) {
	r.activeCheck = nil
	unstarted := &run{Job: r.Job, chip: r.chip}
	result, err := interrupt.Await(ctx, runGracePeriod, func() (*report.Report, error) { return start(ctx) })
	if !errors.Is(err, interrupt.ErrAbandoned) {
		return result, err
	}
	c := r.abandon()
	if c == nil {
		c = unstarted.newCheck(&deviceCode{})
	}
	time.AfterFunc(queueGracePeriod, func() { c.isInterrupted.Store(true) })
	if result, err = c.conclude(ctx, &interp.AbortError{Reason: context.Cause(ctx).Error()}, 0); result != nil {
		result.MarkInterrupted(ctx)
	}
	return result, err
}

// A guardedSink passes calls on to another sink under a mutex, until it is closed.
type guardedSink struct {
	mutex    sync.Mutex
	sink     trace.Sink
	isClosed bool
}

func (g *guardedSink) runUnlessClosed(call func()) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if !g.isClosed {
		call()
	}
}

func (g *guardedSink) Event(e *trace.Event) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if !g.isClosed {
		g.sink.Event(e)
	}
}

func (g *guardedSink) Launch(launch trace.Launch) {
	g.runUnlessClosed(func() { g.sink.Launch(launch) })
}
func (g *guardedSink) Object(object trace.Object) {
	g.runUnlessClosed(func() { g.sink.Object(object) })
}
func (g *guardedSink) Fault(fault *trace.Fault) { g.runUnlessClosed(func() { g.sink.Fault(fault) }) }
func (g *guardedSink) Blame(blame trace.Blame)  { g.runUnlessClosed(func() { g.sink.Blame(blame) }) }
func (g *guardedSink) Note(text string)         { g.runUnlessClosed(func() { g.sink.Note(text) }) }

func (g *guardedSink) Incomplete(reason string, site trace.SiteID) {
	g.runUnlessClosed(func() { g.sink.Incomplete(reason, site) })
}
