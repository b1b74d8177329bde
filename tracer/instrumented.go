package tracer

import (
	"strings"

	"github.com/wavesan/wavesan/tracer/internal/llvmir"
	"github.com/wavesan/wavesan/tracer/internal/sharing"
	"github.com/wavesan/wavesan/tracer/internal/symbolize"
	"github.com/wavesan/wavesan/tracer/toolchain"
)

// discloseInstrumentation reports where the instrumentation of an OpenMP kernel is missing, or changes its result.
func (c *check) discloseInstrumentation(kernel *llvmir.Function) {
	for _, unit := range c.units {
		if unit.Dialect == toolchain.OpenMP && !unit.IsInstrumented && strings.Contains(unit.Text, kernel.Name) {
			c.sink.Incomplete("the data-sharing attributes of the scalars in "+symbolize.KernelName(kernel.Name)+" are not known; compile "+
				unit.Source+" again with this version of wavesan, or at -O0", 0)
		}
	}
	if kernel.Attrs[sharing.LastprivateAttribute] != "" {
		c.sink.Note("In " + symbolize.KernelName(kernel.Name) + ", lastprivate was run as OpenMP defines it. In clang's own code every thread " +
			"of the last team stores its copy, so the value on a GPU may be wrong.")
	}
}
