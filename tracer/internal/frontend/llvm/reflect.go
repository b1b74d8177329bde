package llvm

// Queries of the target that NVPTX's NVVMReflect pass replaces with constants.

import (
	"strings"

	"github.com/wavesan/wavesan/tracer/internal/frontend/llvm/irflow"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
)

// lowerReflect defines the current call as the value of the key that its argument names. An unknown key gives 0.
func (l *lowerer) lowerReflect(args []*llvmir.Value) {
	key := irflow.GetBasePointer(getOperands(args, 1)[0]).Global
	if key == nil || key.Init == nil || key.Init.Kind != llvmir.String {
		panicUnsupported("a call to __nvvm_reflect whose argument is not a constant string")
	}
	value := 0
	switch strings.TrimSuffix(key.Init.Name, "\x00") {
	case "__CUDA_ARCH":
		value = 100*l.Chip.Version().Major + 10*l.Chip.Version().Minor
	case "__CUDA_FTZ":
		value = l.module.GetFlag("nvvm-reflect-ftz")
	}
	l.define(l.constant(l.getResultShape(), int64(value)))
}
