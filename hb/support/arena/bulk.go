// Package arena allocates large arrays on huge pages where the system has them.
// On a short run, faulting in small pages costs more than the simulation does.
//
// It is not API. It is importable only because packages outside hb use it.
package arena

import "unsafe"

// HugePage is the size of a huge page, in bytes.
const HugePage = 2 << 20

const smallPage = 4 << 10

// Make returns n zero values, of a type that has no pointers.
func Make[T comparable](n int) []T {
	var value T
	size := int(unsafe.Sizeof(value))
	if n*size < HugePage/2 {
		return make([]T, n)
	}
	// Only whole, aligned huge pages count. What is skipped is never touched, and takes no memory.
	whole := (n*size + HugePage - 1) &^ (HugePage - 1)
	bytes := make([]byte, whole+HugePage)
	bytes = bytes[-uintptr(unsafe.Pointer(&bytes[0]))%HugePage:][:whole]
	preferHugePages(bytes)
	return unsafe.Slice((*T)(unsafe.Pointer(&bytes[0])), n)
}

// A Slab hands out pieces of ever larger arrays, so that small jobs stay small.
type Slab[T comparable] struct {
	rest  []T
	given int
}

// Take returns n zero values.
func (s *Slab[T]) Take(n int) []T {
	var value T
	size := int(unsafe.Sizeof(value))
	if len(s.rest) < n {
		if s.given*size < HugePage/16 {
			s.rest = make([]T, max(n, s.given))
		} else {
			s.rest = Make[T](max(n, min(max(s.given*size, HugePage), 8*HugePage)/size))
		}
	}
	piece := s.rest[:n:n]
	s.rest, s.given = s.rest[n:], s.given+n
	// If a fresh page were read first, the system would map it twice, and interrupt the other cores.
	bytes := unsafe.Slice((*byte)(unsafe.Pointer(&piece[0])), n*size)
	for at := 0; at < len(bytes); at += smallPage {
		bytes[at] = 0
	}
	return piece
}
