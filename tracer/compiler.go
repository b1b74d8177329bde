package tracer

import (
	"context"

	"github.com/wavesan/wavesan/tracer/internal/host"
	"github.com/wavesan/wavesan/tracer/toolchain"
)

// RunCompiler runs driver (clang, clang++ or flang) with arguments, so that the output is a program that Run can check.
func RunCompiler(ctx context.Context, driver string, arguments []string) error {
	return toolchain.Wrap(ctx, driver, arguments, host.Support)
}
