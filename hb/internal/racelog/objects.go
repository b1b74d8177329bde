package racelog

import (
	"github.com/wavesan/wavesan/hb/support/intervalmap"
	"github.com/wavesan/wavesan/hb/trace"
)

// An ObjectTable holds the named ranges of one address space.
type ObjectTable struct {
	byEnd intervalmap.Table[*trace.Object]
}

// Add replaces every object that object overlaps. An object without a name only removes.
func (t *ObjectTable) Add(object trace.Object) {
	end := object.Addr + object.Size
	for old, ok := t.byEnd.FirstEndingAfter(object.Addr); ok && old.Addr < end; old, ok = t.byEnd.FirstEndingAfter(object.Addr) {
		t.byEnd.Delete(old.Addr + old.Size)
	}
	if object.Name != "" && object.Size != 0 {
		t.byEnd.Set(end, &object)
	}
}

// IsEmpty reports whether no range has a name.
func (t *ObjectTable) IsEmpty() bool { return t.byEnd.Len() == 0 }

// Find returns the object that contains addr, or the zero Object.
func (t *ObjectTable) Find(addr uint64) trace.Object {
	if object, ok := t.byEnd.FirstEndingAfter(addr); ok && object.Addr <= addr {
		return *object
	}
	return trace.Object{}
}
