// Package interrupt bounds the time that work takes to end once its context is canceled, even
// where the work is blocked or does not check the context.
//
// It is not API. It is importable only because packages outside hb use it.
package interrupt

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/wavesan/wavesan/hb/support/panics"
)

// ErrAbandoned says that the work is still running.
var ErrAbandoned = errors.New("the operation was abandoned")

// WithGracePeriod returns a context that is canceled gracePeriod after ctx, with the same cause.
func WithGracePeriod(ctx context.Context, gracePeriod time.Duration) (context.Context, context.CancelFunc) {
	extended, cancel := context.WithCancelCause(context.WithoutCancel(ctx))
	stop := context.AfterFunc(ctx, func() { time.AfterFunc(gracePeriod, func() { cancel(context.Cause(ctx)) }) })
	return extended, func() {
		stop()
		cancel(nil)
	}
}

// Await returns the result of work, or ErrAbandoned if gracePeriod passes after ctx is canceled. Abandoned
// work continues on its goroutine, so the caller must not read what it writes. A panic becomes a panics.InternalError.
func Await[T any](ctx context.Context, gracePeriod time.Duration, work func() (T, error)) (T, error) {
	deadline, cancel := WithGracePeriod(ctx, gracePeriod)
	defer cancel()
	var result, zero T
	var err error
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer panics.Recover(&err)
		result, err = work()
	}()
	select {
	case <-done:
		return result, err
	case <-deadline.Done():
		return zero, ErrAbandoned
	}
}

// NewFlag returns a flag that is set gracePeriod after ctx is canceled, unless stop is called before the cancellation.
func NewFlag(ctx context.Context, gracePeriod time.Duration) (flag *atomic.Bool, stop func() bool) {
	flag = new(atomic.Bool)
	return flag, context.AfterFunc(ctx, func() { time.AfterFunc(gracePeriod, func() { flag.Store(true) }) })
}
