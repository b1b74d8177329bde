package report

import (
	"cmp"
	"fmt"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
	"github.com/wavesan/wavesan/hb/trace"
)

// A Gap is something that was not checked.
type Gap struct {
	Reason string      `json:"reason"`
	Stack  trace.Stack `json:"stack,omitempty"`
	// Code is omitted where Reason implies it. Read it with GetCode.
	Code GapCode `json:"code,omitempty"`
}

// A GapCode identifies a gap that merging removes, independently of its message.
type GapCode string

// The gap codes. Stored reports may contain these values.
const (
	NoLaunchCode GapCode = "no-launch"
	ShardCode    GapCode = "shard"
)

// NothingLaunched is the reason of NewNoLaunchGap.
const NothingLaunched = "no kernel was launched, so nothing was checked"

// NewNoLaunchGap returns the gap of a run that launched no kernel.
func NewNoLaunchGap() Gap { return newCodedGap(NoLaunchCode, NothingLaunched) }

// NewShardGap returns the gap that prevents a clean verdict for a single shard of search.
func NewShardGap(search *Search) Gap {
	return newCodedGap(ShardCode, fmt.Sprintf("this is shard %d/%d of a search; join them all with `wavesan merge`", search.Shard, search.Shards))
}

func newCodedGap(code GapCode, reason string) Gap {
	if inferGapCode(reason) == code {
		return Gap{Reason: reason}
	}
	return Gap{Reason: reason, Code: code}
}

// GetCode returns the code of g, or "" if it has none.
func (g Gap) GetCode() GapCode { return cmp.Or(g.Code, inferGapCode(g.Reason)) }

var storedShardReason = lazyregexp.Regexp("^this is shard \\d+/\\d+ of a search; join them all with `wavesan merge`$")

// inferGapCode recognizes the reasons that stored reports contain without a code.
// These spellings belong to the file format, and must not change when a message is reworded.
func inferGapCode(reason string) GapCode {
	switch {
	case reason == "no kernel was launched, so nothing was checked":
		return NoLaunchCode
	case storedShardReason().MatchString(reason):
		return ShardCode
	}
	return ""
}
