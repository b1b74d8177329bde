package llvmir

// A VariadicCall holds what the layout of a call's variadic arguments depends on.
type VariadicCall struct {
	// FixedCount is the number of parameters before the ellipsis.
	FixedCount   int
	byValueTypes map[int]*Type
}

// GetByValueType returns the pointee of the byval argument at index of a variadic call, or else nil.
func (in *Instr) GetByValueType(index int) *Type {
	if in.Variadic == nil {
		return nil
	}
	return in.Variadic.byValueTypes[index]
}

// parseSignature reads the parameters of a call's function type, after the parenthesis. It returns nil unless they are variadic.
func (p *parser) parseSignature() (call *VariadicCall) {
	fixedCount := 0
	for range p.list(")") {
		if p.accept("...") {
			call = &VariadicCall{FixedCount: fixedCount, byValueTypes: map[int]*Type{}}
		} else {
			p.parseType()
			fixedCount++
		}
	}
	return call
}
