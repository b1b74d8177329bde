package hb_test

import (
	"fmt"

	"github.com/wavesan/wavesan/hb"
	"github.com/wavesan/wavesan/hb/trace"
)

// One thread fills a word of LDS, and another wave reads it after a barrier that has no fences.
func Example() {
	chip, _ := trace.FindChip("gfx90a")
	var sites trace.Sites
	at := func(line int) trace.SiteID { return sites.Push(0, trace.Frame{File: "kernel.c", Line: line}) }
	everyLane := trace.FirstLanes(chip.WaveSize)

	checker := hb.New(chip, &sites, hb.Options{})
	checker.Launch(trace.Launch{Blocks: 1, Threads: 128})
	checker.Object(trace.Object{Name: "count", Space: trace.LDS, Size: 4})
	checker.Event(&trace.Event{Op: trace.Store, Space: trace.LDS, Size: 4, Mask: 1, Site: at(3)})
	checker.Event(&trace.Event{Op: trace.Barrier, Wave: 0, Mask: everyLane, Site: at(4)})
	checker.Event(&trace.Event{Op: trace.Barrier, Wave: 1, Mask: everyLane, Site: at(4)})
	checker.Event(&trace.Event{Op: trace.Load, Space: trace.LDS, Size: 4, Wave: 1, Mask: everyLane, Site: at(5)})

	for _, f := range checker.Report().Findings {
		fmt.Printf("%s on %s: the %s at %s needs %s\n", f.Kind, f.Object, f.Edge.Op, f.Edge.Stack.Top().Place(), f.Edge.Needs)
	}
	// Output: missing-edge on count: the barrier at kernel.c:4 needs acq_rel
}
