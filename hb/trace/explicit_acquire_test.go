package trace

import (
	"bytes"
	"testing"
)

func TestHeaderKeepsWhetherBarriersAcquire(t *testing.T) {
	for _, freeAcquire := range []Spaces{0, AllSpaces} {
		chip, err := FindChip("gfx90a")
		if err != nil {
			t.Fatal(err)
		}
		chip.FreeAcquire = freeAcquire
		var text bytes.Buffer
		if err := NewWriter(&text, Header{Chip: chip}, &Sites{}).Close(); err != nil {
			t.Fatal(err)
		}
		reader, err := NewReader(&text, "trace.jsonl", "")
		if err != nil {
			t.Fatal(err)
		}
		if actual := reader.Header().Chip.FreeAcquire; actual != freeAcquire {
			t.Errorf("FreeAcquire is %v, expected %v", actual, freeAcquire)
		}
	}
}
