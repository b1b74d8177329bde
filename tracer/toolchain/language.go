package toolchain

import (
	"path/filepath"
	"slices"
	"strings"
)

// A Dialect says how a source's device code is written.
type Dialect uint8

// The dialects. Object files store their values, so add new ones at the end.
const (
	OpenMP Dialect = iota
	CUDA
	HIP
	// Bare code is all device code, with no host part.
	Bare
	// HostOnly code has no device part.
	HostOnly
)

func hasSuffix(path string, suffixes ...string) bool {
	return slices.Contains(suffixes, strings.ToLower(filepath.Ext(path)))
}

// DialectOf returns the dialect that a file's suffix implies.
func DialectOf(path string) Dialect {
	switch {
	case hasSuffix(path, ".cu"):
		return CUDA
	case hasSuffix(path, ".hip"), strings.HasSuffix(strings.ToLower(path), ".hip.cpp"):
		return HIP
	case hasSuffix(path, ".cl"):
		return Bare
	}
	return OpenMP
}

// Driver returns the program that compiles a file, or "" if its suffix is not a language's.
func Driver(path string) string {
	switch {
	case filepath.Ext(path) == ".c" || hasSuffix(path, ".cl"):
		return "clang"
	case hasSuffix(path, ".c", ".cc", ".cp", ".cpp", ".cxx", ".c++", ".cu", ".hip"):
		return "clang++"
	case hasSuffix(path, ".f", ".for", ".fpp", ".ftn", ".f77", ".f90", ".f95", ".f03", ".f08", ".f18"):
		return "flang"
	}
	return ""
}

// IsKernelSource reports whether a file is OpenCL C, which has kernels but no host part.
func IsKernelSource(path string) bool { return DialectOf(path) == Bare }

const defaultNVPTXTarget = "sm_80"

// DefaultTarget returns the chip for sources that name none, by their suffixes: NVIDIA's if one is CUDA, else "".
func DefaultTarget(sources []string) string {
	if slices.ContainsFunc(sources, func(path string) bool { return DialectOf(path) == CUDA }) {
		return defaultNVPTXTarget
	}
	return ""
}
