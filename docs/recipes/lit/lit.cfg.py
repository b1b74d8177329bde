import os

import lit.formats

config.name = "wavesan"
config.test_format = lit.formats.ShTest()
config.suffixes = [".c", ".cpp", ".f90", ".toml"]

# wavesan finds compilers through PATH, and unpacked runtimes in the user's cache.
for name in ("HOME", "XDG_CACHE_HOME"):
    if name in os.environ:
        config.environment[name] = os.environ[name]

# lit -Druntime=FILE checks your own build of the device runtime.
runtime = lit_config.params.get("runtime", "auto")
config.substitutions.append(("%wavesan-run", f"wavesan run -O2 --runtime '{runtime}'"))
