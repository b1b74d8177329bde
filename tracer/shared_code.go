package tracer

import (
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/toolchain"
)

// SharedCode lets jobs that launch kernels of the same device code compile and link it only once.
// The jobs must run one at a time, and the sources of the first must exist until the last has ended.
type SharedCode struct {
	code       *deviceCode
	chip       trace.Chip
	units      []toolchain.Unit
	typed      unitVariables
	sourceRoot string
}

// takeSharedCode moves the code that an earlier job has loaded, if any, to r.
func (r *run) takeSharedCode() {
	if s := r.SharedCode; s != nil && s.code != nil {
		r.code, r.chip, r.units, r.typed, r.SourceRoot = s.code, s.chip, s.units, s.typed, s.sourceRoot
		*s = SharedCode{}
	}
}

// returnSharedCode leaves the code of r for the next job, unless an abandoned run may still be using it.
func (r *run) returnSharedCode() {
	if r.SharedCode != nil && !r.isAbandoned {
		*r.SharedCode = SharedCode{r.code, r.chip, r.units, r.typed, r.SourceRoot}
	}
}
