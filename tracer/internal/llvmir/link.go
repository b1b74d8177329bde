package llvmir

import "slices"

func (v *Value) linkage() Linkage {
	switch {
	case v.Function != nil:
		return v.Function.Linkage
	case v.Global != nil:
		return v.Global.Linkage
	}
	return Strong // an alias
}

// bind makes every use of v a use of definition.
func (v *Value) bind(definition *Value) {
	v.Function, v.Global, v.Elems = definition.Function, definition.Global, definition.Elems
}

// Link joins modules into the first, which it returns; the others may not be used
// again. Of several definitions of a name the strongest wins, and then the first.
func Link(first *Module, others ...*Module) *Module {
	all, winners := append([]*Module{first}, others...), map[string]*Value{}
	for _, m := range all {
		for name, v := range m.symbols {
			if best := winners[name]; v.linkage() != Internal && (best == nil || v.linkage() > best.linkage()) {
				winners[name] = v
			}
		}
	}
	for _, m := range all {
		m.replace(func(v *Value) *Value {
			if v.linkage() == Internal {
				return nil
			}
			return winners[v.Name]
		})
	}
	for _, m := range others {
		first.Globals, first.Functions = append(first.Globals, m.Globals...), append(first.Functions, m.Functions...)
		first.bound = append(first.bound, m.bound...)
	}
	for name, v := range winners {
		if own := first.symbols[name]; own == nil || own.linkage() != Internal {
			first.symbols[name] = v
		}
	}
	return first
}

// UseLibrary gives m a library's definitions of what it only declares. The
// library keeps its own definitions, whatever names m has.
func (m *Module) UseLibrary(library *Module) {
	for _, v := range m.bound {
		if definition := library.symbols[v.Name]; v.linkage() == Declared && definition != nil && definition.linkage() != Internal {
			v.bind(definition)
		}
	}
	m.Globals, m.Functions = append(m.Globals, library.Globals...), append(m.Functions, library.Functions...)
}

// replace rebinds each symbol for which choose gives another, and drops what it was.
func (m *Module) replace(choose func(*Value) *Value) {
	lostGlobals, lostFunctions := map[*Global]bool{}, map[*Function]bool{}
	for _, v := range m.bound {
		if winner := choose(v); winner != nil && (winner.Global != v.Global || winner.Function != v.Function) {
			lostGlobals[v.Global], lostFunctions[v.Function] = true, true
			v.bind(winner)
		}
	}
	m.Globals = slices.DeleteFunc(m.Globals, func(g *Global) bool { return lostGlobals[g] })
	m.Functions = slices.DeleteFunc(m.Functions, func(f *Function) bool { return lostFunctions[f] })
}
