package llvmir

import (
	"maps"
	"strings"
)

type parser struct {
	lexer
	module *Module
	depth  int

	types       map[string]*Type
	typeBodies  map[string]lexer
	pointerBits map[int]int
	maxIntAlign uint64
	groups      map[string]Attributes

	// The state of the function being read.
	locals     map[string]*Value
	localOrder []*Value
	blocks     map[string]*Block
	nextNumber int
}

func newParser(path string) *parser {
	return &parser{
		module:      &Module{Path: path, symbols: map[string]*Value{}, metadata: newMetadata(), namedTypes: map[string]*Type{}},
		types:       map[string]*Type{},
		typeBodies:  map[string]lexer{},
		pointerBits: map[int]int{},
		groups:      map[string]Attributes{},
		maxIntAlign: 8,
	}
}

// recoverSyntaxError, when deferred, stores the lexer's panic in err.
func recoverSyntaxError(path string, err *error) {
	switch failure := recover().(type) {
	case nil:
	case *SyntaxError:
		failure.Path, *err = path, failure
	default:
		panic(failure)
	}
}

// Parse reads a module. path appears in errors, which are *SyntaxError.
func Parse(path, text string) (module *Module, err error) {
	defer recoverSyntaxError(path, &err)
	p := newParser(path)
	start := lexer{src: strings.TrimPrefix(text, "\ufeff"), line: 1}
	start.next()
	p.lexer = start
	end := p.indexDeclarations()
	p.lexer = start
	for p.tok.kind != tokEnd && p.tok.start < end {
		p.parseTopLevel()
	}
	for _, symbol := range p.module.bound {
		if !symbol.defined {
			failAt(symbol.line, "@%s is used but never declared", symbol.Name)
		}
	}
	p.module.markAnnotatedKernels()
	return p.module, nil
}

// nest counts one level of nesting, and returns the call that leaves it.
func (p *parser) nest() func() {
	if p.depth++; p.depth > maxNesting {
		p.fail("nested deeper than %d levels", maxNesting)
	}
	return func() { p.depth-- }
}

// indexDeclarations notes what may be used before it is defined: the data
// layout, types, attribute groups and metadata. It returns the offset after
// which there is only metadata.
func (p *parser) indexDeclarations() (end int) {
	for p.tok.kind != tokEnd {
		first := p.tok
		if first.kind == tokMeta {
			p.module.metadata.add(first.text, p.src[p.pos:p.lineEnd()])
			p.skipLine()
			continue
		}
		end = p.lineEnd()
		rest := p.lexer
		rest.next()
		switch {
		case first.kind == tokLocal && rest.accept("=") && rest.accept("type"):
			p.typeBodies[first.text] = rest
		case p.at("target") && rest.accept("triple") && rest.accept("="):
			p.module.Triple = rest.expectKind(tokString, "a target triple")
		case p.at("target") && rest.accept("datalayout") && rest.accept("="):
			p.applyDataLayout(rest.expectKind(tokString, "a data layout"))
		case p.at("attributes") && rest.tok.kind == tokHash:
			name := rest.take().text
			rest.expect("=")
			rest.expect("{")
			attrs := Attributes{}
			for !rest.accept("}") {
				rest.parseAttribute(attrs)
			}
			p.groups[name] = attrs
		}
		p.skipLine()
	}
	return end
}

// parseAttribute adds a string attribute or optnone to attrs, or skips any other item.
func (l *lexer) parseAttribute(attrs Attributes) {
	if l.tok.kind != tokString && !l.at("optnone") {
		l.skipItem()
		return
	}
	key, value := l.take().text, ""
	if l.accept("=") {
		value = l.expectKind(tokString, "an attribute value")
	}
	attrs[key] = value
}

// parseTrailingAttribute reads one item after a parameter or argument list.
func (p *parser) parseTrailingAttribute(attrs Attributes) Attributes {
	if p.tok.kind == tokHash && attrs == nil {
		return p.groups[p.take().text]
	}
	if p.tok.kind != tokHash && p.tok.kind != tokString {
		p.skipItem()
		return attrs
	}
	merged := Attributes{}
	maps.Copy(merged, attrs)
	if p.tok.kind == tokHash {
		maps.Copy(merged, p.groups[p.tok.text])
	}
	p.parseAttribute(merged)
	return merged
}

func (p *parser) parseTopLevel() {
	switch {
	case p.at("define") || p.at("declare"):
		p.parseFunction()
	case p.tok.kind == tokGlobal:
		p.parseGlobal()
	case p.at("attributes"):
		for !p.at("{") {
			p.skipItem()
		}
		p.skipItem()
	case p.tok.kind == tokLocal:
		name := p.take().text
		p.expect("=")
		p.expect("type")
		p.module.namedTypes[name] = p.namedType(name)
		if p.at("<") && p.peek().text == "{" {
			p.next()
		}
		for p.skipItem(); p.onSameLine(); {
			p.skipItem()
		}
	case p.tok.kind == tokMeta, p.tok.kind == tokWord && p.tok.text[0] == '$', p.at("^"),
		p.at("target"), p.at("source_filename"), p.at("module"), p.at("uselistorder"):
		p.skipLine()
	default:
		p.unexpected("a global, a function or a type")
	}
}

func (p *parser) symbol(name string) *Value {
	v := p.module.symbols[name]
	if v == nil {
		v = &Value{Kind: Symbol, Name: name, line: p.tok.line}
		p.module.symbols[name] = v
		p.module.bound = append(p.module.bound, v)
	}
	return v
}

func (p *parser) defineSymbol() *Value {
	if p.tok.kind != tokGlobal {
		p.unexpected("a name that starts with @")
	}
	v := p.symbol(p.tok.text)
	if v.defined {
		p.fail("@%s is defined twice", v.Name)
	}
	v.defined = true
	p.next()
	return v
}

// giveType fixes the type of a named value at its first mention.
func (p *parser) giveType(v *Value, t *Type, line int) {
	if v.Type != nil && v.Type != t {
		failAt(line, "%q is %s here but %s on line %d", v.Name, t, v.Type, v.line)
	}
	v.Type = t
}

var linkages = map[string]Linkage{
	"appending": Internal, // each module keeps its own list
	"external":  Declared, "extern_weak": Declared, "internal": Internal, "private": Internal, "available_externally": Weak,
	"weak": Weak, "weak_odr": Weak, "linkonce": Weak, "linkonce_odr": Weak, "common": Weak,
}

func (p *parser) noteLinkage(linkage *Linkage) {
	if named, ok := linkages[p.tok.text]; ok && p.tok.kind == tokWord {
		*linkage = named
	}
}

func (p *parser) parseGlobal() {
	g := &Global{Line: p.tok.line, Linkage: Strong}
	symbol := p.defineSymbol()
	g.Name = symbol.Name
	p.expect("=")
	for !p.at("global") && !p.at("constant") && !p.at("alias") {
		p.noteLinkage(&g.Linkage)
		g.IsExternallyInitialized = g.IsExternallyInitialized || p.at("externally_initialized")
		switch {
		case p.at("addrspace"):
			g.AddrSpace = p.parseAddrSpace()
		case p.tok.kind == tokWord && p.onSameLine():
			p.skipAttribute()
		default:
			p.unexpected(`"global" or "constant"`)
		}
	}
	keyword := p.take().text
	g.Type, g.Constant = p.parseType(), keyword == "constant"
	if keyword == "alias" {
		for !p.accept(",") {
			p.skipItem()
		}
		symbol.Elems = []*Value{p.parseTypedValue()}
		p.giveType(symbol, symbol.Elems[0].Type, g.Line)
	} else {
		if g.Linkage != Declared {
			g.Init = p.parseValue(g.Type)
		}
		p.giveType(symbol, p.pointerType(g.AddrSpace), g.Line)
		symbol.Global = g
		p.module.Globals = append(p.module.Globals, g)
	}
	for p.onSameLine() {
		if p.accept("section") {
			g.Section = p.expectKind(tokString, "a section name")
		} else {
			p.skipItem()
		}
	}
}

func (p *parser) parseFunction() {
	f := &Function{Line: p.tok.line, Module: p.module, Linkage: Strong}
	hasBody := p.take().text == "define"
	for !p.atType() {
		p.noteLinkage(&f.Linkage)
		f.Kernel = f.Kernel || p.at("amdgpu_kernel") || p.at("ptx_kernel") || p.at("spir_kernel")
		if p.tok.kind != tokWord && p.tok.kind != tokMeta {
			p.unexpected("a result type")
		}
		p.skipAttribute()
	}
	f.Result = p.parseType()
	symbol := p.defineSymbol()
	f.Name, symbol.Function = symbol.Name, f
	p.locals, p.localOrder, p.nextNumber = map[string]*Value{}, nil, 0
	p.expect("(")
	for range p.list(")") {
		if p.accept("...") {
			f.Variadic = true
			continue
		}
		f.Params = append(f.Params, p.parseParameter())
	}
	for p.onSameLine() && !p.at("{") {
		if p.tok.kind == tokMeta && p.tok.text == "dbg" {
			p.next()
			f.Debug = p.parseMetadataRef()
			continue
		}
		if p.accept("section") {
			f.Section = p.expectKind(tokString, "a section name")
			continue
		}
		f.Attrs = p.parseTrailingAttribute(f.Attrs)
	}
	if f.Linkage = max(f.Linkage, Weak); !hasBody {
		f.Linkage = Declared
	}
	if symbol.Type == nil {
		symbol.Type = p.pointerType(0)
	}
	p.module.Functions = append(p.module.Functions, f)
	if hasBody {
		p.parseBody(f)
	}
	p.locals = nil
}

func (p *parser) parseParameter() *Value {
	t := p.parseType()
	var pointee *Type
	byValue := false
	for p.tok.kind == tokWord || p.tok.kind == tokString || p.at("=") {
		if !p.at("byval") && !p.at("byref") {
			p.skipAttribute()
			continue
		}
		byValue = p.take().text == "byval"
		p.expect("(")
		pointee = p.parseType()
		p.expect(")")
	}
	name, line := "", p.tok.line
	if p.tok.kind == tokLocal {
		name = p.take().text
	}
	if pointee != nil && t.Kind != Pointer {
		failAt(line, "only a pointer can be byval or byref")
	}
	v := p.defineLocal(name, t, line)
	v.Pointee, v.ByValue = pointee, byValue
	return v
}
