package sharing

// Editing the text of IR as LLVM prints it, with one instruction on each line.

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
)

type editor struct {
	module *llvmir.Module
	// lines keeps its indices: an insertion extends a line.
	lines []string
	// definitions go after the last line.
	definitions []string
	// attributes holds what to add to each function.
	attributes map[*llvmir.Function][]string
	nameCount  int
}

func newEditor(module *llvmir.Module, text string) *editor {
	return &editor{module: module, lines: strings.Split(text, "\n"), attributes: map[*llvmir.Function][]string{}}
}

// createName returns a new name, without its sigil.
func (e *editor) createName(stem string) string {
	e.nameCount++
	return "wavesan." + stem + "." + strconv.Itoa(e.nameCount)
}

// formatLocal takes the name of a value or a block.
func formatLocal(name string) string {
	if _, err := strconv.Atoi(name); err == nil {
		return "%" + name
	}
	return `%"` + escapeString(name) + `"`
}

func escapeString(text string) string {
	var escaped strings.Builder
	for _, c := range []byte(text) {
		if c < ' ' || c > '~' || c == '"' || c == '\\' {
			fmt.Fprintf(&escaped, `\%02X`, c)
		} else {
			escaped.WriteByte(c)
		}
	}
	return escaped.String()
}

// formatInstruction gives a new instruction the debug location of neighbor.
func formatInstruction(neighbor *llvmir.Instr, text string) string {
	if neighbor.Debug == "" {
		return "  " + text
	}
	return "  " + text + ", !dbg !" + string(neighbor.Debug)
}

func (e *editor) insertAfter(in *llvmir.Instr, instruction string) {
	e.lines[in.Line-1] += "\n" + formatInstruction(in, instruction)
}

func (e *editor) insertBefore(in *llvmir.Instr, instruction string) {
	e.lines[in.Line-1] = formatInstruction(in, instruction) + "\n" + e.lines[in.Line-1]
}

func (e *editor) replace(in *llvmir.Instr, instruction string) {
	e.lines[in.Line-1] = formatInstruction(in, instruction)
}

// appendBlock adds a block after the one that terminator ends.
func (e *editor) appendBlock(terminator *llvmir.Instr, label string, instructions []string) {
	e.lines[terminator.Line-1] += "\n" + label + ":"
	for _, instruction := range instructions {
		e.insertAfter(terminator, instruction)
	}
}

func (e *editor) replaceCallee(call *llvmir.Instr, name string) {
	e.lines[call.Line-1] = strings.Replace(e.lines[call.Line-1], "@"+call.Callee().Name+"(", "@"+name+"(", 1)
}

// declare adds the declaration of the function name, unless the module has it.
func (e *editor) declare(result, name, parametersAndAttributes string) {
	if line := "declare " + result + " @" + name + parametersAndAttributes; e.module.Function(name) == nil && !slices.Contains(e.definitions, line) {
		e.definitions = append(e.definitions, line)
	}
}

func (e *editor) addAttributes(f *llvmir.Function, attributes ...string) {
	for _, attribute := range attributes {
		if !slices.Contains(e.attributes[f], attribute) {
			e.attributes[f] = append(e.attributes[f], attribute)
		}
	}
}

var (
	groupDefinition = lazyregexp.Regexp(`^attributes #(\d+) = \{(.*)\}$`)
	// functionHeader splits a header after its parameters, around the attribute group.
	functionHeader = lazyregexp.Regexp(`^(.*?\)(?: (?:local_)?unnamed_addr)?)(?: #(\d+))?((?: [^()#,%]*comdat\([^()]*\))? [^()#,%]*)$`)
	// conflictingAttribute matches what LLVM rejects beside noinline or optnone.
	conflictingAttribute = lazyregexp.Regexp(` (alwaysinline|optsize|minsize|optdebug)\b`)
)

// getText gives each function with new attributes a group of its own, and returns the module.
func (e *editor) getText() string {
	groups, nextGroup := map[string]string{}, 0
	for _, line := range e.lines {
		if match := groupDefinition().FindStringSubmatch(line); match != nil {
			number, _ := strconv.Atoi(match[1]) // LLVM numbers them from 0
			groups[match[1]], nextGroup = match[2], max(nextGroup, number+1)
		}
	}
	for _, f := range slices.SortedFunc(maps.Keys(e.attributes), func(a, b *llvmir.Function) int { return a.Line - b.Line }) {
		header := functionHeader().FindStringSubmatch(e.lines[f.Line-1])
		if header == nil {
			continue
		}
		attributes := groups[header[2]]
		if slices.Contains(e.attributes[f], "noinline") {
			attributes = conflictingAttribute().ReplaceAllString(attributes, "")
		}
		e.lines[f.Line-1] = fmt.Sprintf("%s #%d%s", header[1], nextGroup, header[3])
		e.definitions = append(e.definitions, fmt.Sprintf("attributes #%d = {%s %s }", nextGroup, attributes, strings.Join(e.attributes[f], " ")))
		nextGroup++
	}
	return strings.Join(slices.Concat(e.lines, e.definitions, []string{""}), "\n")
}
