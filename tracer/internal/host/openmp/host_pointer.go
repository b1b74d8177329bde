package openmp

// The diagnosis of a host pointer that a kernel dereferences.

import (
	"fmt"

	"github.com/wavesan/wavesan/hb/trace"
)

const (
	// maxPointerOffset is the largest offset from a host pointer at which an access is attributed to it.
	maxPointerOffset = 1 << 30
	// maxSearchedBytes bounds the search for host pointers in one mapped variable.
	maxSearchedBytes = 1 << 20
)

// ExplainAddress finds the nearest host pointer below addr that was passed to the running kernel, as an argument or inside a variable.
func (rt *Runtime) ExplainAddress(addr uint64) (fault *trace.Fault) {
	nearest := uint64(maxPointerOffset)
	for _, it := range rt.launchedItems {
		m := rt.table.findMapping(it.begin, it.size)
		if m == nil && it.size == 0 && addr-it.base < nearest {
			name := it.getName()
			nearest, fault = addr-it.base, &trace.Fault{
				Object: name, Clause: it.getClause(), Why: fmt.Sprintf("%s points to memory that no clause has mapped, so it has kept its host value.", name),
				Fix: fmt.Sprintf("Map what it points to, as in map(tofrom: %s[0:n]).", name),
			}
		}
		if m == nil {
			continue
		}
		data, _ := rt.device.Bytes(m.deviceAddr, min(m.size, maxSearchedBytes), false) // a freed variable has no pointers
		for offset := -m.hostAddr % 8; offset+8 <= uint64(len(data)); offset += 8 {
			if distance := addr - le.Uint64(data[offset:]); distance < nearest {
				nearest, fault = distance, &trace.Fault{
					Object: it.getName(), Clause: it.getClause(),
					Why: fmt.Sprintf("%s copied the pointer at offset %d of %s, but not what it points to.", it.getClause().Text, offset, it.getName()),
					Fix: "Map that member's data too, as in map(tofrom: s.data[0:n]), or declare a mapper for the type.",
				}
			}
		}
	}
	return fault
}
