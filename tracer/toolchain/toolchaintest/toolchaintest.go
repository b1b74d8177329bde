// Package toolchaintest finds the optional toolchains for tests.
package toolchaintest

import (
	"os"
	"testing"

	"github.com/wavesan/wavesan/tracer/toolchain"
)

// FindLLVM23 returns the value for --llvm that selects clang 23. Without that compiler it skips the test, or fails it if CI is "true".
func FindLLVM23(tb testing.TB) string {
	tb.Helper()
	tools, err := toolchain.Find("23", "clang", "clang++")
	switch {
	case err != nil && os.Getenv("CI") == "true":
		tb.Fatalf("CI must test clang 23, which `make test` installs with micromamba: %v", err)
	case err != nil:
		tb.Skipf("this test needs clang 23, which `make test` installs if micromamba is on PATH: %v", err)
	}
	return tools.Bin
}
