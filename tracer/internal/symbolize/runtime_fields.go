package symbolize

import (
	"github.com/wavesan/wavesan/hb/report"
)

const teamState = "ompx::state::TeamState"

// teamStateFields names, by offset, the fields of the runtime's team state, which has no debug info.
var teamStateFields = map[int64]string{
	0: "ICVState.NThreadsVar", 4: "ICVState.LevelVar", 8: "ICVState.ActiveLevelVar", 16: "ICVState.MaxActiveLevelsVar",
	20: "ICVState.RunSchedVar", 24: "ICVState.RunSchedChunkVar", 28: "ParallelTeamSize", 32: "HasThreadState",
	40: "ParallelRegionFnVar",
}

// NameRuntimeField sets f.Field if f refers to a known field of LLVM's device runtime.
func NameRuntimeField(f *report.Finding) {
	if f.Object == teamState {
		f.Field = teamStateFields[f.Offset]
	}
}
