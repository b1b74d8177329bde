package speculate

import (
	"testing"

	"github.com/wavesan/wavesan/hb"
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/frontend/llvm"
	"github.com/wavesan/wavesan/tracer/internal/geometry"
	"github.com/wavesan/wavesan/tracer/internal/interp"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
	"github.com/wavesan/wavesan/tracer/internal/memory"
)

// A worker forgets its faults between speculations, since another worker's bailout may come first and cause a retry.
func TestRetryMeetsTheSameFault(t *testing.T) {
	for _, fault := range []string{"%v = load i32, ptr addrspace(3) @s\n%w = add i32 %v, 1\nstore i32 %w, ptr %out", "%p = getelementptr i32, ptr %out, i32 9\nstore i32 1, ptr %p"} {
		module, err := llvmir.Parse("k.ll", "@s = addrspace(3) global i32 undef\ndefine amdgpu_kernel void @k(ptr %out) {\n"+fault+"\nret void\n}")
		if err != nil {
			t.Fatal(err)
		}
		chip, sites := trace.Chips()[0], &trace.Sites{}
		program := llvm.NewProgram(module, llvm.Options{Chip: chip})
		m, _ := interp.New(program, interp.Config{Chip: chip, Sink: hb.New(chip, sites, hb.Options{}), Sites: sites})
		engine := NewEngine(m, false)
		m.FastEngine = engine
		out, _ := m.Allocate("out", 4, memory.Zeroed)
		for range 2 {
			if err := m.Launch(t.Context(), program.GetFunction(module.Function("k")), geometry.Grid{Blocks: geometry.Dim{1, 1, 1}, Threads: geometry.Dim{1, 1, 1}}, []uint64{out}); err != nil || m.PrefilteredEvents > 0 {
				t.Errorf("%q passed the prefilter: %v", fault, err)
			}
			clear(engine.profiles)
		}
	}
}
