"""Runs a test program under wavesan, and ends as that program would on a GPU.

    run_program.py EXECUTABLE [WAVESAN_FLAG...] -- [ARGUMENT...]

The reports go to EXECUTABLE.wavesan, because tests check the program's standard error too.
A device trap or a fatal mapping error becomes SIGABRT, which `not --crash` expects.
"""

import json
import os
import resource
import subprocess
import sys
from pathlib import Path

executable, *arguments = sys.argv[1:]
directory = Path(f"{executable}.wavesan")
report_path = directory / f"{len(list(directory.glob('*.txt'))) + 1}.json"
status = subprocess.call([
    "wavesan", "run", "--allow-no-launch", "--suppress", directory / "suppress.toml",
    "--output", report_path.with_suffix(".txt"), "--save", report_path, executable, *arguments,
])

if status != 0 and report_path.exists():
    report = json.loads(report_path.read_text())
    has_trapped = any(finding["kind"] == "trap" for finding in report["findings"])
    was_aborted = "program_failure" in report and not report["program_failure"].startswith("exited with status")
    if has_trapped or was_aborted:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        os.abort()
sys.exit(status)
