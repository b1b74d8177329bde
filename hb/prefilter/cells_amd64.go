package prefilter

import "golang.org/x/sys/cpu"

// Each takes a multiple of eight cells.
//
//go:noescape
func writeAllAVX2(cells []cell, block, present, me, step cell) (conflicts bool)

//go:noescape
func readAllAVX2(cells []cell, block, present, me, step cell) (conflicts bool)

func visitAll(cells []cell, t interval, me, step cell, writes bool) (conflicts bool) {
	if whole := len(cells) &^ 7; whole > 0 && cpu.X86.HasAVX2 {
		if writes {
			conflicts = writeAllAVX2(cells[:whole], t.block, t.present, me, step)
		} else {
			conflicts = readAllAVX2(cells[:whole], t.block, t.present, me, step)
		}
		cells, me = cells[whole:], me+step*cell(whole)
	}
	return visitAllPortable(cells, t, me, step, writes) || conflicts
}

//go:noescape
func collideAVX2(a, b *page) bool

func collide(a, b *page) bool {
	if cpu.X86.HasAVX2 {
		return collideAVX2(a, b)
	}
	return collidePortable(a, b)
}
