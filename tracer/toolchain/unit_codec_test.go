package toolchain

import (
	"encoding/binary"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/klauspost/compress/snappy"
)

func TestDecodeUnitsReadsConcatenatedRecordsOfBothFormats(t *testing.T) {
	stored := snappy.Encode(nil, []byte(`[{"Source":"a.cu","Driver":"clang++","Dialect":1,"Flags":["-DN=1"],"Dir":"/src","Major":19,"Bin":"/bin",
		"Target":"gfx1100","IsWave64":true,"Substitution":"note","Opt":2,"Text":"text","Plain":"plain","IsInstrumented":true}]`))
	expected := []Unit{{
		Compilation: Compilation{Source: "a.cu", Driver: "clang++", Dialect: CUDA, Flags: []string{"-DN=1"}, Dir: "/src"},
		Toolchain:   Toolchain{Major: 19, Bin: "/bin"},
		Target:      "gfx1100", IsWave64: true, Substitution: "note", Opt: 2, Text: "text", Plain: "plain", IsInstrumented: true,
	}, {Target: "sm_80"}, {Target: "gfx90a"}}
	actual, err := decodeUnits(slices.Concat(binary.LittleEndian.AppendUint64(nil, uint64(len(stored))), stored, encodeUnits(expected[1:])))
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(expected, actual); diff != "" {
		t.Errorf("units (-expected +actual):\n%s", diff)
	}
}

func TestDecodeUnitsRejectsInvalidRecords(t *testing.T) {
	record := encodeUnits([]Unit{{Target: "sm_80"}})
	corrupted := slices.Clone(record)
	corrupted[len(corrupted)-1]++
	for expected, section := range map[string][]byte{"cut off": record[:len(record)-1], "damaged": corrupted} {
		if _, err := decodeUnits(section); err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("got error %v, expected one that contains %q", err, expected)
		}
	}
}
