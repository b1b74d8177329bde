package llvmir

import "testing"

func TestLiteralsOfLLVM23(t *testing.T) {
	for literal, expected := range map[string]uint64{
		"float +qnan": 0x7fc00000, "float -qnan": 0xffc00000, "float +nan(0x5)": 0x7fc00005, "float +snan(0x3)": 0x7f800003,
		"double -snan(0x1)": 0xfff0000000000001, "half +qnan": 0x7e00, "bfloat +qnan": 0x7fc0, "x86_fp80 +nan(0x3)": 0,
		"float -inf": 0xff800000, "half +inf": 0x7c00, "bfloat -inf": 0xff80, "float 1.000530e-42": 714, "float -0x1.8p1": 0xc0400000,
		"half 9.997550e-02": 0x2e66, "bfloat 1.000980e-01": 0x3dcd, "bfloat 3.339840e-01": 0x3eab,
		"i32 /* (nan) */ 3": 3, "i32 /* two\nlines */ 4": 4, "b32 7": 7,
	} {
		module, err := Parse("literal.ll", "@value = global "+literal+", align 8")
		if err != nil {
			t.Errorf("%s: %v", literal, err)
		} else if bits := module.Global("value").Init.Bits; bits != expected {
			t.Errorf("%s has the bits %#x, expected %#x", literal, bits, expected)
		}
	}
	for _, literal := range []string{"i32 +qnan", "half +nan(0x200)", "float +nan", "float +snan(0x1", "i32 /* 3"} {
		if _, err := Parse("literal.ll", "@value = global "+literal); err == nil {
			t.Errorf("%s was accepted", literal)
		}
	}
}
