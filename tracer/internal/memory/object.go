package memory

import (
	"math"

	"github.com/wavesan/wavesan/hb/prefilter"
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/replica"
	"github.com/wavesan/wavesan/tracer/internal/simd"
)

// IsOutput reports whether o is global memory that the host can read, as opposed to a device heap.
func (o *Object) IsOutput() bool { return o.Kind == Global && !o.IsFromMalloc && !o.isSparse }

func (o *Object) MarkUninitialized(offset, size uint64) {
	o.Uninitialized.grow(uint64(len(o.Data)))
	o.Uninitialized.add(offset, size)
}

// maxOriginBytes bounds the part of an object for which origins are kept. Beyond it a finding names the copy.
const maxOriginBytes = 1 << 20

func (o *Object) SetOrigin(offset, size uint64, read int32) {
	end := offset + size
	if end > maxOriginBytes || read >= math.MaxUint16 {
		return
	}
	if missing := int(end) - len(o.Origins); missing > 0 {
		o.Origins = append(o.Origins, make([]uint16, missing)...)
	}
	for at := offset; at < end; at++ {
		o.Origins[at] = uint16(read + 1)
	}
}

type Kind uint8

const (
	Global Kind = iota
	Constant
	LDS
	Private
)

func (k Kind) String() string { return [...]string{"global", "constant", "lds", "private"}[k] }

func (k Kind) GetSpace() trace.Space { return trace.Space(simd.Bit(k == LDS)) }

type Object struct {
	Name       string
	Base, Size uint64
	Kind       Kind
	// Data may be shorter than size, for an object that grows as it is touched.
	Data []byte
	// LaneStride separates the lanes' copies of a private object.
	LaneStride    uint64
	Uninitialized byteSet
	// Origins holds, for each uninitialized byte that was copied here, 1 + the index of the read that it came from.
	Origins []uint16
	// Unsupplied holds, by ascending offset, the fields that a driver would have set and that have no value here.
	Unsupplied []Field
	// Layout, if not nil, is the declared type of a stack or LDS variable.
	Layout       *bytecode.Layout
	IsFreed      bool
	IsFromMalloc bool
	// isSparse marks a runtime's pool, whose data grows as it is touched.
	isSparse bool
	// IsDynamic marks the LDS variable whose size the launch gives.
	IsDynamic bool
	// NeedsReset says that a block has not yet touched its copy of an LDS variable.
	NeedsReset bool
	// saved is the state of the object at the checkpoint of a Journal, if it has changed since.
	saved *Object
	// createdIn is the number of the latest checkpoint at its allocation.
	createdIn uint64
	// zeroUntil, if it is the number of the running launch, says that the object was all zero before it.
	zeroUntil uint64
	Mirror    *mirror
	// Baseline, if not nil, gets each page before a kernel first writes it.
	Baseline *Baseline
	// Replica is set if the object is one thread's or team's copy of a variable that OpenMP shares.
	Replica *replica.Replica
	stackState
	pages *pageStates
	// In a worker, Record is the prefilter's record, and View is set if the object belongs to the parent.
	Record *prefilter.Object
	View   *View
	Section
}

// A Section says which part of a host variable an object holds.
type Section struct {
	// Start is how many bytes of the variable come before it.
	Start int64
	// Parameter is as in trace.Object.
	Parameter int
	// Description is as in trace.Object.
	Description *trace.Description
	// Clause, if not nil, returns the clause that made it, and whether that copied the host's data.
	Clause func() (clause *trace.Clause, sent bool)
}

func (o *Object) Contains(addr, size uint64) bool {
	offset := addr - o.Base
	return offset <= o.Size && size <= o.Size-offset
}

// Materialize makes sure that Data has size bytes at offset.
func (o *Object) Materialize(offset, size uint64) {
	if o.Mirror != nil {
		o.fetch(offset, size)
	} else if missing := int(offset+size) - len(o.Data); missing > 0 {
		o.Data = append(o.Data, make([]byte, min(max(missing, len(o.Data)), int(o.Size)-len(o.Data)))...)
	}
}

func GetLDSSlot(o *Object) uint64 { return (o.Base - bytecode.LDSBase) >> LdsShift }

// ResetLDS makes o a block's uninitialized copy of an LDS variable.
func (o *Object) ResetLDS(variable *Object) {
	o.Name, o.Base, o.Size, o.Kind, o.NeedsReset = variable.Name, variable.Base, variable.Size, LDS, false
	o.Data = append(o.Data[:0], make([]byte, o.Size)...)
	o.Uninitialized.fill(o.Size)
	o.Origins, o.Layout = o.Origins[:0], variable.Layout
}
