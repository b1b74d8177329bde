package llvm

import (
	"cmp"
	"strings"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
	"github.com/wavesan/wavesan/tracer/internal/objectname"
)

func (l *lowerer) lowerAlloca(in *llvmir.Instr) {
	if l.isAllocaPromotable(in) {
		l.variables[in.Result] = l.newSlot(getShape(in.Type))
		return
	}
	count := l.constant(longSlot, 1)
	if len(in.Args) > 0 {
		count = l.resize(longSlot, l.getSlots(in.Args[0])[0], false)
	}
	l.define(l.allocate(in.Result, in.Type, count))
}

func (l *lowerer) allocate(v *llvmir.Value, t *llvmir.Type, count bytecode.Slot) bytecode.Slot {
	own := l.cloneDetail()
	own.Text = cmp.Or(getSourceName(v), objectname.LocalVariable)
	if v.Instr != nil {
		own.Layout = l.getLayout(t)
	}
	return l.compute(getShape(v.Type), bytecode.Op{Code: bytecode.OpAlloca, A: count.Reg, Scale: int64(t.Size), Detail: own})
}

// getSourceName returns the name that the compiler kept for a value, or "".
func getSourceName(v *llvmir.Value) string {
	name, _, _ := strings.Cut(v.Name, ".")
	if strings.Trim(name, "0123456789") == "" {
		return ""
	}
	return name
}

// copyByValueParams gives the function its own copy of each byval argument.
func (l *lowerer) copyByValueParams() {
	for _, param := range l.source.Params {
		if param.ByValue {
			own := l.allocate(param, param.Pointee, l.constant(longSlot, 1))
			l.emit(bytecode.Op{Code: bytecode.OpCopy, A: own.Reg, B: l.getScalar(param).Reg, C: l.constant(longSlot, int64(param.Pointee.Size)).Reg})
			l.values[param] = []bytecode.Slot{own}
		}
	}
}

// isBitPacked reports whether t is a vector whose elements lie closer in memory than those of an array.
func isBitPacked(t *llvmir.Type) bool {
	return t.Kind == llvmir.Vector && uint64(t.Elem.Bits) != 8*t.Elem.Size
}

// forEachAccess visits the scalars that a load or store of a type touches.
func (l *lowerer) forEachAccess(t *llvmir.Type, e trace.Event, visit func(shape bytecode.Slot, o bytecode.Op)) {
	if getShapes(t); isBitPacked(t) {
		panicUnsupported("a %s in memory", t)
	}
	if e.Order != trace.Plain && t.Scalar().CountLimbs() > 1 {
		panicUnsupported("an atomic %s", t)
	}
	t.EachScalar(0, func(scalar *llvmir.Type, offset uint64) {
		own := l.cloneDetail()
		own.Event, own.Event.Size = e, uint32(scalar.StoreSize())
		visit(getShape(scalar), bytecode.Op{Offset: int64(offset), Detail: own})
	})
}

func (l *lowerer) lowerLoad(in *llvmir.Instr) {
	if variable, ok := l.variables[in.Args[0]]; ok {
		l.define(l.compute(variable, bytecode.Op{Code: bytecode.OpMove, A: variable.Reg}))
		return
	}
	l.define(l.emitLoads(in.Result.Type, l.getEvent(in, trace.Load), l.getScalar(in.Args[0]), l.findSpeculatedUses(in))...)
}

// emitLoads returns the scalars of the t at pointer. If uses is not nil, their events are deferred to those points.
func (l *lowerer) emitLoads(t *llvmir.Type, e trace.Event, pointer bytecode.Slot, uses []usePoint) (results []bytecode.Slot) {
	l.forEachAccess(t, e, func(shape bytecode.Slot, o bytecode.Op) {
		o.Code, o.A = bytecode.OpLoad, pointer.Reg
		if uses != nil {
			o.B = l.deferLoad(o, uses)
		}
		results = append(results, l.resize(shape, l.compute(bytecode.Slot{PaddingBits: shape.PaddingBits &^ 7}, o), false))
	})
	return results
}

func (l *lowerer) lowerStore(in *llvmir.Instr) {
	values := l.getSlots(in.Args[0])
	if variable, ok := l.variables[in.Args[1]]; ok {
		l.assign(variable, bytecode.Op{Code: bytecode.OpMove, A: values[0].Reg})
		return
	}
	l.emitStores(in.Args[0].Type, l.getEvent(in, trace.Store), l.getScalar(in.Args[1]), values)
}

// emitStores stores values, which are the scalars of a t, at pointer.
func (l *lowerer) emitStores(t *llvmir.Type, e trace.Event, pointer bytecode.Slot, values []bytecode.Slot) {
	l.forEachAccess(t, e, func(shape bytecode.Slot, o bytecode.Op) {
		o.Code, o.A, o.B = bytecode.OpStore, pointer.Reg, l.resize(bytecode.Slot{PaddingBits: shape.PaddingBits &^ 7}, values[0], false).Reg
		values = values[1:]
		l.emit(o)
	})
}
