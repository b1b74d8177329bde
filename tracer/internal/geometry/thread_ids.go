package geometry

import (
	"math/bits"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/simd"
)

// ComputeThreadIDs returns the coordinates of the lanes of each wave in a block of d threads.
// rowShift is log2 of the lanes that share a y and z, when that is a power of two.
func (d Dim) ComputeThreadIDs(target *trace.Chip) (ids [][3]simd.Register, rowShift uint8) {
	threadCount, rowShift := int(d.Count()), 6
	if x := d[0]; x&(x-1) == 0 && int(x) < min(target.WaveSize, threadCount) {
		rowShift = uint8(bits.TrailingZeros32(x))
	}
	ids = make([][3]simd.Register, target.Waves(threadCount))
	for wave := range ids {
		lanes := target.LanesOf(wave, threadCount)
		for axis := range 3 {
			id := &ids[wave][axis]
			values := id.Overwrite()
			for lane := range lanes.Lanes() {
				values[lane] = uint64(d.GetCoordinates(uint32(wave*target.WaveSize + lane))[axis])
			}
			id.Compress(lanes, rowShift)
		}
	}
	return ids, rowShift
}
