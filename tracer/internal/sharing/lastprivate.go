package sharing

// The final values of lastprivate variables and simd indices in clang's SPMD kernels.
//
// In distribute parallel for, the thread with the last iteration copies its value to the team's variable, and
// the last team copies that to the original. In SPMD mode each thread has a replica of the team's variable,
// and all of them make the second copy. OpenMP has one assignment, so this file restricts it to one thread:
// for lastprivate the one whose replica has the value, and for an index, which each computes alike, thread 0.

import (
	"fmt"
	"slices"

	"github.com/wavesan/wavesan/tracer/internal/llvmir"
)

// The names of the blocks in which clang writes final values.
const (
	lastprivateBlock = ".omp.lastprivate.then"
	finalValueBlock  = ".omp.final.then"
)

// LastprivateAttribute marks a kernel whose lastprivate result would be unreliable on a GPU.
const LastprivateAttribute = "wavesan-lastprivate"

const threadIDFunction = "__kmpc_get_hardware_thread_id_in_block"

// A redundantCopy is the branch to a block that writes final values, which all threads of a team take.
type redundantCopy struct {
	kernel *kernel
	branch *llvmir.Instr
}

func (p *Plan) findRedundantCopies(k *kernel) (copies []redundantCopy) {
	for _, f := range k.functions {
		if !k.isSPMD || p.isFortran || p.regionOf[f].level != teamsLevel {
			continue
		}
		for in := range f.Instructions() {
			if in.Op != "br" || len(in.Targets) != 2 || in.Args[0].Kind != llvmir.Local {
				continue
			}
			taken := in.Targets[0]
			if (isBlockNamed(taken, lastprivateBlock) || isBlockNamed(taken, finalValueBlock)) && k.mayWriteMappedMemory(taken) {
				copies = append(copies, redundantCopy{k, in})
			}
		}
	}
	return copies
}

// mayWriteMappedMemory is false if the originals are replicas too. An array or an object is copied by a call or a loop.
func (k *kernel) mayWriteMappedMemory(b *llvmir.Block) bool {
	return len(b.Successors()) != 1 || slices.ContainsFunc(b.Instrs, func(in *llvmir.Instr) bool {
		return in.Op == "call" || in.Op == "store" && len(k.pointers.targets[in.Args[1]]) == 0
	})
}

func (p *Plan) restrictToOneThread(e *editor, c redundantCopy) {
	e.declare("i32", threadIDFunction, "()")
	writer, instructions := "0", []string{}
	if isBlockNamed(c.branch.Targets[0], lastprivateBlock) {
		variable := p.recordLastThread(e, c.kernel)
		if variable == "" {
			return
		}
		writer = "%" + e.createName("writer")
		instructions = append(instructions, fmt.Sprintf("%s = load i32, ptr addrspace(3) %s", writer, variable))
		e.addAttributes(c.kernel.function, `"`+LastprivateAttribute+`"="true"`)
	}
	// The writer is loaded only where the team has run the last iteration, and so has stored it.
	check, thread, isWriter := e.createName("check"), e.createName("thread"), e.createName("is_writer")
	taken, skipped := formatLocal(c.branch.Targets[0].Name), formatLocal(c.branch.Targets[1].Name)
	e.replace(c.branch, fmt.Sprintf("br i1 %s, label %%%s, label %s", formatLocal(c.branch.Args[0].Name), check, skipped))
	e.appendBlock(c.branch, check, append(instructions,
		fmt.Sprintf("%%%s = call i32 @%s()", thread, threadIDFunction),
		fmt.Sprintf("%%%s = icmp eq i32 %%%s, %s", isWriter, thread, writer),
		fmt.Sprintf("br i1 %%%s, label %s, label %s", isWriter, taken, skipped)))
}

// recordLastThread makes the thread with the last iteration of a chunk store its number in a new LDS variable.
// It returns that variable, or "" if no parallel region has such a thread.
func (p *Plan) recordLastThread(e *editor, k *kernel) string {
	for _, f := range k.functions {
		// The blocks of nested loops come first.
		for _, b := range slices.Backward(f.Blocks) {
			if p.regionOf[f].level != parallelLevel || !isBlockNamed(b, lastprivateBlock) {
				continue
			}
			variable, thread := "@"+e.createName("last_thread"), "%"+e.createName("thread")
			e.definitions = append(e.definitions, variable+" = internal addrspace(3) global i32 undef")
			e.insertBefore(b.Instrs[0], fmt.Sprintf("store i32 %s, ptr addrspace(3) %s", thread, variable))
			e.insertBefore(b.Instrs[0], fmt.Sprintf("%s = call i32 @%s()", thread, threadIDFunction))
			return variable
		}
	}
	return ""
}
