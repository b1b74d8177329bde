package main

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/wavesan/wavesan/hb/report"
)

// launcherVariables lists the variables for the rank and for the size of the job. A launcher that runs inside
// another's job inherits that one's variables, so the MPI launchers come before the resource managers.
// PMIx and PALS have no variable for the size.
var launcherVariables = []struct{ rank, size string }{
	{"OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"},
	{"MV2_COMM_WORLD_RANK", "MV2_COMM_WORLD_SIZE"},
	{"PMI_RANK", "PMI_SIZE"},
	{"PMI_ID", ""},
	{"PMIX_RANK", ""},
	{"PALS_RANKID", ""},
	{"ALPS_APP_PE", ""},
	{"JSM_NAMESPACE_RANK", "JSM_NAMESPACE_SIZE"},
	{"FLUX_TASK_RANK", "FLUX_JOB_SIZE"},
	{"SLURM_PROCID", "SLURM_STEP_NUM_TASKS"},
}

// ownRank returns this process's rank in an MPI job, from its launcher's variables, or nil.
func ownRank() (rank *report.Rank) {
	for _, names := range launcherVariables {
		index, err := strconv.Atoi(os.Getenv(names.rank))
		size, _ := strconv.Atoi(os.Getenv(names.size)) // 0 is unknown
		switch {
		case err != nil || index < 0:
		case names.rank == "SLURM_PROCID" && size == 0: // a batch script, which is no job step
		case rank == nil && index < size:
			return &report.Rank{Index: index, Size: size}
		case rank == nil:
			rank = &report.Rank{Index: index}
		case index == rank.Index && index < size:
			// srun and Flux provide PMIx and PALS themselves. Were they only around the launcher, some
			// rank would disagree here, and merge would take the size for unknown.
			rank.Size = size
			return rank
		}
	}
	return rank
}

// forRank gives each rank a file of its own: its number goes in place of {rank}, or else before the suffix.
func forRank(path string, rank *report.Rank) string {
	if rank == nil {
		return strings.ReplaceAll(path, "{rank}", "0")
	}
	info, err := os.Stat(path)
	isStream := path == "" || strings.HasPrefix(path, "/dev/") || err == nil && !info.Mode().IsRegular()
	if rank.Size != 1 && !isStream && !strings.Contains(path, "{rank}") {
		path = strings.TrimSuffix(path, filepath.Ext(path)) + ".{rank}" + filepath.Ext(path)
	}
	return strings.ReplaceAll(path, "{rank}", strconv.Itoa(rank.Index))
}
