// Package intervalmap finds disjoint ranges of addresses, which may come and go in any order.
//
// It is not API. It is importable only because packages outside hb use it.
package intervalmap

import "github.com/tidwall/btree/v2"

// A Table holds a value for each range, by the address after its last byte. The zero Table is empty.
type Table[T any] struct{ btree.Map[uint64, T] }

// FirstEndingAfter returns the range that holds an address, or else the next.
func (t *Table[T]) FirstEndingAfter(addr uint64) (first T, ok bool) {
	_, first, ok = t.SeekNext(addr)
	return first, ok
}
