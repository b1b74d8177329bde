package host

// Submitting operations, and waiting for them.

import (
	"context"
	"fmt"
	"time"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/interp"
)

// An Operation is a kernel launch, a transfer or a host callback.
type Operation struct {
	// After is what it is ordered after, besides the task that submits it.
	After Clock
	// Call and Stream name it in reports.
	Call, Stream string
	// Accesses are watched while it is queued. For a kernel, all shared memory is watched instead.
	Accesses []Access
	IsKernel bool
	// HeldBytes is the size of the data that it holds while it is queued.
	HeldBytes uint64
	// IsSerialized orders it after every device operation that has executed, so that it can race only with host threads.
	IsSerialized bool
	// Execute performs it, possibly long after its submission. It is nil for a callback, which the stub executes.
	Execute func(ctx context.Context) error
}

// Submit queues op, and returns the clock of op and of all that it is ordered after.
func (s *Server) Submit(ctx context.Context, op Operation) (Clock, error) {
	queued := &operation{Operation: op, task: s.Task, callStack: s.Request.CallStack}
	queued.After = s.Order.Join(op.After, s.Task.Clock)
	s.checkAgainstUnchecked(queued.After, s.GetCallSite)
	queued.position, queued.clock = s.Order.addOperation(queued.After, deviceQueue)
	s.scheduler.enqueue(queued)
	s.watchAccesses(queued.position, nil, op.Accesses...)
	if s.isExiting {
		return queued.clock, s.executeAll(ctx)
	}
	return queued.clock, s.limitQueue(ctx)
}

// Run submits op and waits for it.
func (s *Server) Run(ctx context.Context, op Operation) error {
	clock, err := s.Submit(ctx, op)
	if err != nil {
		return err
	}
	return s.Await(ctx, clock)
}

// Await blocks the current task until the operations of c are complete, and orders it after them. Other threads may be served meanwhile.
func (s *Server) Await(ctx context.Context, c Clock) error {
	task := s.Task
	// The task can do nothing before they are complete, so they need no events on its account.
	task.Clock, s.tasks.known = s.Order.Join(task.Clock, c), s.Order.Join(s.tasks.known, c)
	for {
		if err := s.executeUntil(ctx, c); err != nil {
			return err
		}
		if err := s.resumeDetached(); err != nil {
			return err
		}
		if s.isComplete(c) {
			task.Clock, s.watches.mustPrune = s.Order.resolve(task.Clock), true
			return nil
		}
		if task.detach != nil && len(s.scheduler.suspended) > 0 {
			if !task.detach(c) {
				return errHostEnded
			}
		} else if err := s.block(ctx, task); err != nil {
			return err
		}
	}
}

// block lets other threads run, since task waits for a kernel that polls or for a callback. If none can, it lets the kernels go on alone.
func (s *Server) block(ctx context.Context, task *Task) error {
	if s.tasks.countRunnableThreads() <= int(EncodeBool(!task.isLibraryThread)) && !s.hasReadyCallback() {
		if isResolved, err := s.resolveStalls(ctx); isResolved || err != nil {
			return err
		}
	}
	if err := s.checkStallTimeout(); err != nil {
		return err
	}
	task.isBlocked = true
	request, err := s.retryLater()
	if task.isBlocked = false; err != nil {
		return err
	}
	s.Request, s.Task = request, task
	entries, err := s.readLog(request)
	s.applyLog(entries)
	return err
}

// The host may poll for a kernel that polls until both of these are exceeded.
const (
	maxFruitlessPolls = 10000
	stallTimeout      = 10 * time.Second
)

// checkStallTimeout counts a request that waits for a suspended kernel, and returns an error once none has progressed for too long.
func (s *Server) checkStallTimeout() error {
	q := &s.scheduler
	if len(q.suspended) == 0 {
		return nil
	}
	if q.fruitlessPollCount++; q.fruitlessPollCount == 1 {
		q.firstFruitlessPoll = time.Now()
	}
	if q.fruitlessPollCount < maxFruitlessPolls || time.Since(q.firstFruitlessPoll) < stallTimeout {
		return nil
	}
	return &interp.AbortError{Site: s.resolveCallStack(q.suspended[0].callStack), Reason: fmt.Sprintf(
		"the host has waited %v for a kernel that itself waits for a write: it is probably a deadlock", stallTimeout)}
}

// Poll executes what it can without blocking. If that completes the operations of c, it orders the current task after them.
func (s *Server) Poll(ctx context.Context, c Clock) (isComplete bool, err error) {
	before := s.Task.Clock
	// Unless a kernel can poll or a callback is pending, they will complete, and so they need no events on the task's account.
	if len(s.scheduler.suspended) == 0 && s.scheduler.callbackCount == 0 && !s.canKernelsPoll() {
		s.Task.Clock = s.Order.Join(before, c)
	}
	if err = s.executeUntil(ctx, c); err != nil {
		return false, err
	}
	if s.Task.Clock = before; !s.isComplete(c) {
		return false, s.checkStallTimeout()
	}
	return true, s.Await(ctx, c)
}

// BeginCallback blocks until the callback whose Submit returned c may run, and orders the current task after its predecessors.
func (s *Server) BeginCallback(ctx context.Context, c Clock) error {
	op := s.scheduler.findCallback(&s.Order, c)
	if op == nil {
		return errInvalidRequest
	}
	s.Task.name = "a host function in " + op.Stream
	if err := s.Await(ctx, op.After); err != nil {
		return err
	}
	op.isStarted = true
	return nil
}

// EndCallback completes the callback whose Submit returned c.
func (s *Server) EndCallback(_ context.Context, c Clock) error {
	op := s.scheduler.findCallback(&s.Order, c)
	if op == nil || !op.isStarted {
		return errInvalidRequest
	}
	s.Order.extendOperation(op.position, s.Task.Clock)
	s.complete(op)
	// The thread does nothing more until its next callback, whose predecessors it then awaits.
	s.Task.Clock, s.Task.isIgnored = Clock{}, true
	return nil
}

// IsQuiescent reports whether every task is ordered after every operation.
func (s *Server) IsQuiescent() bool {
	return s.Order.isEmpty(s.Order.all) || s.scheduler.incompleteCount+len(s.detached) == 0 && s.tasks.areAllAfter(s.Order.all)
}

// StartGenerationIfQuiescent discards all operations if no later one can overlap them, and reports whether it did.
func (s *Server) StartGenerationIfQuiescent() bool {
	if !s.IsQuiescent() {
		return false
	}
	if !s.Order.isEmpty(s.Order.all) {
		s.Order.startGeneration()
		s.tasks.discardCount++
		clear(s.tasks.releases)
		s.scheduler.hasUncheckedHostAccess, s.watches.mustPrune = false, true
	}
	s.mappings.EvictCachedMappings()
	return true
}

// GetCallSite returns the host's call stack for the operation that is executing, or else for the current request.
func (s *Server) GetCallSite() trace.SiteID {
	if op := s.scheduler.current; op != nil {
		return s.resolveCallStack(op.callStack)
	}
	return s.resolveCallStack(s.Request.CallStack)
}

// ReportFault reports a fault of the API function call. If it has no party, the party is the current call.
func (s *Server) ReportFault(fault *trace.Fault, call string) {
	task := s.Task
	if op := s.scheduler.current; op != nil {
		task = op.task
	}
	if len(fault.Parties) == 0 {
		fault.Parties = []trace.Party{{Op: call, Mask: 1, Site: s.GetCallSite()}}
	}
	fault.Submission = &trace.Submission{Call: call, Thread: task.name, Site: fault.Parties[0].Site}
	s.sink.Fault(fault)
}
