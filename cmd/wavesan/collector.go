package main

import (
	"math"
	"os"
	"runtime"
	"runtime/debug"
)

// ballast is never touched. It keeps the collector from running all the time while the heap is small.
var ballast []byte //nolint:unused // it is there to be counted, not read

// delayCollection turns the collector off until the heap is large, which a short run's never is.
func delayCollection() {
	if os.Getenv("GOGC")+os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	percent := debug.SetGCPercent(-1)
	debug.SetMemoryLimit(72 << 20)
	runtime.AddCleanup(new([64]byte), func(percent int) {
		debug.SetMemoryLimit(math.MaxInt64)
		debug.SetGCPercent(percent)
		ballast = make([]byte, 16<<20)
	}, percent)
}
