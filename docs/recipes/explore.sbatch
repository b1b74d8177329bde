#!/bin/sh
# One shard of an exploration. With 4 shards:
#   sbatch --array=0-3 explore.sbatch 4 prog.c
#   wavesan merge shard-*.json
# If merge names a missing shard, such as 2/4, run it again alone:
#   sbatch --array=2 explore.sbatch 4 prog.c
#SBATCH --job-name=wavesan
#SBATCH --output=shard-%a.log
set -u
shards=$1
shift
report=shard-$SLURM_ARRAY_TASK_ID.json
rm -f "$report"
wavesan explore --shard "$SLURM_ARRAY_TASK_ID/$shards" --jobs "${SLURM_CPUS_PER_TASK:-1}" --save "$report" "$@"
# A shard's own verdict is never clean. Its job has succeeded if there is a report to merge.
test -f "$report"
