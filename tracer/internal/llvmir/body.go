package llvmir

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
)

func (p *parser) local(name string, line int) *Value {
	v := p.locals[name]
	if v == nil {
		v = &Value{Kind: Local, Name: name, line: line}
		p.locals[name] = v
		p.localOrder = append(p.localOrder, v)
	}
	return v
}

// numbered gives an unnamed value or block the next number.
func (p *parser) numbered(name string) string {
	if name == "" {
		name = strconv.Itoa(p.nextNumber)
	}
	if isDigit(name[0]) {
		if n, err := strconv.Atoi(name); err == nil {
			p.nextNumber = n + 1
		}
	}
	return name
}

func (p *parser) defineLocal(name string, t *Type, line int) *Value {
	v := p.local(p.numbered(name), line)
	if v.defined {
		failAt(line, "%%%s is defined twice", v.Name)
	}
	v.defined = true
	p.giveType(v, t, line)
	return v
}

func (p *parser) block(name string) *Block {
	b := p.blocks[name]
	if b == nil {
		b = &Block{Name: name}
		p.blocks[name] = b
	}
	return b
}

func (p *parser) parseLabel() *Block {
	p.expect("label")
	return p.block(p.expectKind(tokLocal, "a block name"))
}

func (p *parser) parseBody(f *Function) {
	p.blocks = map[string]*Block{}
	p.expect("{")
	for len(f.Blocks) == 0 || !p.accept("}") {
		if p.at("uselistorder") {
			p.skipLine()
			continue
		}
		name := ""
		if p.tok.kind == tokLabel {
			name = p.take().text
		}
		b := p.block(p.numbered(name))
		if b.Instrs != nil {
			p.fail("the block %q is defined twice", b.Name)
		}
		b.Index = len(f.Blocks)
		f.Blocks = append(f.Blocks, b)
		p.parseBlock(f, b)
	}
	for _, v := range p.localOrder {
		if !v.defined {
			failAt(v.line, "%%%s is used but never defined", v.Name)
		}
	}
	checkEdges(f)
}

func (p *parser) parseBlock(f *Function, b *Block) {
	for {
		if p.tok.kind == tokHash && strings.HasPrefix(p.tok.text, "dbg_") {
			p.parseDebugRecord(f)
			continue
		}
		in := p.parseInstr(f)
		if in.Op == "phi" && len(b.Instrs) > 0 {
			p.require(in, b.Instrs[len(b.Instrs)-1].Op == "phi", "must come first in its block")
		}
		in.Block = b
		b.Instrs = append(b.Instrs, in)
		for _, arg := range in.Args {
			if arg.Kind == Local {
				arg.Users = append(arg.Users, in)
			}
		}
		if in.IsTerminator() {
			return
		}
	}
}

var declareRecord = lazyregexp.Regexp(`^#dbg_declare\([^%,]*%([\w.$-]+), !(\d+),`)

// parseDebugRecord keeps which source variable a local stands for, and skips any other record.
func (p *parser) parseDebugRecord(f *Function) {
	start := p.tok.start
	p.skipAttribute()
	if match := declareRecord().FindStringSubmatch(p.src[start:max(start, p.tok.start)]); match != nil {
		if f.declarations == nil {
			f.declarations = map[string]MetadataID{}
		}
		f.declarations[match[1]] = MetadataID(match[2])
	}
}

// checkEdges verifies that branches lead somewhere and that phis cover them.
func checkEdges(f *Function) {
	for _, b := range f.Blocks {
		for _, in := range b.Instrs {
			if in.Op == "phi" && b.Index == 0 {
				failAt(in.Line, "the entry block cannot have a phi")
			}
			for _, target := range in.Targets {
				if target.Instrs == nil {
					failAt(in.Line, "the block %q is never defined", target.Name)
				}
			}
		}
		for _, next := range b.Successors() {
			if next.Index == 0 {
				failAt(b.Instrs[len(b.Instrs)-1].Line, "nothing may branch to the entry block")
			}
			for _, phi := range next.Phis() {
				if !slices.Contains(phi.Targets, b) {
					failAt(phi.Line, "the phi has no value for the block %q", b.Name)
				}
			}
		}
	}
}

// Phis returns the phi instructions that open b.
func (b *Block) Phis() []*Instr {
	return b.Instrs[:slices.IndexFunc(b.Instrs, func(in *Instr) bool { return in.Op != "phi" })]
}

// Instructions yields those of all blocks, in written order.
func (f *Function) Instructions() iter.Seq[*Instr] {
	return func(yield func(*Instr) bool) {
		for _, b := range f.Blocks {
			for _, in := range b.Instrs {
				if !yield(in) {
					return
				}
			}
		}
	}
}

// ConstantOffset returns the bytes that a getelementptr adds, if all its indices are constants.
func (in *Instr) ConstantOffset() (offset int64, isConstant bool) {
	t := in.Type
	for i, index := range in.Args[1:] {
		if index.Kind != Scalar {
			return 0, false
		}
		memberOffset := index.Bits * t.Size
		if i > 0 {
			t, memberOffset = t.Member(index.Bits)
		}
		offset += int64(memberOffset)
	}
	return offset, true
}
