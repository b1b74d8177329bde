// Package litmus reads herd-style litmus tests, and decides them exactly under the
// axiomatic models of PTX and AMDGPU. docs/litmus.md describes both dialects.
package litmus

import (
	"fmt"
	"strings"

	"github.com/wavesan/wavesan/hb/trace"
)

// Suffix ends the name of a test file.
const Suffix = ".litmus"

// A Model is a memory model.
type Model string

// The models.
const (
	PTX    Model = "ptx"
	AMDGPU Model = "amdgpu"
)

// ParseModel reads the name of a model, in any letter case.
func ParseModel(name string) (Model, error) {
	if model := Model(strings.ToLower(name)); model == PTX || model == AMDGPU {
		return model, nil
	}
	return "", fmt.Errorf("unknown model %.40q; the models are ptx and amdgpu", name)
}

// A Test is one file.
type Test struct {
	Name, Path string
	// Model starts as the one that the file names.
	Model Model
	// Expect holds the words of the header's Expect line, which the gate checks.
	Expect []string

	threads   []thread
	locations []location
	// shown holds the variables of a final state.
	shown             []variable
	quantifier        quantifier
	condition, filter *proposition
}

type thread struct {
	device, block, wave int
	code                []instruction
	registers           []register
}

type register struct {
	name    string
	initial int64
}

// A location is a name. Aliases share their physical location, and all but generic ones their virtual one too.
type location struct {
	name              string
	physical, virtual int
	initial           int64
}

type opcode uint8

const (
	opCompute opcode = iota
	opBranch
	opLoad
	opStore
	opUpdate
	opFence
	opProxyFence
	opBarrier
)

// A proxy is the path by which an access reaches memory.
type proxy string

const (
	generic proxy = "generic"
	// alias stands for the proxy of the fence between virtual aliases.
	alias proxy = "alias"
)

// An operand is a register or, if register is none, a constant.
type operand struct {
	register int
	constant int64
}

const none = -1

type instruction struct {
	op   opcode
	line int
	// operator is a key of operators, or "cas".
	operator string
	result   int
	// operands of a barrier are its instance, id and quorum.
	operands []operand
	location int
	order    trace.Order
	scope    trace.Scope
	proxy    proxy
	label    string
	target   int
	// arrives marks a barrier that does not wait.
	arrives bool
}

func truth(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

var operators = map[string]func(a, b int64) int64{
	"add": func(a, b int64) int64 { return a + b },
	"sub": func(a, b int64) int64 { return a - b },
	"mul": func(a, b int64) int64 { return a * b },
	"div": func(a, b int64) int64 {
		if b == 0 {
			return -1 // PTX leaves it open
		}
		return a / b
	},
	"and":  func(a, b int64) int64 { return a & b },
	"or":   func(a, b int64) int64 { return a | b },
	"xor":  func(a, b int64) int64 { return a ^ b },
	"min":  func(a, b int64) int64 { return min(a, b) },
	"max":  func(a, b int64) int64 { return max(a, b) },
	"exch": func(_, b int64) int64 { return b },
	"=":    func(a, b int64) int64 { return truth(a == b) },
	"!=":   func(a, b int64) int64 { return truth(a != b) },
	"<":    func(a, b int64) int64 { return truth(a < b) },
	"<=":   func(a, b int64) int64 { return truth(a <= b) },
	">":    func(a, b int64) int64 { return truth(a > b) },
	">=":   func(a, b int64) int64 { return truth(a >= b) },
}

// A variable is a register of a thread or, if thread is none, a location.
type variable struct{ thread, index int }

func (t *Test) nameOf(v variable) string {
	if v.thread == none {
		return t.locations[v.index].name
	}
	return fmt.Sprintf("%d:%s", v.thread, t.threads[v.thread].registers[v.index].name)
}

// unsupported says what the model has no meaning for, or is empty.
func (t *Test) unsupported() string {
	for _, thread := range t.threads {
		for _, in := range thread.code {
			switch isAccess := in.op >= opLoad && in.op <= opUpdate; {
			case t.Model == AMDGPU && (in.proxy != generic || isAccess && t.locations[in.location].physical != in.location):
				return fmt.Sprintf("line %d: AMDGPU has no proxies or aliases", in.line)
			case t.Model == PTX && in.order != trace.Plain && in.scope < trace.BlockScope:
				return fmt.Sprintf("line %d: PTX has no scope narrower than a block", in.line)
			case t.Model == PTX && isAccess && in.order == trace.SeqCst:
				return fmt.Sprintf("line %d: PTX has no seq_cst access; put fence.sc before it", in.line)
			}
		}
	}
	return ""
}
