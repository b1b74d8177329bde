package memory

import (
	"unsafe"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/simd"
)

// A RowRead reads words that are adjacent, or the same, within each row of lanes. It reads whole rows, active or not.
type RowRead struct {
	// start is the address of the first lane's word, and step is from one row to the next.
	start, step        int64
	first, Width, rows int
	isBroadcast        bool
	// It stays within Size bytes from Low.
	Low, Size uint64
}

func (r *RowRead) Plan(o *bytecode.Op, pointer simd.Affine, lanes trace.Mask, shift uint8) bool {
	if !simd.HasAVX2 || o.Event.Size != 4 || pointer.Stride&^4 != 0 {
		return false
	}
	r.first, r.Width, r.rows = lanes.First()&^3, (lanes.End()+3)&^3-lanes.First()&^3, 1
	if shift &= 7; pointer.RowSkip != 0 {
		r.first, r.Width = r.first>>shift<<shift, 1<<shift
		r.rows = (lanes.End()-1-r.first)>>shift + 1
	}
	r.start, r.step, r.isBroadcast = pointer.At(r.first, shift)+o.Offset, pointer.Stride<<shift+pointer.RowSkip, pointer.Stride == 0
	reach := int64(r.rows-1) * r.step
	r.Low, r.Size = uint64(r.start+min(reach, 0)), uint64(max(reach, -reach)+int64(r.Width-1)*pointer.Stride+4)
	return r.Width >= 4
}

// Read loads the words at displacement bytes from the planned addresses.
func (r *RowRead) Read(d *simd.Register, target *Object, displacement int64) {
	from := unsafe.Pointer(&target.Data[uint64(r.start+displacement)-target.Base])
	if r.isBroadcast {
		simd.SpreadRowsAVX2(&d.Overwrite()[r.first&63], from, r.Width, r.rows, r.step)
	} else {
		simd.WidenRowsAVX2(&d.Overwrite()[r.first&63], from, r.Width, r.rows, r.step)
	}
}
