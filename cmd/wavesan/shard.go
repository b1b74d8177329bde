package main

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/wavesan/wavesan/tracer/explore"
)

const maxShards = 1 << 16

// chooseShard reads --shard, or else the variables of a Slurm job array or job step.
func chooseShard(flag string) (shard, shards int, err error) {
	if flag != "" {
		if _, err := fmt.Sscanf(flag+"\n", "%d/%d\n", &shard, &shards); err != nil || shards < 1 || shards > maxShards || shard < 0 || shard > shards {
			return 0, 0, fmt.Errorf("--shard %s: expected I/N, as in 0/4, with at most %d shards", flag, maxShards)
		}
		return shard % shards, shards, nil // so they may be counted from 0 or from 1
	}
	variable := func(name string, absent int) int {
		if n, err := strconv.Atoi(os.Getenv("SLURM_" + name)); err == nil {
			return n
		}
		return absent
	}
	jobs, tasks := max(variable("ARRAY_TASK_COUNT", 1), 1), max(variable("STEP_NUM_TASKS", 1), 1)
	job := (variable("ARRAY_TASK_ID", 0) - variable("ARRAY_TASK_MIN", 0)) / max(variable("ARRAY_TASK_STEP", 1), 1)
	if job < 0 || job >= jobs {
		return 0, 0, errors.New("the indices of this job array have gaps; give each job its --shard")
	}
	return job*tasks + variable("PROCID", 0)%tasks, jobs * tasks, nil
}

// forShard puts the shard's number in place of {shard}. Where that does not give each process its own file, its rank does.
func forShard(path string, options *explore.Options) string {
	if options.Shards == 1 || !strings.Contains(path, "{shard}") {
		path = forRank(path, ownRank())
	}
	return strings.ReplaceAll(path, "{shard}", strconv.Itoa(options.Shard))
}
