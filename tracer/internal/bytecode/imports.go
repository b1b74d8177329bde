package bytecode

import "cmp"

// RPCClientSymbol names the variable through which LLVM's libc and OpenMP runtime call the host.
const RPCClientSymbol = "__llvm_rpc_client"

// Imports holds what the code that a kernel can reach expects from the host.
type Imports struct {
	// HiddenArgumentOffsets is as in References.
	HiddenArgumentOffsets []uint64
	RPCClient             *Global
}

// FindImports lowers no function.
func FindImports(frontend Frontend, kernel *Function) (imports Imports) {
	for _, references := range walkReferences(frontend, kernel) {
		imports.HiddenArgumentOffsets = append(imports.HiddenArgumentOffsets, references.HiddenArgumentOffsets...)
		for _, g := range references.Globals {
			if g.Symbol == RPCClientSymbol && !g.IsLDS {
				imports.RPCClient = cmp.Or(imports.RPCClient, g)
			}
		}
	}
	return imports
}

// ListLeaves returns the members of l that have no layout of their own, at any depth, with their offsets in l.
func (l *Layout) ListLeaves() (leaves []Member) {
	if l == nil {
		return nil
	}
	for _, member := range l.Members {
		if member.Layout == nil {
			leaves = append(leaves, member)
		}
		for _, leaf := range member.Layout.ListLeaves() {
			leaves = append(leaves, Member{Offset: member.Offset + leaf.Offset, Size: leaf.Size})
		}
	}
	return leaves
}
