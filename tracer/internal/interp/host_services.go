package interp

import (
	"errors"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/memory"
	"github.com/wavesan/wavesan/tracer/internal/services"
)

// serveRequests lets the host answer what the atomic write o has published.
func (w *Wave) serveRequests(o *bytecode.Op) {
	m := w.interpreter
	hasServed, err := m.Current.services.Serve(&services.Context{
		Sink: m.Sink, Sites: m.Sites, Stdout: m.Stdout, LaunchID: m.Current.number, IsAlternate: m.Current.Schedule != PrimarySchedule,
	})
	if _, isTrap := errors.AsType[*services.TrapError](err); isTrap {
		w.trap(o, err.Error())
	} else if err != nil {
		w.abortUnsupported(o, err.Error())
	} else if hasServed {
		m.changeCount++
	}
}

// checkSupplied ends the launch if an access touches a field that a driver would have set, and that has no value here.
func (w *Wave) checkSupplied(o *bytecode.Op, p *memory.Access, size uint64) {
	p.ForEachRange(size, func(_ trace.Mask, offset, size uint64) {
		if field := p.FindUnsupplied(offset, size); field != nil {
			w.abortUnsupported(o, field.Description+field.Name)
		}
	})
}
