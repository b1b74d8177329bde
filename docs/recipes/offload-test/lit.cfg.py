"""Runs an unmodified checkout of LLVM's offload/test with wavesan as the device.

    lit -Dsuite=llvm-project/offload/test -Doutput=DIRECTORY THIS_DIRECTORY

docs/suites.md describes the other parameters.
"""

import os
import shlex
import sys

import lit.util

recipe_directory = os.path.dirname(os.path.abspath(__file__))
sys.path.insert(0, recipe_directory)
sys.dont_write_bytecode = True

from offload_format import OffloadTest

parameters = lit_config.params
for name in ("suite", "output"):
    if name not in parameters:
        lit_config.fatal(f"-D{name}=DIRECTORY is required")
if not os.path.isdir(parameters["suite"]):
    lit_config.fatal(f"-Dsuite={parameters['suite']} is not a directory")


def resolve_path(value):
    """Makes value absolute if it names a file, since each test runs in its own directory."""
    return os.path.abspath(value) if os.path.exists(value) else value


target = parameters.get("target", "gfx90a")
if target.startswith("gfx"):
    triples = ["amdgcn-amd-amdhsa", "amdgpu-amd-amdhsa"]
    config.available_features.add("amdgpu")
elif target.startswith("sm_"):
    triples = ["nvptx64-nvidia-cuda"]
    config.available_features.add("nvidiagpu")
else:
    lit_config.fatal(f"-Dtarget={target} is neither a gfx nor an sm_ target")

config.name = f"offload-{target}"
config.suffixes = [".c", ".cc", ".cpp", ".cu", ".f90"]
config.excludes = ["Inputs", "unit"]
config.test_source_root = os.path.abspath(parameters["suite"])
config.test_exec_root = os.path.abspath(parameters["output"])
config.test_format = OffloadTest(parameters.get("expectations", os.path.join(recipe_directory, "expectations.toml")))

config.available_features.update(triples, ["gpu", "clang", "flang", "flang-rt", "unified_shared_memory"])
# wavesan's device library stands in for libc, but a runtime that was built without libc has a printf and a malloc of its own.
if lit.util.pythonize_bool(parameters.get("libc")):
    config.available_features.add("libc")

# wavesan finds compilers through PATH, and unpacked runtimes in the user's cache.
for name in ("HOME", "XDG_CACHE_HOME"):
    if name in os.environ:
        config.environment[name] = os.environ[name]
# Some tests need more teams on the host than a small machine has cores, which is libomp's default limit.
config.environment["KMP_TEAMS_THREAD_LIMIT"] = "64"
config.environment["WAVESAN_TARGET"] = target
if "llvm" in parameters:
    config.environment["WAVESAN_LLVM"] = resolve_path(parameters["llvm"])

run_command = shlex.join([sys.executable, os.path.join(recipe_directory, "run_program.py")])
run_flags = shlex.join(["--runtime", resolve_path(parameters.get("runtime", "auto")), *shlex.split(parameters.get("flags", ""))])
offload_flags = f"-fopenmp --offload-arch={target} %flags"

# A substitution ends in the triple that it is for, or in "generic" for any triple. lit applies them in order.
this_triple = "-(" + "|".join(["generic", *triples]) + ")"
compile_commands = {
    "compile": "%clang-generic",
    "compilexx": "%clangxx-generic",
    "compileopt": "%clang-generic -O3",
    "compileoptxx": "%clangxx-generic -O3",
    "compile-fortran": f"%flang {offload_flags} -fopenmp-version=52",
}
# A few tests start the executable directly.
config.substitutions.append((r"(?<!-o )%t(?= (2>&1 )?\|)", "%libomptarget-run-generic"))
for step, command in compile_commands.items():
    config.substitutions += [
        (f"%libomptarget-{step}-run-and-check{this_triple}", f"%libomptarget-{step}-and-run-generic | %fcheck-generic"),
        (f"%libomptarget-{step}-and-run{this_triple}", f"%libomptarget-{step}-generic && %libomptarget-run-generic"),
        (f"%libomptarget-{step}{this_triple}", f"{command} %s -o %t"),
    ]
config.substitutions += [
    ("%libomptarget-compilexxx-generic-force-usm", "%clangxx-generic -fopenmp-force-usm %s -o %t"),
    (f"%libomptarget-run-fail{this_triple}", "not --crash %libomptarget-run-generic"),
    (f"%libomptarget-run{this_triple}", f"{run_command} %t {run_flags} --"),
    (f"%clangxx{this_triple}", f"%clangxx {offload_flags}"),
    (f"%clang{this_triple}", f"%clang {offload_flags}"),
    (f"%fcheck{this_triple}", "FileCheck %s"),
    ("%fcheck-plain-generic", "FileCheck"),
    # The commands for other triples do nothing.
    (r"%(libomptarget|clang|clangxx|flang|fcheck)-[\w-]+", "true"),
    (r"%clang(xx|\+\+)", "wavesan c++"),
    ("%clang", "wavesan cc"),
    ("%flang", "wavesan fc"),
    ("%flags", shlex.join(["-I", config.test_source_root])),
    ("%target_triple", triples[0]),
    ("%not", "not"),
]
