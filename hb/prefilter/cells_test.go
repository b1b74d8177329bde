package prefilter

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestVectorLoopAgreesWithPortableTwin(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	now := interval{block: 100 * tagStep, present: 200 * tagStep}
	for range 20000 {
		me, step, writes := now.present+cell(1+r.IntN(4))*tagStep, cell(r.IntN(2))*tagStep, r.IntN(2) == 0
		cells := make([]cell, r.IntN(40))
		for i := range cells {
			harmless := []cell{0, now.block, now.present - tagStep, me + cell(i)*step}
			tag := harmless[r.IntN(len(harmless))]
			if r.IntN(len(cells)) == 0 {
				tag = []cell{now.block - tagStep, now.present, me + cell(i)*step + tagStep}[r.IntN(3)]
			}
			if tag != 0 {
				cells[i] = tag | []cell{0, everWritten, flags}[r.IntN(3)]
			}
		}
		got, want := slices.Clone(cells), slices.Clone(cells)
		// After a conflict the cells are not used again.
		conflicts := visitAllPortable(want, now, me, step, writes)
		if visitAll(got, now, me, step, writes) != conflicts || !conflicts && !slices.Equal(got, want) {
			t.Fatalf("cells %v, tag %d, step %d, writes %v: got %v, want %v and conflicts %v", cells, me, step, writes, got, want, conflicts)
		}
	}
}

func TestPagesCollideWhereBothTouchAndOneWrites(t *testing.T) {
	kinds := []cell{0, tagStep, tagStep | everWritten, tagStep | flags}
	for _, at := range []int{0, 13, pageCells - 1} {
		for i, mine := range kinds {
			for j, theirs := range kinds {
				var a, b page
				a[at], b[at], a[at^1] = mine, theirs, tagStep|flags
				if want := min(i, j) > 0 && max(i, j) > 1; collide(&a, &b) != want || collidePortable(&a, &b) != want {
					t.Errorf("cells %d and %d at %d: want %v", mine, theirs, at, want)
				}
			}
		}
	}
}
