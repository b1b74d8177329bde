package simd

import "github.com/wavesan/wavesan/hb/trace"

// A TaintKind says what has been done to an uninitialized value.
type TaintKind uint8

const (
	Copied TaintKind = iota
	// Masked values may have written bits, as when a bit-field is set or a struct is packed.
	Masked
	Computed
	// Bitwise applies only to ops: the result is Masked if an operand is, and otherwise Computed.
	Bitwise
)

type Taint struct {
	Lanes     trace.Mask
	ReadIndex int32 // identifies the uninitialized read
	Kind      TaintKind
}
