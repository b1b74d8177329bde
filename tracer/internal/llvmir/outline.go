package llvmir

import (
	"fmt"
	"hash"
)

// WriteOutline writes what the module's code does, without the names, which may depend on where it was compiled.
// The shards of a search compare a hash of it.
func (m *Module) WriteOutline(to hash.Hash) {
	var text []byte
	for _, f := range m.Functions {
		if f.Module.Role == Library {
			continue
		}
		for _, b := range f.Blocks {
			for _, in := range b.Instrs {
				text = append(text[:0], in.Op+in.Mode+in.Ordering+in.SyncScope...)
				for _, arg := range in.Args {
					text = fmt.Append(text, arg.Kind, arg.Bits)
				}
				to.Write(text)
			}
		}
	}
}
