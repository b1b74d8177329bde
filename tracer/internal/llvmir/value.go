package llvmir

import (
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/wavesan/wavesan/tracer/internal/half"
)

func (p *parser) parseTypedValue() *Value { return p.parseValue(p.parseType()) }

func (p *parser) parseValue(t *Type) *Value {
	if t.name == "metadata" {
		for !p.at(",") && !p.at(")") {
			p.skipItem()
		}
		return &Value{Kind: Opaque, Type: t}
	}
	if p.tok.kind == tokLocal && p.locals != nil && p.depth == 0 {
		line := p.tok.line
		v := p.local(p.take().text, line)
		p.giveType(v, t, line)
		return v
	}
	defer p.nest()()
	switch {
	case p.tok.kind == tokGlobal && t.Kind == Pointer:
		v := p.symbol(p.tok.text)
		p.giveType(v, t, p.take().line)
		return v
	case p.at("{") || p.at("[") || p.at("<"):
		return p.parseAggregate(t)
	case p.tok.kind != tokWord:
		p.unexpected("a value of type " + t.name)
	}
	return p.parseWordValue(t)
}

// isValueWord reports whether a word starts a value, and so ends the attributes
// of a call argument.
func isValueWord(word string) bool {
	switch word {
	case "true", "false", "null", "none", "undef", "poison", "zeroinitializer", "splat", "c", "asm":
		return true
	}
	return isDigit(word[0]) || word[0] == '-' || word[0] == '+' || strings.HasPrefix(word, "f0x") ||
		word == "getelementptr" || opcodes[word] == castOp || opcodes[word] == intOp
}

func (p *parser) parseWordValue(t *Type) *Value {
	v := &Value{Kind: Scalar, Type: t}
	switch word := p.tok.text; {
	case word == "undef" || word == "poison":
		v.Kind = Undefined
	case word == "zeroinitializer" || word == "none":
		v.Kind = Zero
	case word == "null" && t.Kind == Pointer, word == "false" && t.Bits == 1:
	case word == "true" && t.Bits == 1:
		v.Bits = 1
	case word == "c" && t.Kind == Array && t.Elem.name == "i8":
		p.next()
		v.Kind, v.Name = String, p.tok.text
		if p.tok.kind != tokString || uint64(len(v.Name)) != t.Len {
			p.unexpected("a string of " + strconv.FormatUint(t.Len, 10) + " bytes")
		}
	case word == "splat" && t.Kind == Vector && t.Len <= 1<<12:
		p.next()
		p.expect("(")
		elem := p.parseValueOf(t.Elem)
		p.expect(")")
		v.Kind = Aggregate
		for range t.Len {
			v.Elems = append(v.Elems, elem)
		}
		return v
	case word == "getelementptr" || opcodes[word] == castOp || opcodes[word] == intOp:
		return p.parseConstantExpr(t)
	case t.Kind == Int || t.Kind == Float || t.Kind == Other:
		p.parseNumber(v)
	default:
		p.unexpected("a value of type " + t.name)
	}
	p.next()
	return v
}

// parseValueOf reads a type, which must be t, and a value.
func (p *parser) parseValueOf(t *Type) *Value {
	line := p.tok.line
	if got := p.parseType(); got != t {
		failAt(line, "expected a value of type %s, found %s", t, got)
	}
	return p.parseValue(t)
}

func (p *parser) parseNumber(v *Value) {
	text, t := p.tok.text, v.Type
	var err error
	switch {
	case isNaNWord(text):
		if v.Bits, err = p.parseNaN(t); t.Kind == Other {
			v.Kind = Opaque
		}
	case t.Kind == Other:
		v.Kind = Opaque
	case t.CountLimbs() > 1:
		v.Kind = Opaque
		v.Elems, err = splitLimbs(text, t)
	case t.Kind == Float:
		v.Bits, err = floatBits(text, t)
	case text[0] == '-':
		var n int64
		n, err = strconv.ParseInt(text, 10, 64)
		v.Bits = uint64(n)
	default:
		v.Bits, err = strconv.ParseUint(text, 10, 64)
	}
	if err != nil {
		p.unexpected("a value of type " + t.name)
	}
}

// splitLimbs decodes a literal of type t in two's complement. The limbs after those returned repeat the sign.
func splitLimbs(text string, t *Type) (limbs []*Value, err error) {
	n, ok := new(big.Int).SetString(text, 10)
	if !ok {
		return nil, strconv.ErrSyntax
	}
	mask, low := new(big.Int).SetUint64(math.MaxUint64), new(big.Int)
	for range min(n.BitLen()/64+1, t.CountLimbs()) {
		limbs = append(limbs, &Value{Kind: Scalar, Type: t.limb, Bits: low.And(n, mask).Uint64()})
		n.Rsh(n, 64)
	}
	return limbs, nil
}

// floatBits decodes a literal. A plain hex literal is a double whatever its type.
func floatBits(text string, t *Type) (uint64, error) {
	if strings.HasPrefix(text, "0xH") || strings.HasPrefix(text, "0xR") || strings.HasPrefix(text, "f0x") {
		return strconv.ParseUint(text[3:], 16, t.Bits)
	}
	f, err := strconv.ParseFloat(text, 64)
	if digits, ok := strings.CutPrefix(text, "0x"); ok && err != nil {
		var raw uint64
		raw, err = strconv.ParseUint(digits, 16, 64)
		f = math.Float64frombits(raw)
	}
	switch {
	case t.IsBFloat() && math.IsNaN(f):
		return uint64(math.Float32bits(float32(f)) >> 16), err
	case t.IsBFloat(): // from LLVM 23 a decimal literal is only close to its value
		return uint64((math.Float32bits(float32(f)) + 1<<15) >> 16), err
	case t.Bits == 16:
		return uint64(half.Encode(f)), err
	case t.Bits == 32:
		return uint64(math.Float32bits(float32(f))), err
	}
	return math.Float64bits(f), err
}

func isNaNWord(word string) bool {
	return (word[0] == '+' || word[0] == '-') && slices.Contains([]string{"qnan", "nan", "snan"}, word[1:])
}

// parseNaN reads a literal such as +qnan or -snan(0x1) up to its last token, and returns its bits in type t.
func (p *parser) parseNaN(t *Type) (bits uint64, err error) {
	word, payload := p.tok.text, uint64(0)
	if word[1:] != "qnan" {
		p.next()
		p.expect("(")
		digits := strings.TrimPrefix(p.tok.text, "0x")
		if payload, err = strconv.ParseUint(digits, 16, 64); t.Kind == Other {
			err = nil // the value is opaque
		}
		if p.next(); !p.at(")") {
			p.unexpected(`")"`)
		}
	}
	mantissaBits := map[int]int{16: 10, 32: 23, 64: 52}[t.Bits]
	switch {
	case t.Kind == Other:
		return 0, nil
	case t.Kind != Float:
		return 0, strconv.ErrSyntax
	case t.IsBFloat():
		mantissaBits = 7
	}
	signBit, quietBit := uint64(1)<<(t.Bits-1), uint64(1)<<(mantissaBits-1)
	if payload >= quietBit {
		return 0, strconv.ErrRange
	}
	bits = (signBit - 2*quietBit) | payload
	if word[1:] != "snan" {
		bits |= quietBit
	}
	if word[0] == '-' {
		bits |= signBit
	}
	return bits, err
}

func (p *parser) parseAggregate(t *Type) *Value {
	v := &Value{Kind: Aggregate, Type: t}
	opener := p.take().text
	packed := opener == "<" && t.Kind == Struct
	if packed {
		p.expect("{")
		opener = "{"
	}
	if opener != map[TypeKind]string{Struct: "{", Array: "[", Vector: "<"}[t.Kind] {
		p.fail("%q cannot start a value of type %s", opener, t)
	}
	for i := range p.list(map[string]string{"{": "}", "[": "]", "<": ">"}[opener]) {
		if uint64(i) == t.Count() {
			p.fail("too many elements for %s", t)
		}
		member, _ := t.Member(uint64(i))
		v.Elems = append(v.Elems, p.parseValueOf(member))
	}
	if uint64(len(v.Elems)) != t.Count() {
		p.fail("too few elements for %s", t)
	}
	if packed {
		p.expect(">")
	}
	return v
}

func (p *parser) parseConstantExpr(t *Type) *Value {
	in := &Instr{Line: p.tok.line, Op: p.take().text}
	for p.tok.kind == tokWord {
		if p.take().text == "inrange" {
			p.skipItem()
		}
	}
	p.expect("(")
	var result *Type
	switch {
	case in.Op == "getelementptr":
		result = p.parseElementPointer(in)
	case opcodes[in.Op] == castOp:
		result = p.parseCast(in)
	default:
		result = t
		in.Args = []*Value{p.parseValueOf(t)}
		p.expect(",")
		in.Args = append(in.Args, p.parseValueOf(t))
		p.require(in, t.Scalar().Kind == Int, "needs integers")
	}
	p.require(in, result == t, "does not give a "+t.name)
	p.expect(")")
	in.Result = &Value{Kind: Expr, Type: t, Instr: in}
	return in.Result
}
