// Package relation is the algebra in which axiomatic memory models are written.
package relation

import (
	"iter"
	"math/bits"
	"slices"
)

// A Relation is a set of pairs of events, which are numbered from 0. A set of
// events is the relation of each to itself. Only Add and AddClosed change one.
type Relation struct {
	size, words int
	bits        []uint64
}

// Empty returns the empty relation on size events.
func Empty(size int) Relation {
	words := (size + 63) / 64
	return Relation{size, words, make([]uint64, size*words)}
}

// Of returns the pairs that pass a test.
func Of(size int, test func(a, b int) bool) Relation {
	r := Empty(size)
	for a := range size {
		for b := range size {
			if test(a, b) {
				r.Add(a, b)
			}
		}
	}
	return r
}

// Set returns the events that pass a test.
func Set(size int, test func(a int) bool) Relation {
	r := Empty(size)
	for a := range size {
		if test(a) {
			r.Add(a, a)
		}
	}
	return r
}

func (r Relation) row(a int) []uint64 { return r.bits[a*r.words : (a+1)*r.words] }

func merge(to, from []uint64) {
	for i, word := range from {
		to[i] |= word
	}
}

// Add adds a pair.
func (r Relation) Add(a, b int) { r.bits[a*r.words+b/64] |= 1 << (b % 64) }

// AddClosed adds a pair to a transitive relation, and keeps it transitive.
func (r Relation) AddClosed(a, b int) {
	for x := range r.size {
		if x == a || r.Has(x, a) {
			r.Add(x, b)
			merge(r.row(x), r.row(b))
		}
	}
}

// Has reports whether a is related to b.
func (r Relation) Has(a, b int) bool { return r.bits[a*r.words+b/64]>>(b%64)&1 != 0 }

// Pairs yields every pair.
func (r Relation) Pairs() iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for i, word := range r.bits {
			for ; word != 0; word &= word - 1 {
				if !yield(i/r.words, i%r.words*64+bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// Clone returns a copy.
func (r Relation) Clone() Relation { return Relation{r.size, r.words, slices.Clone(r.bits)} }

// Or returns a union.
func (r Relation) Or(others ...Relation) Relation {
	r = r.Clone()
	for _, other := range others {
		merge(r.bits, other.bits)
	}
	return r
}

// And returns an intersection.
func (r Relation) And(other Relation) Relation {
	r = r.Clone()
	for i, word := range other.bits {
		r.bits[i] &= word
	}
	return r
}

// Without returns a difference.
func (r Relation) Without(other Relation) Relation {
	r = r.Clone()
	for i, word := range other.bits {
		r.bits[i] &^= word
	}
	return r
}

// Then returns a composition.
func (r Relation) Then(others ...Relation) Relation {
	for _, other := range others {
		result := Empty(r.size)
		for a, b := range r.Pairs() {
			merge(result.row(a), other.row(b))
		}
		r = result
	}
	return r
}

// Inverse returns r with each pair turned round.
func (r Relation) Inverse() Relation {
	result := Empty(r.size)
	for a, b := range r.Pairs() {
		result.Add(b, a)
	}
	return result
}

// Optional returns the reflexive closure.
func (r Relation) Optional() Relation {
	r = r.Clone()
	for a := range r.size {
		r.Add(a, a)
	}
	return r
}

// Closure returns the transitive closure, by Warshall's algorithm.
func (r Relation) Closure() Relation {
	r = r.Clone()
	for via := range r.size {
		for a := range r.size {
			if r.Has(a, via) {
				merge(r.row(a), r.row(via))
			}
		}
	}
	return r
}

// IsEmpty reports whether r has no pair.
func (r Relation) IsEmpty() bool {
	return !slices.ContainsFunc(r.bits, func(word uint64) bool { return word != 0 })
}

// IsIrreflexive reports whether no event is related to itself.
func (r Relation) IsIrreflexive() bool {
	for a := range r.size {
		if r.Has(a, a) {
			return false
		}
	}
	return true
}

// IsAcyclic reports whether no path returns to its start.
func (r Relation) IsAcyclic() bool { return r.Closure().IsIrreflexive() }

// HasSuccessor reports whether a is related to anything.
func (r Relation) HasSuccessor(a int) bool { return !Relation{bits: r.row(a)}.IsEmpty() }
