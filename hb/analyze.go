package hb

import (
	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/trace"
)

// Analyze checks a trace file. The error is a *trace.LineError if the trace is malformed or impossible.
func Analyze(reader *trace.Reader, options Options) (*report.Report, error) {
	c, sink := ForTrace(reader, options)
	if err := reader.Play(sink, c); err != nil {
		return nil, err
	}
	r := c.Report()
	r.Runtime = reader.Header().Runtime
	return r, nil
}

// ForTrace returns a Checker for a trace file, and the sink that leads to it.
func ForTrace(reader *trace.Reader, options Options) (*Checker, trace.Sink) {
	header := reader.Header()
	if options.LLVM == 0 {
		options.LLVM = header.LLVM
	}
	options.Strict = options.Strict || header.Strict
	options.HostThreads = options.HostThreads || header.HostThreads
	c := New(header.Chip, reader.Sites(), options)
	if header.Recorded { // a recording has its own faults, and objects that are only names
		return c, c
	}
	return c, boundsChecker{c}
}

// A boundsChecker holds an access to the object that its first lane falls in.
type boundsChecker struct{ *Checker }

func (c boundsChecker) Event(e *trace.Event) {
	if e.Op.IsAccess() && !c.detector().Log().Objects[e.Space].IsEmpty() {
		c.checkBounds(e)
	}
	if e.Mask != 0 {
		c.Checker.Event(e)
	}
}

// checkBounds reports the lanes that are out of bounds, and takes them out of the event.
func (c boundsChecker) checkBounds(e *trace.Event) {
	object := c.detector().Log().Objects[e.Space].Find(e.At(e.Mask.First()))
	fits := func(lane int) bool {
		offset := e.At(lane) - object.Addr
		return offset < object.Size && uint64(e.Size) <= object.Size-offset
	}
	if object.Name == "" || e.List == nil && e.RowSkip == 0 && fits(e.Mask.First()) && fits(e.Mask.End()-1) {
		return
	}
	outside := e.GetParty()
	for lane := range e.Mask.Lanes() {
		if fits(lane) {
			outside.Mask &^= 1 << lane
		}
	}
	if e.Mask &^= outside.Mask; outside.Mask != 0 {
		c.Fault(trace.NewOutOfBoundsFault(object.Name, e.Space.String(), object.Size, int64(e.At(outside.Mask.First())-object.Addr), uint64(e.Size), outside))
	}
}
