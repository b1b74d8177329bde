package llvmir

import (
	"slices"
	"strconv"
	"strings"
)

type opClass uint8

const (
	otherOp opClass = iota
	intOp
	floatOp
	castOp
	// unreadOp is valid IR that no GPU compiler emits. Its operands are skipped.
	unreadOp
)

var opcodes = func() map[string]opClass {
	classes := map[string]opClass{}
	for class, names := range map[opClass]string{
		intOp:   "add sub mul udiv sdiv urem srem shl lshr ashr and or xor",
		floatOp: "fadd fsub fmul fdiv frem",
		castOp: "trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp " +
			"ptrtoint ptrtoaddr inttoptr bitcast addrspacecast",
		unreadOp: "invoke resume indirectbr callbr landingpad",
	} {
		for name := range strings.FieldsSeq(names) {
			classes[name] = class
		}
	}
	return classes
}()

var (
	orderings       = strings.Fields("unordered monotonic acquire release acq_rel seq_cst")
	intPredicates   = strings.Fields("eq ne ugt uge ult ule sgt sge slt sle")
	floatPredicates = strings.Fields("false oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une true")
)

func (p *parser) require(in *Instr, ok bool, complaint string) {
	if !ok {
		failAt(in.Line, "this %s %s", in.Op, complaint)
	}
}

func (p *parser) parseInstr(f *Function) *Instr {
	in := &Instr{Line: p.tok.line}
	name := ""
	if p.tok.kind == tokLocal {
		name = p.take().text
		p.expect("=")
	}
	if p.at("tail") || p.at("musttail") || p.at("notail") {
		p.next()
	}
	if p.tok.kind != tokWord {
		p.unexpected("an instruction")
	}
	in.Op = p.tok.text
	if opcodes[in.Op] == unreadOp {
		p.skipUnread(in, name)
		return in
	}
	if t := p.parseOperands(f, in); t != nil && t.Kind != Void {
		in.Result = p.defineLocal(name, t, in.Line)
		in.Result.Instr = in
	} else {
		p.require(in, name == "", "gives no value to name")
	}
	p.parseAttachments(in)
	return in
}

// skipUnread passes over an instruction and its continuation lines. Its result
// takes whatever type its users give it.
func (p *parser) skipUnread(in *Instr, name string) {
	for p.skipLine(); p.at("to") || p.at("cleanup") || p.at("catch") || p.at("filter"); {
		p.skipLine()
	}
	if name != "" {
		v := p.local(p.numbered(name), in.Line)
		p.require(in, !v.defined, "defines %"+name+" again")
		v.defined, v.Instr = true, in
	}
}

func (p *parser) parseAttachments(in *Instr) {
	for p.accept(",") {
		if p.accept("align") {
			in.Alignments[0] = uint32(p.parseCount())
			continue
		}
		name := p.expectKind(tokMeta, "an alignment or metadata")
		switch id := p.parseMetadataRef(); name {
		case "dbg":
			in.Debug = id
		case "mmra":
			in.Tags = id
		case "noundef":
			in.NoUndef = true
		}
	}
}

// skipFlags passes words such as nuw, fast and inbounds, and returns the last.
func (p *parser) skipFlags(in *Instr) (last string) {
	for p.tok.kind == tokWord && p.onSameLine() && !p.atType() && !p.at("addrspace") {
		last = p.tok.text
		in.Volatile = in.Volatile || last == "volatile"
		in.Contract = in.Contract || last == "contract" || last == "fast"
		p.skipAttribute()
	}
	return last
}

func (p *parser) operand(in *Instr) *Type {
	v := p.parseTypedValue()
	in.Args = append(in.Args, v)
	return v.Type
}

func (p *parser) nextOperand(in *Instr) *Type {
	p.expect(",")
	return p.operand(in)
}

// operandPair reads two operands that share one written type.
func (p *parser) operandPair(in *Instr) *Type {
	t := p.operand(in)
	p.expect(",")
	in.Args = append(in.Args, p.parseValue(t))
	return t
}

// moreOperands consumes a comma unless an attachment follows it.
func (p *parser) moreOperands() bool {
	if !p.at(",") {
		return false
	}
	ahead := p.peek()
	return ahead.kind != tokMeta && ahead.text != "align" && p.accept(",")
}

// shapedLike returns elem, as a vector if t is one.
func (p *parser) shapedLike(t, elem *Type) *Type {
	if t.Kind == Vector {
		return p.sequenceType(Vector, t.Len, elem)
	}
	return elem
}

func isFloat(t *Type) bool { return t.Scalar().Kind == Float || t.Scalar().Kind == Other }

// parseOperands reads an instruction from its opcode on, and returns its type.
func (p *parser) parseOperands(f *Function, in *Instr) *Type {
	at := p.lexer
	p.next()
	if in.Op == "fence" {
		p.parseOrdering(in)
		return nil
	}
	lastFlag := p.skipFlags(in)
	switch opcodes[in.Op] {
	case intOp:
		in.Mode = lastFlag
		t := p.operandPair(in)
		p.require(in, t.Scalar().Kind == Int, "needs integers")
		return t
	case floatOp:
		t := p.operandPair(in)
		p.require(in, isFloat(t), "needs floats")
		return t
	case castOp:
		return p.parseCast(in)
	}
	switch in.Op {
	case "icmp", "fcmp":
		in.Mode = lastFlag
		t := p.operandPair(in)
		if in.Op == "fcmp" {
			p.require(in, isFloat(t) && slices.Contains(floatPredicates, in.Mode), "needs a predicate and floats")
		} else {
			p.require(in, t.Scalar().Bits > 0 && !isFloat(t) && slices.Contains(intPredicates, in.Mode),
				"needs a predicate and integers or pointers")
		}
		return p.shapedLike(t, p.intType(1))
	case "fneg", "freeze":
		t := p.operand(in)
		p.require(in, in.Op == "freeze" || isFloat(t), "needs a float")
		return t
	case "select":
		cond, t := p.operand(in), p.nextOperand(in)
		p.require(in, p.nextOperand(in) == t && (cond == p.intType(1) || cond == p.shapedLike(t, p.intType(1))),
			"needs a condition and two values of one type")
		return t
	case "phi":
		return p.parsePhi(in)
	case "getelementptr":
		return p.parseElementPointer(in)
	case "call":
		return p.parseCall(in)
	case "va_arg":
		p.require(in, p.operand(in).Kind == Pointer, "needs a pointer")
		p.expect(",")
		t := p.parseType()
		p.require(in, t.Kind != Void, "needs a result type")
		return t
	case "alloca":
		return p.parseAlloca(in)
	case "load", "store", "atomicrmw", "cmpxchg":
		in.Mode = lastFlag
		return p.parseAccess(in)
	case "extractvalue", "insertvalue":
		return p.parseMemberOp(in)
	case "extractelement", "insertelement", "shufflevector":
		return p.parseVectorOp(in)
	case "br", "switch", "ret", "unreachable":
		p.parseTerminator(f, in)
		return nil
	}
	at.unexpected("an instruction")
	return nil
}

func (p *parser) parseCast(in *Instr) *Type {
	from := p.operand(in)
	p.expect("to")
	to := p.parseType()
	a, b := from.Scalar(), to.Scalar()
	ok := a.Bits > 0 && b.Bits > 0 && from.Len == to.Len
	switch in.Op {
	case "bitcast":
		ok = a.Bits > 0 && max(from.Len, 1)*uint64(a.Bits) == max(to.Len, 1)*uint64(b.Bits)
	case "trunc":
		ok = ok && a.Kind == Int && b.Kind == Int && a.Bits > b.Bits
	case "zext", "sext":
		ok = ok && a.Kind == Int && b.Kind == Int && a.Bits < b.Bits
	case "fptrunc", "fpext":
		ok = ok && isFloat(a) && isFloat(b)
	case "fptoui", "fptosi":
		ok = ok && isFloat(a) && b.Kind == Int
	case "uitofp", "sitofp":
		ok = ok && a.Kind == Int && isFloat(b)
	case "ptrtoint", "ptrtoaddr":
		ok = ok && a.Kind == Pointer && b.Kind == Int
	case "inttoptr":
		ok = ok && a.Kind == Int && b.Kind == Pointer
	case "addrspacecast":
		ok = ok && a.Kind == Pointer && b.Kind == Pointer
	}
	p.require(in, ok, "cannot turn "+from.name+" into "+to.name)
	return to
}

func (p *parser) parsePhi(in *Instr) *Type {
	t := p.parseType()
	for more := true; more; more = p.moreOperands() {
		p.expect("[")
		in.Args = append(in.Args, p.parseValue(t))
		p.expect(",")
		in.Targets = append(in.Targets, p.block(p.expectKind(tokLocal, "a block name")))
		p.expect("]")
	}
	return t
}

func (p *parser) parseElementPointer(in *Instr) *Type {
	in.Type = p.parseType()
	result := p.nextOperand(in)
	p.require(in, result.Scalar().Kind == Pointer, "needs a pointer")
	for t := in.Type; p.moreOperands(); {
		indexType := p.operand(in)
		p.require(in, indexType.Scalar().Kind == Int, "needs integer indices")
		if indexType.Kind == Vector {
			p.require(in, result.Kind != Vector || result.Len == indexType.Len, "mixes vector lengths")
			result = p.shapedLike(indexType, result.Scalar())
		}
		switch index := in.Args[len(in.Args)-1]; {
		case len(in.Args) == 2:
		case t.Kind == Struct:
			p.require(in, index.Kind == Scalar && index.Bits < t.Count(), "names no field of "+t.name)
			t = t.Fields[index.Bits]
		default:
			p.require(in, t.Elem != nil, "has too many indices")
			t = t.Elem
		}
	}
	return result
}

func (p *parser) parseAlloca(in *Instr) *Type {
	in.Type = p.parseType()
	space := 0
	for p.at(",") && p.peek().kind != tokMeta {
		switch p.next(); {
		case p.accept("align"):
			p.parseCount()
		case p.at("addrspace"):
			space = p.parseAddrSpace()
		default:
			p.require(in, p.operand(in).Kind == Int, "needs an integer count")
		}
	}
	return p.pointerType(space)
}

func (p *parser) parseOrdering(in *Instr) {
	if p.accept("syncscope") {
		p.expect("(")
		in.SyncScope = p.expectKind(tokString, "a scope name")
		p.expect(")")
	}
	in.Ordering = p.parseOrderingWord()
}

func (p *parser) parseOrderingWord() string {
	if !slices.ContainsFunc(orderings, p.at) {
		p.unexpected("an ordering")
	}
	return p.take().text
}

func (p *parser) parseAccess(in *Instr) (result *Type) {
	var pointer *Type
	switch in.Op {
	case "load":
		result = p.parseType()
		pointer = p.nextOperand(in)
	case "store":
		p.operand(in)
		pointer = p.nextOperand(in)
	default:
		pointer, result = p.operand(in), p.nextOperand(in)
	}
	if in.Op == "cmpxchg" {
		p.require(in, p.nextOperand(in) == result && result.Bits > 0, "needs two scalars of one type")
		result = p.structType("", []*Type{result, p.intType(1)}, false)
	}
	p.require(in, pointer.Kind == Pointer, "needs a pointer")
	if in.Op == "atomicrmw" || in.Op == "cmpxchg" || p.at("syncscope") || slices.ContainsFunc(orderings, p.at) {
		p.parseOrdering(in)
	}
	if in.Op == "cmpxchg" {
		in.FailOrdering = p.parseOrderingWord()
	}
	return result
}

func (p *parser) parseMemberOp(in *Instr) *Type {
	whole := p.operand(in)
	if in.Op == "insertvalue" {
		p.nextOperand(in)
	}
	member := whole
	for p.moreOperands() {
		i := p.parseCount()
		p.require(in, member.Kind != Vector && i < member.Count(), "has no member "+strconv.FormatUint(i, 10))
		member, _ = member.Member(i)
		in.Indices = append(in.Indices, int(i))
	}
	if in.Op == "extractvalue" {
		return member
	}
	p.require(in, in.Args[1].Type == member, "needs a "+member.name)
	return whole
}

func (p *parser) parseVectorOp(in *Instr) *Type {
	vector, second := p.operand(in), p.nextOperand(in)
	p.require(in, vector.Kind == Vector, "needs a vector")
	if in.Op == "extractelement" {
		p.require(in, second.Kind == Int, "needs an integer index")
		return vector.Elem
	}
	third := p.nextOperand(in)
	if in.Op == "insertelement" {
		p.require(in, second == vector.Elem && third.Kind == Int, "needs an element and an integer index")
		return vector
	}
	p.require(in, second == vector && third.Kind == Vector && in.Args[2].Kind != Local,
		"needs two vectors of one type and a constant mask")
	return p.shapedLike(third, vector.Elem)
}

func (p *parser) parseCall(in *Instr) *Type {
	calleeSpace := p.parseAddrSpace()
	result := p.parseType()
	if p.accept("(") {
		in.Variadic = p.parseSignature()
	}
	var callee *Value
	switch {
	case p.accept("asm"):
		for p.tok.kind == tokWord {
			p.next()
		}
		callee = &Value{Kind: Assembly, Type: p.pointerType(0), Name: p.expectKind(tokString, "assembly text")}
		p.expect(",")
		in.Constraints = p.expectKind(tokString, "constraints")
	case p.tok.kind == tokGlobal:
		callee = p.symbol(p.tok.text)
		p.next()
	default:
		callee = p.parseValue(p.pointerType(calleeSpace))
	}
	p.expect("(")
	for range p.list(")") {
		t := p.parseType()
		for t.name != "metadata" && p.tok.kind == tokWord && !isValueWord(p.tok.text) {
			if in.Variadic != nil && p.accept("byval") {
				p.expect("(")
				in.Variadic.byValueTypes[len(in.Args)] = p.parseType()
				p.expect(")")
			} else if !p.accept("align") {
				p.skipAttribute()
			} else if alignment := p.parseCount(); len(in.Args) < len(in.Alignments) {
				in.Alignments[len(in.Args)] = uint32(alignment)
			}
		}
		in.Args = append(in.Args, p.parseValue(t))
	}
	p.require(in, in.Variadic == nil || in.Variadic.FixedCount <= len(in.Args), "has fewer arguments than its type has parameters")
	in.Args = append(in.Args, callee)
	for p.onSameLine() && !p.at(",") && !p.at("}") {
		in.Attrs = p.parseTrailingAttribute(in.Attrs)
	}
	return result
}

func (p *parser) parseTerminator(f *Function, in *Instr) {
	switch {
	case in.Op == "ret":
		if t := p.parseType(); t.Kind != Void {
			in.Args = []*Value{p.parseValue(t)}
		}
		p.require(in, len(in.Args) == 0 && f.Result.Kind == Void || len(in.Args) == 1 && in.Args[0].Type == f.Result,
			"must give a "+f.Result.name)
	case in.Op == "br" && p.at("label"):
		in.Targets = []*Block{p.parseLabel()}
	case in.Op == "br":
		p.require(in, p.operand(in) == p.intType(1), "needs an i1")
		for range 2 {
			p.expect(",")
			in.Targets = append(in.Targets, p.parseLabel())
		}
	case in.Op == "switch":
		t := p.operand(in)
		p.require(in, t.Kind == Int, "needs an integer")
		p.expect(",")
		in.Targets = []*Block{p.parseLabel()}
		for p.expect("["); !p.accept("]"); {
			in.Args = append(in.Args, p.parseValueOf(t))
			p.expect(",")
			in.Targets = append(in.Targets, p.parseLabel())
		}
	}
}
