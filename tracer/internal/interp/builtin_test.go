package interp

import (
	"testing"

	"github.com/wavesan/wavesan/tracer/internal/bytecode"
)

func TestEveryBuiltinIsImplemented(t *testing.T) {
	for builtin := bytecode.Builtin(1); builtin < bytecode.BuiltinCount; builtin++ {
		if builtins[builtin] == nil {
			t.Errorf("builtin %s has no implementation", bytecode.Builtins[builtin].Name)
		}
	}
}
