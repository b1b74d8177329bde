package scenarios

import (
	"fmt"
	"path/filepath"

	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/tracer"
)

// A batch holds the runs that launch kernels of the same device code. They run in sequence, and share one compilation.
type batch struct {
	runs []pendingRun
	code tracer.SharedCode
	// releases delete the sources of built-in scenarios, which the shared code refers to.
	releases []func()
}

// A pendingRun is a scenario with the outcome to fill in, which names the target.
type pendingRun struct {
	scenario *Scenario
	outcome  *report.Outcome
	// recorder is nil unless the run counts toward the coverage.
	recorder *recorder
}

// groupRuns returns the batches in the order of their first runs. A scenario without a launch is a batch of its own.
func groupRuns(runs []pendingRun) (batches []*batch) {
	batchByKey := map[string]*batch{}
	for _, run := range runs {
		s, key := run.scenario, ""
		if s.Launch != nil {
			key = fmt.Sprintf("%q %q %d %t %t", []string{filepath.Dir(s.path), s.Source, s.Patch, s.Runtime, string(s.LLVM), run.outcome.Target}, s.Defines, *s.Opt, s.builtIn, s.requiresBarrierAcquire)
		}
		if key == "" || batchByKey[key] == nil {
			batchByKey[key] = &batch{}
			batches = append(batches, batchByKey[key])
		}
		batchByKey[key].runs = append(batchByKey[key].runs, run)
	}
	return batches
}

// newJob returns the job of s on target, which is valid until b.release is called.
func (b *batch) newJob(s *Scenario, target string, setting Setting) (*tracer.Job, error) {
	job, release, err := s.Job(target, setting)
	if err != nil {
		return nil, err
	}
	b.releases, job.SharedCode = append(b.releases, release), &b.code
	return job, nil
}

func (b *batch) release() {
	for _, release := range b.releases {
		release()
	}
	b.code = tracer.SharedCode{}
}
