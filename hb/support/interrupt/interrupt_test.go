package interrupt

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wavesan/wavesan/hb/support/panics"
)

func TestAwaitAbandonsWorkOnlyAfterTheGracePeriod(t *testing.T) {
	for duration, expected := range map[time.Duration]error{2 * time.Second: nil, 4 * time.Second: ErrAbandoned} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			isSet, _ := NewFlag(ctx, 2*time.Second)
			result, err := Await(ctx, 2*time.Second, func() (bool, error) {
				time.Sleep(duration)
				return true, nil
			})
			if synctest.Wait(); !errors.Is(err, expected) || result != (expected == nil) || isSet.Load() == result {
				t.Errorf("work of %v gives %v and %v, with the flag %v", duration, result, err, isSet.Load())
			}
			time.Sleep(duration) // the goroutine must end within the test
		})
	}
}

func TestAwaitReturnsAPanicAsAFault(t *testing.T) {
	_, err := Await(t.Context(), 0, func() (int, error) { panic("index out of range") })
	if _, isFault := errors.AsType[panics.InternalError](err); !isFault {
		t.Errorf("got %v", err)
	}
}
