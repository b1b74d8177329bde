package host

import (
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/memory"
)

// A Transfer copies Size bytes from Source to Destination. Each address is on the host or on the device, according to its value.
type Transfer struct {
	Destination, Source, Size uint64
	// IsFill is true if the low byte of Source is the value to store.
	IsFill bool
}

// An Access is a range of host or device memory that an operation reads or writes.
type Access struct {
	Op         trace.Op
	Addr, Size uint64
}

// ListAccesses returns the ranges that t reads and writes.
func (t Transfer) ListAccesses() []Access {
	if t.IsFill {
		return []Access{{trace.Store, t.Destination, t.Size}}
	}
	return []Access{{trace.Load, t.Source, t.Size}, {trace.Store, t.Destination, t.Size}}
}

// ExecuteTransfer moves the bytes of t.
func (s *Server) ExecuteTransfer(t Transfer) (err error) {
	if t.Size == 0 {
		return nil
	}
	var source, destination []byte
	if !t.IsFill && memory.IsDeviceAddress(t.Source) {
		source, err = s.Device.Bytes(t.Source, t.Size, false)
	}
	if memory.IsDeviceAddress(t.Destination) && err == nil {
		destination, err = s.Device.Bytes(t.Destination, t.Size, true)
	}
	switch {
	case err != nil:
	case source != nil && destination != nil:
		copy(destination, source)
	case source != nil:
		err = s.Memory.Write(t.Destination, source)
	case destination != nil && t.IsFill:
		fillBytes(destination, byte(t.Source))
	case destination != nil:
		err = s.Memory.Read(t.Source, destination)
	default:
		err = s.transferWithinHost(t)
	}
	return err
}

func fillBytes(data []byte, value byte) {
	data[0] = value
	for filled := 1; filled < len(data); {
		filled += copy(data[filled:], data[:filled])
	}
}

func (s *Server) transferWithinHost(t Transfer) (err error) {
	chunk := make([]byte, min(t.Size, 1<<20))
	fillBytes(chunk, byte(t.Source))
	for offset := uint64(0); offset < t.Size && err == nil; offset += uint64(len(chunk)) {
		if chunk = chunk[:min(t.Size-offset, uint64(len(chunk)))]; !t.IsFill {
			err = s.Memory.Read(t.Source+offset, chunk)
		}
		if err == nil {
			err = s.Memory.Write(t.Destination+offset, chunk)
		}
	}
	return err
}

// CheckAccesses checks accesses as those of the transfer that is executing, unless nothing can overlap it.
func (s *Server) CheckAccesses(accesses ...Access) {
	op := s.scheduler.current
	if !op.needsEvents || len(accesses) == 0 {
		return
	}
	launch := trace.Launch{Kernel: "a transfer", Blocks: 1, Threads: 1, Agent: trace.CopyEngine}
	launch.Overlap, launch.Submission = s.beginLaunch()
	s.sink.Launch(launch)
	for _, a := range accesses {
		s.emitRange(trace.Event{Op: a.Op, Mask: 1, Site: launch.Submission.Site}, a.Addr, a.Size)
	}
	s.sink.Event(&trace.Event{Op: trace.Exit, Mask: 1, Site: launch.Submission.Site})
	s.watchAccesses(op.position, op.task, accesses...)
}
