package hb_test

import (
	"bytes"
	"fmt"
	"runtime"
	"testing"

	"github.com/wavesan/wavesan/hb"
	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/trace"
)

// A workload is race-free. In each round every wave reads its own elements and a
// shared table, exchanges through LDS across two barriers, writes its elements, and
// counts in a histogram. With handOffs, one thread of each block also updates a total under a lock.
type workload struct {
	blocks, rounds int
	handOffs       bool
}

const blockThreads = 256

func (w workload) play(sink trace.Sink, beforeExit func()) (events int) {
	const elements, table, bins, lock, total = 1 << 32, 1 << 20, 2 << 20, 3 << 20, 4 << 20
	sink.Launch(trace.Launch{Blocks: uint32(w.blocks), Threads: blockThreads})
	var e trace.Event
	for block := range uint32(w.blocks) {
		each := func(waves uint16, model trace.Event, addr, perWave uint64) {
			for e, e.Block, e.Addr = model, block, addr; e.Wave < waves; e.Wave, e.Addr = e.Wave+1, e.Addr+perWave {
				if events++; waves > 1 {
					e.Mask = trace.FirstLanes(64)
				}
				sink.Event(&e)
			}
		}
		word := func(op trace.Op, space trace.Space, order trace.Order) trace.Event {
			return trace.Event{Op: op, Space: space, Order: order, Mask: 1, Size: 4, Stride: 4}
		}
		own, barrier := elements+uint64(block)*4*blockThreads, trace.Event{Op: trace.Barrier, Order: trace.AcqRel}
		for range w.rounds {
			each(4, word(trace.Load, trace.Global, trace.Plain), own, 256)
			each(4, word(trace.Load, trace.Global, trace.Plain), table, 0)
			each(4, word(trace.Store, trace.LDS, trace.Plain), 0, 256)
			each(4, barrier, 0, 0)
			each(4, word(trace.Load, trace.LDS, trace.Plain), 128, 256)
			each(4, barrier, 0, 0)
			each(4, word(trace.Store, trace.Global, trace.Plain), own, 256)
			count := word(trace.RMW, trace.Global, trace.Relaxed)
			count.Flags = trace.Unused
			if each(4, count, bins, 0); w.handOffs {
				each(1, word(trace.RMW, trace.Global, trace.Acquire), lock, 0)
				each(1, word(trace.Load, trace.Global, trace.Plain), total, 0)
				each(1, word(trace.Store, trace.Global, trace.Plain), total, 0)
				each(1, word(trace.Store, trace.Global, trace.Release), lock, 0)
			}
		}
		if int(block) == w.blocks-1 {
			beforeExit()
		}
		each(4, trace.Event{Op: trace.Exit}, 0, 0)
	}
	return events
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// retained returns the bytes that the checker holds as a workload ends.
func (w workload) retained(t testing.TB) (bytes float64) {
	before, checker := liveHeap(), hb.New(trace.Chips()[0], &trace.Sites{}, hb.Options{})
	w.play(checker, func() { bytes = liveHeap() - before })
	if r := checker.Report(); r.Verdict != report.Clean {
		t.Fatal(summary(r))
	}
	return bytes
}

func TestMemoryDoesNotFollowLength(t *testing.T) {
	short, long := workload{4, 1000, true}.retained(t), workload{4, 10000, true}.retained(t)
	if long > 1.1*short {
		t.Errorf("the checker holds %.0f bytes, and %.0f after ten times the events", short, long)
	}
}

func TestFinishedBlocksLeaveOnlyTheirAccesses(t *testing.T) {
	few, many := workload{1000, 1, false}.retained(t), workload{9000, 1, false}.retained(t)
	if perThread := (many - few) / (8000 * blockThreads); perThread > 32 {
		t.Errorf("each thread leaves %.0f bytes", perThread)
	}
}

// allocationsOfLocks counts them for a launch in which every thread updates one of 256 words under that word's lock.
func allocationsOfLocks(t *testing.T, blocks uint32, endsWithBarrier bool) float64 {
	return testing.AllocsPerRun(1, func() {
		checker := hb.New(trace.Chips()[0], &trace.Sites{}, hb.Options{})
		checker.Launch(trace.Launch{Blocks: blocks, Threads: blockThreads})
		steps := []trace.Event{
			{Op: trace.RMW, Order: trace.Acquire, Size: 4}, {Op: trace.Store, Size: 4, Addr: 1 << 20},
			{Op: trace.Store, Order: trace.Release, Size: 4}, {Op: trace.Barrier, Order: trace.AcqRel}, {Op: trace.Exit},
		}
		for block := range blocks {
			for _, step := range steps {
				for wave := uint16(0); wave < 4 && (endsWithBarrier || step.Op != trace.Barrier); wave++ {
					e := step
					e.Block, e.Wave, e.Mask, e.Addr, e.Stride = block, wave, trace.FirstLanes(64), e.Addr+256*uint64(wave), 4
					checker.Event(&e)
				}
			}
		}
		if r := checker.Report(); r.Verdict != report.Clean {
			t.Error(summary(r))
		}
	})
}

func TestWorkOfManyLocksFollowsTheLaunch(t *testing.T) {
	for _, endsWithBarrier := range []bool{false, true} {
		if few, many := allocationsOfLocks(t, 32, endsWithBarrier), allocationsOfLocks(t, 256, endsWithBarrier); many > 12*few {
			t.Errorf("with a barrier %v, eight times the blocks make %.0f times the allocations", endsWithBarrier, many/few)
		}
	}
}

// BenchmarkAnalyze reads and checks traces that differ in length, or in threads.
func BenchmarkAnalyze(b *testing.B) {
	for _, handOffs := range []bool{false, true} {
		for _, w := range []workload{{4, 1000, handOffs}, {4, 10000, handOffs}, {4, 4, handOffs}, {4096, 4, handOffs}} {
			b.Run(fmt.Sprintf("lock=%v/threads=%d/rounds=%d", handOffs, w.blocks*blockThreads, w.rounds), func(b *testing.B) {
				retained := w.retained(b)
				var file bytes.Buffer
				writer := trace.NewWriter(&file, trace.Header{Chip: trace.Chips()[0]}, &trace.Sites{})
				events := w.play(writer, func() {})
				if err := writer.Close(); err != nil {
					b.Fatal(err)
				}
				for text := file.String(); b.Loop(); {
					if r, err := analyze(text, hb.Options{}); err != nil || r.Verdict != report.Clean {
						b.Fatal(r, err)
					}
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N*events), "ns/event")
				b.ReportMetric(retained/1e6, "MB-held")
			})
		}
	}
}
