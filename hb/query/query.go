// Package query gives the explorer, the diagrams and the audit access to the state of an hb.Checker between two events.
//
// It is not API. It is importable only because tracer uses it.
package query

import (
	"github.com/wavesan/wavesan/hb"
	"github.com/wavesan/wavesan/hb/internal/detector"
	"github.com/wavesan/wavesan/hb/internal/diagnose"
	"github.com/wavesan/wavesan/hb/internal/vectorclock"
	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/support/undolog"
	"github.com/wavesan/wavesan/hb/trace"
)

// A Checker is an hb.Checker with queries and rollback.
type Checker struct{ *hb.Checker }

func (c Checker) detector() *detector.Detector { return (*detector.Detector)(c.Checker) }

// An Epoch orders an access among the others of its block.
type Epoch = vectorclock.Epoch

// A View is the set of accesses that happen before one lane at some point. It is valid until the launch ends.
type View struct{ clocks vectorclock.Clocks }

// OrderedLanes returns the lanes of a wave whose accesses at epoch are in v. A lane is not in its own view.
// block must belong to a launch that retains no earlier one; otherwise use OrderedLanesAt.
func (v View) OrderedLanes(space trace.Space, block uint32, wave uint16, epoch Epoch) trace.Mask {
	return v.clocks[space].OrderedLanes(block, wave, epoch)
}

// OrderedLanesAt returns the lanes whose accesses at t are in v.
func (v View) OrderedLanesAt(space trace.Space, t Timestamp) trace.Mask {
	if t.launch.IsCoveredBy(v.clocks[space]) {
		return trace.AllLanes
	}
	return v.OrderedLanes(space, t.block, t.wave, t.epoch)
}

// IsEmpty reports whether v has no access.
func (v View) IsEmpty() bool { return v.clocks.IsEmpty() }

// A Timestamp identifies a wave and an epoch, even among launches that overlap.
type Timestamp struct {
	block  uint32
	wave   uint16
	epoch  Epoch
	launch detector.LaunchHandle
}

// A GroupView is the view of several lanes.
type GroupView struct {
	Lanes trace.Mask
	View
}

// GetEpoch returns the epoch of the next access of block.
func (c Checker) GetEpoch(block uint32) Epoch { return c.detector().GetEpoch(block) }

// GetTimestamp returns the timestamp of the next access of a live wave.
func (c Checker) GetTimestamp(block uint32, wave uint16) Timestamp {
	return Timestamp{c.detector().FirstBlock() + block, wave, c.GetEpoch(block), c.detector().GetLaunchHandle()}
}

// AssignFenceEpoch gives the next fence of a wave an epoch, as if it were an access.
func (c Checker) AssignFenceEpoch(block uint32, wave uint16) Epoch {
	return c.detector().AddEmptyAccess(block, wave)
}

// GetView returns the current view of a live lane.
func (c Checker) GetView(block uint32, wave uint16, lane int) View {
	return View{c.detector().GetLaneClocks(block, wave, lane)}
}

// GetViews returns the current views of those of lanes that are live.
func (c Checker) GetViews(block uint32, wave uint16, lanes trace.Mask) (views []GroupView) {
	for groupLanes, clocks := range c.detector().GroupClocks(block, wave) {
		if groupLanes&lanes != 0 {
			views = append(views, GroupView{groupLanes & lanes, View{clocks}})
		}
	}
	return views
}

// IsReadRaceFree reports whether atomic read e of one address would race with no access so far, even if it acquired nothing.
func (c Checker) IsReadRaceFree(e *trace.Event) bool { return c.detector().IsReadRaceFree(e) }

// FindObject returns the object that contains addr, or the zero Object.
func (c Checker) FindObject(space trace.Space, addr uint64) trace.Object {
	return c.detector().Log().Objects[space].Find(addr)
}

// EventCount returns the number of events so far.
func (c Checker) EventCount() uint64 { return c.detector().EventCount() }

// IsClean reports whether there has been no race, fault, attribution or gap so far.
func (c Checker) IsClean() bool { return c.detector().Log().IsEmpty() }

// A Cursor counts the races and faults that GetNewFindings or TakeCandidates has passed.
type Cursor struct{ raceCount, faultCount int }

// GetNewFindings advances cursor, and returns the races and faults that it passes. They are not
// deduplicated, and have only their variable and their accesses.
func (c Checker) GetNewFindings(cursor *Cursor) (findings []report.Finding) {
	log := c.detector().Log()
	for _, race := range log.Races[cursor.raceCount:] {
		findings = append(findings, diagnose.DescribeRace(log.Sites, race))
	}
	for i := range log.Faults[cursor.faultCount:] {
		fault := &log.Faults[cursor.faultCount+i]
		findings = append(findings, report.Finding{Object: fault.Object, Offset: fault.Offset, Accesses: diagnose.DescribeAccesses(log.Sites, fault.Parties...)})
	}
	*cursor = Cursor{len(log.Races), len(log.Faults)}
	return findings
}

// GetRacingPairs returns one race for each variable and pair of sites, with only its variable and its accesses.
func (c Checker) GetRacingPairs() []report.Finding {
	return diagnose.DescribeSitePairs(c.detector().Log())
}

// SetUndoLog makes the checker record its changes in log, which may be nil. Call it before a launch.
// With a log, only IsClean is meaningful, and a Reset is necessary once that is false.
func (c Checker) SetUndoLog(log *undolog.Log) { c.detector().SetUndoLog(log) }

// SkipDeadlockCheck declares that the execution stops early, so that threads which still wait are not deadlocked.
func (c Checker) SkipDeadlockCheck() { c.detector().SkipDeadlockCheck() }

// Finish ends every launch, as Report does, without grouping the findings.
func (c Checker) Finish() { c.detector().Finish() }

// Reset discards everything but the objects, for another execution.
func (c Checker) Reset() { c.detector().Reset() }
