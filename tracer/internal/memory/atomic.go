package memory

import (
	"unsafe"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/simd"
)

func ApplyAtomic(o *bytecode.Op, p *Access, old, first, second, next *simd.Vector) (changed bool) {
	size := uint64(o.Event.Size)
	switch {
	case p.List == nil && p.RowSkip == 0 && p.Stride >= int64(size):
		// All addresses differ, so the lanes can be updated together.
		Gather(old, p, size)
		update := o.VectorOp
		if update == nil {
			update = o.Update
		}
		update(next, old, first, second, p.Lanes.First(), p.Lanes.End())
		return Scatter(p, next, size)
	case o.Atomic == bytecode.AtomicAdd && size == 4 && p.LaneStride == 0:
		return fetchAdd[int32](p, old, first)
	}
	for lane := range p.Lanes.Lanes() {
		data := p.Data[p.GetOffset(lane):]
		old[lane] = ReadScalar(data, size)
		o.Update(next, old, first, second, lane, lane+1)
		changed = WriteScalar(data, size, next[lane]) || changed
	}
	return changed
}

// AddAtOneAddress executes an atomic add with a uniform address. Adjacent lanes with a uniform operand get an affine result.
func AddAtOneAddress(o *bytecode.Op, p *Access, d, operand *simd.Register, shift uint8) (changed bool) {
	data, size, first, end := p.Data[p.Addr-p.Base:], uint64(o.Event.Size), p.Lanes.First(), p.Lanes.End()
	sum, all, isRun := ReadScalar(data, size), uint64(0), p.Lanes == p.Lanes.FirstRun()
	counted := simd.Affine{Base: int64(sum) - int64(first)*operand.Base, Stride: operand.Base}
	switch {
	case isRun && operand.IsUniform() && counted.WrapToWidth(o.PaddingBits, p.Lanes, shift):
		sum, all = sum+uint64(int64(end-first)*operand.Base), uint64(operand.Base)
		d.SetAffine(counted)
	case isRun && o.Event.Flags&trace.Unused != 0:
		for _, x := range operand.GetLanes(shift)[first:end] {
			sum, all = sum+x, all|x
		}
		d.SetUniform(0)
	default:
		operands, old := operand.GetLanes(shift), d.Overwrite()
		for lane := range p.Lanes.Lanes() {
			old[lane], sum, all = simd.SignExtend(sum, o.PaddingBits), sum+operands[lane], all|operands[lane]
		}
	}
	WriteScalar(data, size, sum)
	return all != 0
}

func fetchAdd[T simd.Word](p *Access, old, operands *simd.Vector) (changed bool) {
	data, all := unsafe.Pointer(unsafe.SliceData(p.Data)), T(0)
	list, base := p.List, p.Base
	if list == nil {
		list = new(simd.Vector)
		simd.Affine{Base: int64(p.Addr), Stride: p.Stride, RowSkip: p.RowSkip}.Fill(list, p.RowShift)
	}
	for rest := p.Lanes; rest != 0; rest &^= rest.FirstRun() {
		for lane, end := rest.First(), rest.FirstRun().End(); lane < end; lane++ {
			at, operand := (*T)(unsafe.Add(data, list[lane&63]-base)), T(operands[lane&63])
			old[lane&63], all, *at = uint64(*at), all|operand, *at+operand
		}
	}
	return all != 0
}

// SelectHighestCommuting returns the highest lanes of atomic o whose order does not matter: those at different
// addresses, and those of a compare-and-swap that fail. expected is its first operand.
func SelectHighestCommuting(o *bytecode.Op, p *Access, expected *simd.Vector) (lanes trace.Mask) {
	var offsets simd.Vector
	var writers trace.Mask
	var filter [16]uint64 // of the offsets so far
	for rest := p.Lanes; rest != 0; rest &^= lanes {
		lane := rest.End() - 1
		offset := p.GetOffset(lane)
		conflicting := writers
		if o.Atomic != bytecode.AtomicCompareExchange || ReadScalar(p.Data[offset:], uint64(o.Event.Size)) == expected[lane] {
			conflicting, writers = lanes, writers|1<<lane
		}
		hash := offset * 0x9e3779b97f4a7c15 >> 54
		for ; conflicting != 0 && filter[hash/64]>>(hash%64)&1 != 0; conflicting &= conflicting - 1 {
			if offsets[conflicting.First()] == offset {
				return lanes
			}
		}
		offsets[lane], lanes = offset, lanes|1<<lane
		filter[hash/64] |= 1 << (hash % 64)
	}
	return lanes
}
