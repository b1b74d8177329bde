package llvm

import (
	"cmp"
	"encoding/binary"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
	"github.com/wavesan/wavesan/tracer/internal/simd"
)

// movedToLDS matches what the optimizer adds to the name of a variable that it moves to LDS or splits.
var movedToLDS = lazyregexp.Regexp(`(_shared)?(\.\d+)*$`)

func (p *Program) encodeConstant(data []byte, v *llvmir.Value) {
	switch {
	case v.Kind == llvmir.Zero || v.Kind == llvmir.Undefined:
	case v.Kind == llvmir.String:
		copy(data, v.Name)
	case isBitPacked(v.Type) || v.Type.Kind == llvmir.Vector && v.Kind != llvmir.Aggregate:
		panicUnsupported("a %s in memory", v.Type)
	case v.Kind == llvmir.Aggregate:
		for i, element := range v.Elems {
			_, offset := v.Type.Member(uint64(i))
			p.encodeConstant(data[min(offset, uint64(len(data))):], element)
		}
	default:
		var encoded []byte
		shapes := getShapes(v.Type)
		for i, x := range p.evaluate(v) {
			encoded = binary.LittleEndian.AppendUint64(encoded, simd.ZeroExtend(x, shapes[i].PaddingBits))
		}
		copy(data, encoded[:v.Type.StoreSize()])
	}
}

// evaluate returns the scalars of a constant, as registers hold them.
func (p *Program) evaluate(v *llvmir.Value) []uint64 {
	scalars := make([]uint64, 0, len(getShapes(v.Type)))
	switch v.Kind {
	case llvmir.Zero, llvmir.Undefined:
		return scalars[:cap(scalars)]
	case llvmir.Aggregate:
		for _, element := range v.Elems {
			scalars = append(scalars, p.evaluate(element)...)
		}
		return scalars
	case llvmir.String:
		for _, c := range []byte(v.Name) {
			scalars = append(scalars, uint64(int8(c)))
		}
		return scalars
	}
	if isMultiword(v) {
		return p.evaluateLimbs(v)
	}
	return append(scalars, simd.SignExtend(p.evaluateScalar(v, 0), getShape(v.Type).PaddingBits))
}

func (p *Program) evaluateLimbs(v *llvmir.Value) []uint64 {
	shapes := getShapes(v.Type)
	values := make([]uint64, len(shapes))
	switch {
	case v.Kind == llvmir.Opaque:
		for i, shape := range shapes {
			if i < len(v.Elems) {
				values[i] = simd.SignExtend(v.Elems[i].Bits, shape.PaddingBits)
			} else {
				values[i] = uint64(int64(values[i-1]) >> 63)
			}
		}
	case v.Kind == llvmir.Expr && v.Instr.Op == "ptrtoint":
		values[0] = simd.ZeroExtend(p.evaluate(v.Instr.Args[0])[0], getShape(v.Instr.Args[0].Type).PaddingBits)
	default:
		panicUnsupported("a constant expression of type %s", v.Type)
	}
	return values
}

func (p *Program) evaluateScalar(v *llvmir.Value, depth int) uint64 {
	operand := func(v *llvmir.Value) uint64 {
		return simd.SignExtend(p.evaluateScalar(v, depth+1), getShape(v.Type).PaddingBits)
	}
	switch {
	case depth > 1000:
		panicUnsupported("an alias of itself")
	case v.Kind == llvmir.Scalar, v.Kind == llvmir.Zero, v.Kind == llvmir.Undefined:
		return v.Bits
	case v.Global != nil && p.globalOf[v.Global] == nil:
		panicUnsupported("the variable %s, which is not part of the linked module", v.Global.Name)
	case v.Global != nil:
		return cmp.Or(p.globalOf[v.Global].HostAddress, p.globalOf[v.Global].Address)
	case v.Function != nil:
		return p.declareFunction(v.Function).Address
	case v.Kind == llvmir.Symbol:
		return operand(v.Elems[0])
	case v.Kind != llvmir.Expr:
		panicUnsupported("a constant of type %s", v.Type)
	}
	in := v.Instr
	x := operand(in.Args[0])
	switch in.Op {
	case "getelementptr":
		offset := forEachIndex(in, func(index *llvmir.Value, scale int64) { x += operand(index) * uint64(scale) })
		return x + uint64(offset)
	case "addrspacecast":
		if int64(x) == p.getNullPointer(in.Args[0].Type) {
			return uint64(p.getNullPointer(v.Type))
		}
		return x
	case "ptrtoint", "ptrtoaddr", "inttoptr", "trunc", "bitcast":
		return simd.ZeroExtend(x, getShape(in.Args[0].Type).PaddingBits)
	}
	var d, a, b simd.Vector
	a[0], b[0] = x, operand(in.Args[len(in.Args)-1])
	requireLaneOp(simd.NewIntegerOp(in.Op, getShape(v.Type).PaddingBits), in.Op)(&d, &a, &b, nil, 0, 1)
	return d[0]
}
