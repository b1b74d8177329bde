package memory

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cespare/xxhash/v2"

	"github.com/wavesan/wavesan/hb/trace"
)

// summarize describes the live objects of m.
func summarize(m *Memory) (summary []string) {
	for _, o := range slices.Concat(m.objects[:]...) {
		if o.IsFreed {
			continue
		}
		var uninitialized []uint64
		for offset := uint64(0); offset < o.Size; offset += 50 {
			uninitialized = append(uninitialized, o.Uninitialized.CountIn(offset, min(50, o.Size-offset)))
		}
		summary = append(summary, fmt.Sprint(o.Name, o.Base, xxhash.Sum64(bytes.TrimRight(o.Data, "\x00")), uninitialized))
	}
	return append(summary, fmt.Sprint(m.TotalBytes, m.HeapBytes))
}

func mutate(m *Memory, random *rand.Rand) {
	for range 12 {
		size := 1 + random.Uint64N(3*pageBytes)
		if random.IntN(4) == 0 || !m.HasAllocated() {
			m.Allocate("buffer", size, Contents(random.IntN(3)))
			m.AllocateOnHeap(size)
		}
		switch o := m.objects[allocationOwner][random.IntN(len(m.objects[allocationOwner]))]; {
		case o.IsFreed:
		case random.IntN(8) == 0:
			m.Free(o.Base)
		case random.IntN(8) == 0 && !o.isSparse:
			m.Poison(o.Base)
		case random.IntN(8) == 0:
			m.Describe(o.Base, fmt.Sprint("renamed", size), Section{})
		default:
			offset := random.Uint64N(o.Size)
			data, _ := m.Bytes(o.Base+offset, min(size, o.Size-offset), true)
			for i := range data {
				data[i] = byte(size) + byte(i)
			}
		}
	}
}

func TestRollBackRestoresTheCheckpoint(t *testing.T) {
	for seed := range uint64(200) {
		random, m := rand.New(rand.NewPCG(seed, 0)), &Memory{OnObject: func(trace.Object) {}}
		mutate(m, random)
		expected := summarize(m)
		m.Checkpoint()
		for i, rollBack := range []func(){m.RollBack, m.RollBack, m.RollBackAndEnd} {
			mutate(m, random)
			if rollBack(); !slices.Equal(summarize(m), expected) {
				t.Fatalf("seed %d, rollback %d: expected\n%v\ngot\n%v", seed, i, expected, summarize(m))
			}
		}
	}
}
