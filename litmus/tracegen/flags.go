package tracegen

import (
	"flag"
	"iter"
)

// A SeedRange is the seeds that a differential test uses.
type SeedRange struct{ First, Count uint64 }

// RegisterFlags defines the flags -first and -traces, which set the returned range.
func RegisterFlags() *SeedRange {
	r := &SeedRange{}
	flag.Uint64Var(&r.First, "first", 0, "seed of the first generated trace")
	flag.Uint64Var(&r.Count, "traces", 6000, "number of generated traces to compare with the reference model")
	return r
}

// All yields the seeds in ascending order.
func (r *SeedRange) All() iter.Seq[uint64] {
	return func(yield func(uint64) bool) {
		for seed := r.First; seed < r.First+r.Count && yield(seed); seed++ {
		}
	}
}
