#!/bin/sh
# Installs what wavesan needs to check OpenMP programs, and any packages named as
# arguments. It does nothing when everything is there.
# With --conda it installs only clang 23, from conda-forge, if micromamba is on PATH.
set -eu

cache="${XDG_CACHE_HOME:-$HOME/.cache}/wavesan"

if [ "${1-}" = --conda ]; then
	prefix="$cache/llvm-23"
	if [ -e "$prefix/wavesan-installed" ]; then
		exit
	elif ! command -v micromamba >/dev/null; then
		echo "Skipping clang 23, because micromamba is not on PATH" >&2
		exit
	fi
	echo "Installing clang 23 into $prefix" >&2
	# An environment contains its own path, so it cannot be renamed when it is complete.
	rm -rf "$prefix"
	trap 'rm -rf "$prefix"' EXIT
	micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge clang=23 clangxx=23 llvm-openmp=23 >&2
	touch "$prefix/wavesan-installed"
	trap - EXIT
	exit
fi

packages="clang-19 flang-19 clang-22 flang-22 $*"

if ! command -v apt-get >/dev/null || ! command -v dpkg >/dev/null; then
	cat >&2 <<END
This script knows only Debian's packages. Install these, and put them on PATH:
  clang, version 19 or later (and flang, for Fortran)
  LLVM's OpenMP library (libomp and omp.h), with its device runtime if you want that checked too
The whole test suite needs both LLVM 19 and LLVM 22.
END
	command -v clang >/dev/null
	exit
fi

as_root() {
	if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

updated=
update() {
	[ -n "$updated" ] || as_root apt-get update -qq
	updated=yes
}

missing=
for package in $packages; do
	dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
done
if [ -n "$missing" ]; then
	echo "Installing$missing" >&2
	update
	# shellcheck disable=SC2086 # a list of words
	as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >&2
fi

# Debian's libomp packages conflict with those of every other LLVM version, so
# they are unpacked, not installed.
if [ ! -d "$cache/llvm-19" ]; then
	echo "Unpacking LLVM 19's OpenMP runtimes into $cache/llvm-19" >&2
	update
	mkdir -p "$cache"
	scratch=$(mktemp -d "$cache/unpack.XXXXXX")
	trap 'rm -rf "$scratch"' EXIT
	(cd "$scratch" && apt-get download -qq -o APT::Sandbox::User="$(id -un)" libomp-19-dev libomp5-19)
	for archive in "$scratch"/*.deb; do
		dpkg -x "$archive" "$scratch/root"
	done
	mv "$scratch/root/usr/lib/llvm-19" "$cache/llvm-19"
fi
