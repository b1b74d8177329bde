package half

import (
	"math"
	"testing"
)

func TestEncodings(t *testing.T) {
	for bits, value := range map[uint16]float64{
		0x0001: 0x1p-24, 0x03ff: 0x1p-14 - 0x1p-24, 0x0400: 0x1p-14, 0x3c00: 1, 0xc100: -2.5, 0x7bff: 65504, 0xfc00: math.Inf(-1),
	} {
		if Decode(bits) != value || Encode(value) != bits {
			t.Errorf("%#04x decodes to %g and %g encodes to %#04x, but they are the same half", bits, Decode(bits), value, Encode(value))
		}
	}
	if actual := Encode(Decode(0xfc01)); actual != 0xfe01 {
		t.Errorf("the signaling NaN 0xfc01 became %#04x, expected 0xfe01", actual)
	}
}

func TestEncodeRoundsEveryTieToEven(t *testing.T) {
	for bits := range uint16(infinity) {
		low, high := Decode(bits), min(Decode(bits+1), 65536)
		tie := (low + high) / 2
		for value, expected := range map[float64]uint16{low: bits, math.Nextafter(tie, 0): bits, tie: (bits + 1) &^ 1, math.Nextafter(tie, high): bits + 1} {
			if Encode(value) != expected || Encode(-value) != expected|signBit {
				t.Fatalf("±%x encodes to %#04x and %#04x, expected ±%#04x", value, Encode(value), Encode(-value), expected)
			}
		}
	}
}
