package litmus

import (
	"fmt"
	"slices"
	"strings"

	"github.com/wavesan/wavesan/hb/trace"
)

var (
	accesses = map[string]struct {
		op    opcode
		proxy proxy
	}{
		"ld": {opLoad, generic}, "tld": {opLoad, "texture"}, "suld": {opLoad, "surface"}, "cold": {opLoad, "constant"},
		"st": {opStore, generic}, "sust": {opStore, "surface"},
		"atom": {opUpdate, generic}, "suatom": {opUpdate, "surface"}, "red": {opUpdate, generic}, "sured": {opUpdate, "surface"},
	}
	branches = map[string]string{"beq": "=", "bne": "!=", "blt": "<", "ble": "<=", "bgt": ">", "bge": ">="}
)

func (p *parser) proxy(name string) proxy {
	if !slices.Contains([]proxy{generic, alias, "texture", "surface", "constant"}, proxy(name)) {
		p.unexpected(name, "generic, texture, surface, constant or alias")
	}
	return proxy(name)
}

// operands reads count operands, each but perhaps the first after a comma.
func (p *parser) operands(t *thread, count int, commaFirst bool) (all []operand) {
	for i := range count {
		if i > 0 || commaFirst {
			p.expect(",")
		}
		if n, ok := parseNumber(p.peek(0)); ok {
			all = append(all, operand{none, n})
			p.next()
		} else {
			all = append(all, operand{register: p.register(t)})
		}
	}
	return all
}

func (p *parser) instruction(t *thread) instruction {
	mnemonic := strings.ToLower(p.next())
	in, parts := instruction{line: p.last, result: none, proxy: generic}, strings.Split(mnemonic, ".")
	_, isAccess := accesses[parts[0]]
	switch {
	case mnemonic == "ld" || mnemonic == "mov":
		in.operator, in.result = "add", p.register(t)
		in.operands = append(p.operands(t, 1, true), operand{register: none})
	case operators[mnemonic] != nil && namePattern().MatchString(mnemonic):
		in.operator, in.result = mnemonic, p.register(t)
		in.operands = p.operands(t, 2, true)
	case mnemonic == "goto":
		in.op, in.operator, in.operands = opBranch, "=", []operand{{register: none}, {register: none}}
		in.label = strings.ToLower(p.name("a label"))
	case branches[mnemonic] != "":
		in.op, in.operator, in.operands = opBranch, branches[mnemonic], p.operands(t, 2, false)
		p.expect(",")
		in.label = strings.ToLower(p.name("a label"))
	case mnemonic == "bar.cta.sync" || mnemonic == "bar.cta.arrive" || mnemonic == "barrier":
		in.op, in.arrives, in.operands = opBarrier, mnemonic == "bar.cta.arrive", []operand{{none, p.number()}}
		for len(in.operands) < 3 && p.peek(0) == "," {
			in.operands = append(in.operands, p.operands(t, 1, true)...)
		}
	case len(parts) == 3 && parts[0] == "fence" && parts[1] == "proxy":
		in.op, in.proxy = opProxyFence, p.proxy(parts[2])
	case parts[0] == "fence":
		in.op = opFence
		if len(p.strength(&in, parts[1:])) > 0 || in.order <= trace.Relaxed {
			p.unexpected(mnemonic, "a fence such as fence.acq_rel.gpu")
		}
	case isAccess:
		p.access(t, &in, parts)
	default:
		p.unexpected(mnemonic, "an instruction")
	}
	return in
}

// strength reads an ordering and its scope, and returns the parts after them.
func (p *parser) strength(in *instruction, parts []string) []string {
	parts = append(parts, "", "") // so that a missing ordering or scope reads as an empty one
	if parts[0] == "weak" {
		return parts[1 : len(parts)-2]
	}
	var ok bool
	if in.order, ok = trace.ParseOrder(parts[0]); !ok {
		p.fail(fmt.Sprintf("the ordering must be weak, relaxed, acquire, release, acq_rel or sc, not %.40q", parts[0]))
	}
	if in.scope, ok = p.scope(parts[1]); !ok {
		p.fail(fmt.Sprintf("the scope must be cta, gpu or sys, or wavefront, workgroup, agent or system, not %.40q", parts[1]))
	}
	return parts[2 : len(parts)-2]
}

func (p *parser) access(t *thread, in *instruction, parts []string) {
	in.op, in.proxy = accesses[parts[0]].op, accesses[parts[0]].proxy
	in.operator = strings.Join(p.strength(in, parts[1:]), ".")
	switch isOperator := in.operator == "cas" || operators[in.operator] != nil; {
	case in.op == opUpdate && (!isOperator || in.order == trace.Plain):
		p.fail("an atomic needs an ordering, a scope and an operation, as in atom.relaxed.gpu.add")
	case in.op != opUpdate && in.operator != "":
		p.fail(fmt.Sprintf("%.40q does not belong on this access", in.operator))
	case in.order != trace.SeqCst && (in.op == opLoad && in.order.Releases() || in.op == opStore && in.order.Acquires()):
		p.fail(fmt.Sprintf("%s cannot be %s", parts[0], in.order))
	}
	if in.op != opStore && !strings.HasSuffix(parts[0], "red") {
		in.result = p.register(t)
		p.expect(",")
	}
	in.location = p.location()
	if in.operator == "cas" {
		in.operands = p.operands(t, 2, true)
	} else if in.op != opLoad {
		in.operands = p.operands(t, 1, true)
	}
}
