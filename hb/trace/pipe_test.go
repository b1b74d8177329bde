package trace

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestPipeKeepsOrderAndCopiesWhatItIsGiven(t *testing.T) {
	var direct, piped strings.Builder
	var sites Sites
	first, second := NewWriter(&direct, Header{Chip: Chips()[0]}, &sites), NewWriter(&piped, Header{Chip: Chips()[0]}, &sites)
	pipe, random := NewPipe(second), rand.New(rand.NewPCG(1, 2))
	both := Tee{first, pipe}
	var list [MaxLanes]uint64
	fault := Fault{Kind: "trap", Parties: make([]Party, 1)}
	for i := range uint64(10 * batchEvents) {
		list[0], fault.Parties[0].Block = i, uint32(i)
		switch random.IntN(50) {
		case 0:
			both.Fault(&fault)
		case 1:
			both.Object(Object{Name: "a", Addr: i, Size: 1})
		case 2:
			both.Launch(Launch{Blocks: 1, Threads: 1})
		default:
			both.Event(&Event{Mask: 1, Size: 4, List: &list, Site: sites.Push(0, Frame{Line: int(i / 100)})})
		}
	}
	if pipe.Drain(); first.Close() != nil || second.Close() != nil || direct.String() != piped.String() {
		t.Error("the two traces differ")
	}
}

func TestPipeRaisesThePanicOfItsSink(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("the panic was lost")
		}
	}()
	pipe := NewPipe(Tee{})
	for range batchEvents {
		pipe.Event(&Event{})
	}
	pipe.Drain()
}
