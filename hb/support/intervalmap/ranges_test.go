package intervalmap

import "testing"

func TestARangeEndsBeforeItsKey(t *testing.T) {
	var table Table[string]
	table.Set(16, "8 to 15")
	table.Set(24, "16 to 23")
	table.Set(40, "32 to 39")
	for addr, want := range map[uint64]string{0: "8 to 15", 15: "8 to 15", 16: "16 to 23", 24: "32 to 39", 39: "32 to 39", 40: ""} {
		if got, ok := table.FirstEndingAfter(addr); got != want || ok != (want != "") {
			t.Errorf("at %d: got %q, %v; want %q", addr, got, ok, want)
		}
	}
}
