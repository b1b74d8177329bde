package kernelargs

import (
	"encoding/binary"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/wavesan/wavesan/tracer/internal/half"
)

// A scalarType is a type of --arg, such as f32.
type scalarType struct {
	class byte // i, u or f
	bits  int
}

func (t scalarType) getSize() int { return t.bits / 8 }

func (t scalarType) encodeFloat(f float64) uint64 {
	switch t.bits {
	case 16:
		return uint64(half.Encode(f))
	case 32:
		return uint64(math.Float32bits(float32(f)))
	}
	return math.Float64bits(f)
}

func (t scalarType) parseValue(text string) (uint64, error) {
	base := 10
	if strings.Contains(strings.ToLower(text), "0x") {
		base = 0
	}
	switch t.class {
	case 'f':
		f, err := strconv.ParseFloat(text, max(t.bits, 32))
		return t.encodeFloat(f), err
	case 'u':
		return strconv.ParseUint(text, base, t.bits)
	}
	n, err := strconv.ParseInt(text, base, t.bits)
	return uint64(n), err
}

func (t scalarType) formatValue(data []byte) string {
	var padded [8]byte
	copy(padded[:], data)
	switch x := binary.LittleEndian.Uint64(padded[:]); {
	case t.class == 'u':
		return strconv.FormatUint(x, 10)
	case t.class == 'i':
		return strconv.FormatInt(int64(x<<(64-t.bits))>>(64-t.bits), 10)
	case t.bits == 16:
		return fmt.Sprint(float32(half.Decode(uint16(x))))
	case t.bits == 32:
		return fmt.Sprint(math.Float32frombits(uint32(x)))
	default:
		return fmt.Sprint(math.Float64frombits(x))
	}
}
