package bytecode

import "slices"

// Live-variable analysis, for merging diverged lanes and for comparing the states of a spinning thread.
//
// Source: liveness by path exploration (Appel, Modern Compiler Implementation, section 19.6), over basic blocks.
// Invariant: a register is live at a PC if some path from there reads it before writing it. Constants are never live.
// Limit: the time is proportional to the total size of the blocks' live sets.

// visitOperands calls read for each register that o reads, and then write for each that it writes.
func (o *Op) visitOperands(read, write func(Reg)) {
	info, operands := o.Code.Info(), o.GetOperands()
	for i, role := range info.Operands {
		if role != NoOperand && role != Output {
			read(operands[i])
		}
	}
	for i := 0; info.Effects&ReadsArgs != 0 && i < len(o.Args); i++ {
		read(o.Args[i].Reg)
	}
	for i, role := range info.Operands {
		if role == Output {
			write(operands[i])
		}
	}
	for i := 0; info.Effects&WritesResults != 0 && i < len(o.Results); i++ {
		write(o.Results[i].Reg)
	}
	write(o.Dst)
}

type basicBlock struct {
	start, end   PC
	predecessors []int32
	// Each of these equals the register under analysis if the block writes it, or has it live at its start or its end.
	writes, liveIn, liveOut Reg
}

// findBasicBlocks returns the blocks in the order of their code, and the index of the block of each op.
func (b *Body) findBasicBlocks() (blocks []basicBlock, blockAt []int32) {
	isLeader := make([]bool, len(b.Code)+1)
	for pc := range b.Code {
		if o := &b.Code[pc]; o.Code.Has(NeverFallsThrough) {
			isLeader[pc+1] = true
			for next := range o.Successors(PC(pc)) {
				isLeader[next] = true
			}
		}
	}
	blockAt = make([]int32, len(b.Code))
	for pc := range b.Code {
		if pc == 0 || isLeader[pc] {
			blocks = append(blocks, basicBlock{start: PC(pc)})
		}
		blockAt[pc], blocks[len(blocks)-1].end = int32(len(blocks)-1), PC(pc+1)
	}
	for i := range blocks {
		last := blocks[i].end - 1
		for next := range b.Code[last].Successors(last) {
			successor := &blocks[blockAt[next]]
			successor.predecessors = append(successor.predecessors, int32(i))
		}
	}
	return blocks, blockAt
}

// An occurrence is a read or a write of a register. previous links those of one register, and 0 ends the list.
type occurrence struct {
	pc       PC
	previous int32
	isWrite  bool
}

// visitLiveRanges calls visit with ranges of PCs, first to last inclusive, whose union is where register r is live.
func (b *Body) visitLiveRanges(visit func(r Reg, first, last PC)) {
	blocks, blockAt := b.findBasicBlocks()
	occurrences, latest := make([]occurrence, 1, 3*len(b.Code)), make([]int32, len(b.IsMask))
	for pc := range b.Code {
		add := func(r Reg, isWrite bool) {
			if r != 0 {
				occurrences = append(occurrences, occurrence{PC(pc), latest[r], isWrite})
				latest[r] = int32(len(occurrences) - 1)
			}
		}
		b.Code[pc].visitOperands(func(r Reg) { add(r, false) }, func(r Reg) { add(r, true) })
	}
	for r := range b.Constants {
		latest[r] = 0
	}
	lastWrite, worklist := make([]PC, len(blocks)), []int32{}
	for index, head := range latest {
		r := Reg(index)
		markLiveIn := func(block int32) {
			if blocks[block].liveIn != r {
				blocks[block].liveIn, worklist = r, append(worklist, block)
			}
		}
		for i := head; i != 0; i = occurrences[i].previous {
			own, previous := occurrences[i], occurrences[occurrences[i].previous]
			switch block := blockAt[own.pc]; {
			case own.isWrite && blocks[block].writes != r:
				blocks[block].writes, lastWrite[block] = r, own.pc
			case own.isWrite:
			case own.previous != 0 && blockAt[previous.pc] == block:
				visit(r, previous.pc+1, own.pc)
			default:
				visit(r, blocks[block].start, own.pc)
				markLiveIn(block)
			}
		}
		for len(worklist) > 0 {
			successor := worklist[len(worklist)-1]
			worklist = worklist[:len(worklist)-1]
			for _, index := range blocks[successor].predecessors {
				block := &blocks[index]
				if block.liveOut == r {
					continue
				}
				if block.liveOut = r; block.writes == r {
					visit(r, lastWrite[index]+1, block.end-1)
				} else {
					visit(r, block.start, block.end-1)
					markLiveIn(index)
				}
			}
		}
	}
}

// AnnotateLiveness sets LiveUntil in each op, and Other in each OpMove. b must have passed Verify.
func (b *Body) AnnotateLiveness() {
	liveUntil := slices.Repeat([]PC{-1}, len(b.IsMask))
	b.visitLiveRanges(func(r Reg, _, last PC) { liveUntil[r] = max(liveUntil[r], last) })
	for pc := range b.Code {
		o := &b.Code[pc]
		if o.LiveUntil = liveUntil[o.Dst]; o.Code != OpMove {
			continue
		}
		if o.Other = NoPC; liveUntil[o.A] == PC(pc) && o.A != o.Dst {
			o.Other = PC(pc)
		}
	}
}

// FindLiveRegisters returns the registers that are live at pc, in ascending order.
func (b *Body) FindLiveRegisters(pc PC) []Reg {
	live := []Reg{}
	b.visitLiveRanges(func(r Reg, first, last PC) {
		if first <= pc && pc <= last {
			live = append(live, r)
		}
	})
	return slices.Compact(live)
}

// IsForwardReachable reports whether a path leads from one PC to another without a back edge.
func (b *Body) IsForwardReachable(from, to PC) bool {
	isReached := map[PC]bool{from: true}
	for pc := from; pc < to; pc++ {
		if isReached[pc] {
			for next := range b.Code[pc].Successors(pc) {
				isReached[next] = true
			}
		}
	}
	return isReached[to]
}
