package memory

import (
	"unsafe"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/simd"
)

// An Access is the lanes of a load, store or atomic that fall inside one object.
type Access struct {
	*Object
	Lanes trace.Mask
	trace.Addresses
	// No address is outside Low to High.
	Low, High uint64
	// SameValue is as in trace.Event, once a store has been made.
	SameValue trace.Mask
	Operation trace.Op
}

// GetOffset returns where in the object's data a lane's access starts.
func (p *Access) GetOffset(lane int) uint64 { return p.At(lane) - p.Base + uint64(lane)*p.LaneStride }

func (p *Access) IsUniform() bool {
	return p.List == nil && p.Stride|p.RowSkip == 0 && p.LaneStride == 0
}

// ForEachRange visits the contiguous byte ranges of p, in which each lane has size bytes.
func (p *Access) ForEachRange(size uint64, visit func(lanes trace.Mask, offset, size uint64)) {
	if p.IsUniform() {
		visit(p.Lanes, p.Addr-p.Base, size)
		return
	}
	adjacent := p.List == nil && uint64(p.Stride)+p.LaneStride == size
	for rest := p.Lanes; rest != 0; {
		lanes := rest & -rest
		if adjacent {
			lanes = p.FirstStretch(rest)
		}
		visit(lanes, p.GetOffset(rest.First()), size*uint64(lanes.Count()))
		rest &^= lanes
	}
}

func (p *Access) MarkWritten(size uint64) {
	p.ForEachRange(size, func(_ trace.Mask, offset, size uint64) { p.Uninitialized.Remove(offset, size) })
}

// ReadScalar returns the sign-extended little-endian value of up to 8 bytes.
func ReadScalar(data []byte, size uint64) (x uint64) {
	switch first := unsafe.Pointer(&data[:size][0]); size {
	case 4:
		return uint64(*(*int32)(first))
	case 8:
		return *(*uint64)(first)
	}
	for i, b := range data[:size] {
		x |= uint64(b) << (8 * i)
	}
	return simd.SignExtend(x, uint8(64-8*size))
}

// WriteScalar stores up to 8 bytes, and reports whether they changed.
func WriteScalar(data []byte, size, x uint64) (changed bool) {
	changed = ReadScalar(data, size) != simd.SignExtend(x, uint8(64-8*size))
	switch first := unsafe.Pointer(&data[:size][0]); size {
	case 4:
		*(*uint32)(first) = uint32(x)
	case 8:
		*(*uint64)(first) = x
	default:
		for i := range data[:size] {
			data[i] = byte(x >> (8 * i))
		}
	}
	return changed
}

func Gather(d *simd.Vector, p *Access, size uint64) {
	switch size {
	case 1:
		gatherWords[int8](d, p)
	case 2:
		gatherWords[int16](d, p)
	case 4:
		gatherWords[int32](d, p)
	case 8:
		gatherWords[int64](d, p)
	default:
		for lane := range p.Lanes.Lanes() {
			d[lane] = ReadScalar(p.Data[p.GetOffset(lane):], size)
		}
	}
}

func gatherWords[T simd.Word](d *simd.Vector, p *Access) {
	data := unsafe.Pointer(unsafe.SliceData(p.Data))
	if p.List != nil {
		list, base, laneStride := p.List, p.Base, p.LaneStride
		for rest := p.Lanes; rest != 0; rest &= rest - 1 {
			lane := rest.First() & 63
			d[lane] = uint64(*(*T)(unsafe.Add(data, list[lane]-base+uint64(lane)*laneStride)))
		}
		return
	}
	step := uint64(p.Stride) + p.LaneStride
	for rest := p.Lanes; rest != 0; {
		run := p.FirstStretch(rest)
		simd.GatherStrided[T](d[run.First():run.End()], unsafe.Add(data, p.GetOffset(run.First())), step)
		rest &^= run
	}
}

func Scatter(p *Access, values *simd.Vector, size uint64) (changed bool) {
	switch {
	case p.List == nil && size == 4:
		return scatterWords[int32](p, values)
	case p.List == nil && size == 8:
		return scatterWords[int64](p, values)
	}
	for lane := range p.Lanes.Lanes() {
		changed = WriteScalar(p.Data[p.GetOffset(lane):], size, values[lane]) || changed
	}
	return changed
}

func scatterWords[T simd.Word](p *Access, values *simd.Vector) (changed bool) {
	data, step := unsafe.Pointer(unsafe.SliceData(p.Data)), uint64(p.Stride)+p.LaneStride
	for rest := p.Lanes; rest != 0; {
		run := p.FirstStretch(rest)
		changed = simd.ScatterStrided[T](unsafe.Add(data, p.GetOffset(run.First())), step, values[run.First():run.End()]) || changed
		rest &^= run
	}
	return changed
}

// FindRepeatedValues returns the lanes of a store to one address whose value equals that of the lane before, or for the first lane that in memory.
func FindRepeatedValues(p *Access, value *simd.Register, size uint64, rowShift uint8) (lanes trace.Mask) {
	previous := ReadScalar(p.Data[p.Addr-p.Base:], size)
	for lane := range p.Lanes.Lanes() {
		next := value.At(lane, rowShift)
		if lanes |= trace.Mask(simd.Bit(next == previous)) << lane; value.IsUniform() {
			return lanes | p.Lanes&(p.Lanes-1)
		}
		previous = next
	}
	return lanes
}

// ScatterAndCompare stores values, and returns the lanes whose value was already there. old is scratch space.
func ScatterAndCompare(p *Access, values, old *simd.Vector, size uint64) (sameValue trace.Mask) {
	if p.List == nil && p.RowSkip == 0 && p.Stride >= int64(size) {
		Gather(old, p, size)
		Scatter(p, values, size)
		return simd.CompareLanes(simd.Equal, old, values, p.Lanes) & p.Lanes
	}
	for lane := range p.Lanes.Lanes() {
		sameValue |= trace.Mask(simd.Bit(!WriteScalar(p.Data[p.GetOffset(lane):], size, values[lane]))) << lane
	}
	return sameValue
}

// A Location is one lane's bytes in an object.
type Location struct {
	*Object
	Offset uint64
}
