//go:build !amd64

package simd

import "unsafe"

// HasAVX2 is false, so none of the functions below is called.
const HasAVX2 = false

var (
	vectorOps           map[vectorOpKey]LaneOp
	vectorClampedShifts map[vectorOpKey]LaneOp
	vectorConversions   map[conversionKey]LaneOp
	vectorRelations     map[uint8]LaneOp
)

func addShiftedAVX2(_, _, _ *Vector, _, _ int, _ uint64, _ int64) {}
func fillAVX2(*uint64, int, uint64, uint64)                       {}
func WidenRowsAVX2(*uint64, unsafe.Pointer, int, int, int64)      {}
func SpreadRowsAVX2(*uint64, unsafe.Pointer, int, int, int64)     {}
func narrowAVX2(unsafe.Pointer, *uint64, int) bool                { return false }
func equalAVX2(_, _ *Vector, _, _ int, _ uint64) uint64           { return 0 }
func lessAVX2(_, _ *Vector, _, _ int, _ uint64) uint64            { return 0 }
func blendAVX2(_, _, _ *Vector, _ uint64, _, _ int)               {}
func offsetAVX2(_, _ *uint64, _ int, _ int64) (low, high int64)   { return 0, 0 }
func signAfterShiftAVX2(_, _ *Vector, _, _ int, _ uint64) uint64  { return 0 }
