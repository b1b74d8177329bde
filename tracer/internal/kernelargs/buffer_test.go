package kernelargs

import (
	"strconv"
	"testing"

	"github.com/wavesan/wavesan/hb/support/arena"
)

func TestInitializeFillsEveryChunk(t *testing.T) {
	for _, e := range []scalarType{{'u', 32}, {'f', 32}, {'i', 64}} {
		count := arena.HugePage/e.getSize() + 7
		b := buffer{make([]byte, count*e.getSize()), e}
		if err := b.initialize("3"); err != nil || b.String() != "3*"+strconv.Itoa(count) {
			t.Errorf("%v filled with 3: %.40s, %v", e, b, err)
		}
		if err := b.initialize("iota"); err != nil {
			t.Fatal(err)
		}
		for _, i := range []int{0, 5, count - 8, count - 7, count - 4, count - 1} {
			if got := e.formatValue(b.data[i*e.getSize():][:e.getSize()]); got != strconv.Itoa(i) {
				t.Errorf("%v: element %d of iota is %s", e, i, got)
			}
		}
	}
}
