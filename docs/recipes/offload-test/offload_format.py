"""The lit test format that applies expectations.toml."""

import fnmatch
import json
import tomllib
from pathlib import Path

import lit.formats
import lit.Test
import lit.TestRunner


class OffloadTest(lit.formats.ShTest):
    """A shell test that can be excluded, and whose known findings are suppressed."""

    def __init__(self, expectations_path):
        super().__init__()
        with open(expectations_path, "rb") as file:
            self.expectations = tomllib.load(file)

    def list_entries(self, table, test):
        """Returns the entries of table that have a pattern for test, without their patterns."""
        name = "/".join(test.path_in_suite)
        return [
            {key: value for key, value in entry.items() if key != "tests"}
            for entry in self.expectations.get(table, [])
            if any(fnmatch.fnmatchcase(name, pattern) for pattern in entry["tests"])
        ]

    def execute(self, test, lit_config):
        if exclusions := self.list_entries("exclude", test):
            return lit.Test.Result(lit.Test.EXCLUDED, exclusions[0]["reason"])

        # run_program.py derives the names of its files from %t in the same way.
        executable = Path(lit.TestRunner.getTempPaths(test)[1] + ".tmp")
        directory = Path(f"{executable}.wavesan")
        directory.mkdir(parents=True, exist_ok=True)
        executable.unlink(missing_ok=True)
        for path in directory.iterdir():
            path.unlink()
        (directory / "suppress.toml").write_text(format_suppressions(self.list_entries("suppress", test)))

        result = super().execute(test, lit_config)
        if result.code == lit.Test.PASS and not executable.exists():
            return lit.Test.Result(lit.Test.UNSUPPORTED, "All of its commands are for other triples.")
        for path in sorted(directory.glob("*.txt")):
            result.output += f"\n{path}:\n{path.read_text()}"
        return result


def format_suppressions(entries):
    """Returns the TOML for wavesan's --suppress. A JSON string is also a TOML string."""
    return "".join(
        "[[suppress]]\n" + "".join(f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in entry.items())
        for entry in entries
    )
