package interp

import (
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/memory"
)

// An AbortError is why a launch ended early.
type AbortError struct {
	// Reason is empty if the cause has been sent to the sink as a fault.
	Reason string
	Site   trace.SiteID
}

// EndedByFinding is the gap that an AbortError without a reason leaves.
const EndedByFinding = "a finding ended the kernel, so what follows it was not run"

// Gap returns the reason why the run is incomplete, and its site.
func (s *AbortError) Gap() (reason string, site trace.SiteID) {
	if s.Reason == "" {
		return EndedByFinding, 0
	}
	return s.Reason, s.Site
}

func (s *AbortError) Error() string {
	if s.Reason == "" {
		return "the kernel was stopped by a finding"
	}
	return s.Reason
}

// recoverAbort turns the panic that ends a launch into an error.
func recoverAbort(err *error) {
	switch failure := recover().(type) {
	case nil:
	case *AbortError:
		*err = failure
	case memory.Error:
		*err = &AbortError{Reason: failure.Error()}
	default:
		panic(failure)
	}
}

// abortUnsupported ends the launch as incomplete at o, which needs a feature that the interpreter lacks.
func (w *Wave) abortUnsupported(o *bytecode.Op, feature string) {
	panic(&AbortError{Reason: "unsupported: " + feature, Site: w.getSite(o)})
}
