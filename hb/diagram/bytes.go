package diagram

import (
	"cmp"
	"slices"

	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/trace"
)

// A byteIndex has a value for each byte that a finding is about. An access finds those that it touches without a scan of them all.
type byteIndex[T any] map[objectKey][]indexedByte[T]

type objectKey struct{ space, name string }

type indexedByte[T any] struct {
	offset int64
	value  *T
}

func findOffset[T any](bytes []indexedByte[T], offset int64) (int, bool) {
	return slices.BinarySearchFunc(bytes, offset, func(b indexedByte[T], offset int64) int { return cmp.Compare(b.offset, offset) })
}

// getOrAdd returns the value for the byte that f is about.
func (index byteIndex[T]) getOrAdd(f *report.Finding) *T {
	key := objectKey{f.Space, f.Object}
	at, isPresent := findOffset(index[key], f.Offset)
	if !isPresent {
		index[key] = slices.Insert(index[key], at, indexedByte[T]{f.Offset, new(T)})
	}
	return index[key][at].value
}

// listTouched returns the values of the bytes that some lanes of an event access.
func (index byteIndex[T]) listTouched(p *replay, e *trace.Event, lanes trace.Mask) (values []*T) {
	if !e.Op.IsAccess() || len(index) == 0 {
		return nil
	}
	var starts []uint64
	for lane := range (lanes & e.Mask).Lanes() {
		starts = append(starts, e.At(lane))
	}
	slices.Sort(starts)
	for i, start := range slices.Compact(starts) {
		object := p.checker.FindObject(e.Space, start)
		bytes, first := index[objectKey{e.Space.String(), object.Name}], int64(start-object.Addr)
		end := first + int64(e.Size)
		if i > 0 && starts[i-1] >= object.Addr { // the previous lane may have covered its start
			first = max(first, int64(starts[i-1]-object.Addr)+int64(e.Size))
		}
		for at, _ := findOffset(bytes, first); at < len(bytes) && bytes[at].offset < end; at++ {
			values = append(values, bytes[at].value)
		}
	}
	return values
}
