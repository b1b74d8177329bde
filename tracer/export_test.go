package tracer

import (
	"context"

	"github.com/wavesan/wavesan/hb/report"
)

// RunAndCountPrefiltered is Job.Run. It also returns the number of events in the launches that the prefilter proved race-free.
func RunAndCountPrefiltered(ctx context.Context, job Job) (result *report.Report, eventCount uint64, err error) {
	r, err := newRun(ctx, job)
	if err != nil {
		return nil, 0, err
	}
	defer r.removeScratch()
	if result, err = r.once(ctx); err != nil || r.activeCheck.device == nil {
		return result, 0, err
	}
	return result, r.activeCheck.device.PrefilteredEvents, nil
}
