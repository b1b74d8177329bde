package tracer

// Replaying a saved exploration. It is identified by the user's files alone, so it outlives
// changes to the directory, the device runtime, the headers and wavesan itself.

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/tracer/explore"
	"github.com/wavesan/wavesan/tracer/toolchain"
)

// minSearchExecutions is the least bound on the search for a finding whose schedule no longer applies.
const minSearchExecutions = 10_000

func (r *run) hashUserFiles(ctx context.Context) (hashes []report.InputFile, err error) {
	files, err := r.listUserFiles(ctx)
	if err != nil {
		return nil, err
	}
	if toolchain.IsExecutable(r.Inputs[0]) {
		files = files[1:] // its bytes depend on the directory in which it was built
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		hash := report.InputFile{Name: filepath.Base(file), SHA256: fmt.Sprintf("%x", sha256.Sum256(data))}
		if err == nil && !slices.Contains(hashes, hash) {
			hashes = append(hashes, hash)
		}
	}
	return hashes, nil
}

// compareUserFiles refuses a file that has changed. A header that only one of the runs has read
// is no change, since the toolchain's macros may select it.
func (c *check) compareUserFiles() error {
	saved := c.Replay.Search
	for _, file := range saved.Inputs {
		if !slices.Contains(c.userFiles, file) && slices.ContainsFunc(c.userFiles, func(other report.InputFile) bool { return other.Name == file.Name }) {
			return fmt.Errorf("the input has changed since this report was made (%s differs), so its schedules no longer apply; explore it again", file.Name)
		}
	}
	if isUnverified := saved.Inputs == nil && c.userFiles != nil || toolchain.IsExecutable(c.Inputs[0]); isUnverified && c.digest() != saved.Digest {
		c.sink.Note("the code differs from that which was explored, and the report has no hashes of its sources to tell whether they have changed")
	}
	return nil
}

// replayLaunch reproduces the saved findings of one launch, each by its schedule or else by a bounded search.
func (c *check) replayLaunch(ctx context.Context, l *explore.Launch) (*explore.Result, error) {
	saved, result := c.Replay.Search, &explore.Result{}
	options := *c.Explore
	options.MaxExecutions = max(minSearchExecutions, 2*c.Replay.Stats.Executions)
	for _, f := range c.Replay.Findings {
		if f.Schedule == nil || f.Schedule.Launch != l.Number || l.Number >= len(saved.Ordered) {
			continue
		}
		savedID := f.ID
		found, err := explore.Replay(ctx, l, saved.Ordered[l.Number], options.OrderAll, &f)
		if result.Executions++; err == nil && !found && ctx.Err() == nil {
			var executions int
			found, executions, err = explore.SearchFor(ctx, l, options, &f)
			if result.Executions += executions; found {
				c.sink.Note(fmt.Sprintf("the saved schedule of %s no longer applies; a search of %s found it again, with the schedule shown",
					savedID, report.Plural(int64(executions), "execution", "executions")))
			}
		}
		if err != nil {
			return nil, err
		}
		if found {
			result.Findings = append(result.Findings, f)
		}
	}
	return result, nil
}

// keepReplayed reduces r to the saved findings, under their saved ids. A replay is never clean.
func (c *check) keepReplayed(ctx context.Context, r *report.Report) error {
	replayed, isKept := []report.Finding{}, map[int]bool{}
	var missingIDs []string
	for _, saved := range c.Replay.Findings {
		switch i := saved.FindMatch(r.Findings); {
		case i < 0:
			missingIDs = append(missingIDs, saved.ID)
		case !isKept[i]:
			isKept[i], replayed = true, append(replayed, r.Findings[i])
			replayed[len(replayed)-1].ID = saved.ID
		}
	}
	if missingIDs != nil && ctx.Err() == nil {
		reason := fmt.Sprintf("neither the saved schedule nor a bounded search gives %s", strings.Join(missingIDs, ", "))
		if len(replayed) == 0 && len(r.Gaps) == 0 {
			return fmt.Errorf("%s; either the input has changed, or this version of wavesan no longer reports it", reason)
		}
		r.Gaps = append(r.Gaps, report.Gap{Reason: reason})
	}
	r.Findings, r.Search = replayed, nil
	r.Gather(nil, []report.Gap{{Reason: "only the saved schedules were run"}})
	return nil
}
