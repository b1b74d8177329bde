#!/bin/sh
# Usage: ci-job.sh RUNTIME [SCENARIO...]
# Fails if a build of the device runtime misses a scenario, unless
# wavesan-baseline.json has the finding. With no SCENARIO it runs the
# conformance suite and the other OpenMP scenarios.
# Leaves wavesan.xml for the CI server.
set -eu
runtime=$1
shift
[ ! -f wavesan-baseline.json ] || set -- --baseline wavesan-baseline.json "$@"
exec wavesan gate --runtime "$runtime" --timeout 5m --format junit --output wavesan.xml "$@"
