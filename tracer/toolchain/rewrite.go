package toolchain

// Edits of IR text that stand in for the passes that clang cannot run: internalize and debugify.
//
// Limit: the text must have the line structure that LLVM prints.

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
)

var (
	// symbolLine captures the keyword and the name of a function, or the name of a variable.
	symbolLine = lazyregexp.Regexp(`^(?:(define|declare) [^@]*)?@("[^"]*"|[-\w$.]+)`)
	// externalLinkage matches the keywords that "internal" replaces, at the start of a definition.
	externalLinkage = lazyregexp.Regexp(`^(?:(?:weak|weak_odr|linkonce|linkonce_odr|common|dso_local|hidden|protected) )*`)
	fixedLinkage    = lazyregexp.Regexp(`^(?:private|internal|external|extern_weak|available_externally|appending) `)
)

// parseSymbolLine returns the name of the function or variable that line declares or defines, or "",
// and the offset of its linkage in line, or -1 if the line is a declaration or has a linkage that must stay.
func parseSymbolLine(line string) (name string, linkageOffset int) {
	if !strings.HasPrefix(line, "@") && !strings.HasPrefix(line, "de") {
		return "", -1
	}
	match := symbolLine().FindStringSubmatch(line)
	switch {
	case match == nil:
		return "", -1
	case match[1] == "":
		linkageOffset = min(len(match[0])+len(" = "), len(line))
	default:
		linkageOffset = len(match[1]) + 1
	}
	if match[1] == "declare" || fixedLinkage().MatchString(line[linkageOffset:]) {
		linkageOffset = -1
	}
	return unquoteName(match[2]), linkageOffset
}

var hexEscape = lazyregexp.Regexp(`\\(?:\\|[[:xdigit:]]{2})`)

func unquoteName(name string) string {
	if !strings.HasPrefix(name, `"`) {
		return name
	}
	return hexEscape().ReplaceAllStringFunc(name[1:len(name)-1], func(escape string) string {
		if value, err := strconv.ParseUint(escape[1:], 16, 8); err == nil {
			return string([]byte{byte(value)})
		}
		return `\`
	})
}

// listSymbols returns the set of the names that text declares or defines.
func listSymbols(text string) map[string]bool {
	names := map[string]bool{}
	for line := range strings.Lines(text) {
		if name, _ := parseSymbolLine(line); name != "" {
			names[name] = true
		}
	}
	return names
}

// internalize gives internal linkage to each definition in text for whose name isPublic returns false.
func internalize(text string, isPublic func(name string) bool) string {
	var output strings.Builder
	for line := range strings.Lines(text) {
		if name, offset := parseSymbolLine(line); offset >= 0 && !isPublic(name) {
			line = line[:offset] + "internal " + externalLinkage().ReplaceAllLiteralString(line[offset:], "")
		}
		output.WriteString(line)
	}
	return output.String()
}

// AddSyntheticLocations gives each instruction of text, unless text has debug info, a location with the name of its
// function and a line of its own. The name, and the identity of the instruction, then survive inlining.
func AddSyntheticLocations(text string) string {
	if strings.Contains(text, "\n!llvm.dbg.cu = ") {
		return text
	}
	// LLVM accepts any unused number for a node, and numbers its own from 0 without gaps.
	const unit, file, signature, version, firstFunction = 1 << 30, 1<<30 + 1, 1<<30 + 2, 1<<30 + 3, 1<<30 + 4
	var body, nodes strings.Builder
	fmt.Fprintf(&nodes, "\n!llvm.dbg.cu = !{!%d}\n!%[1]d = distinct !DICompileUnit(language: DW_LANG_C, file: !%d, producer: \"debugify\", emissionKind: LineTablesOnly)\n", unit, file)
	fmt.Fprintf(&nodes, "!%d = !DIFile(filename: \"runtime\", directory: \"/\")\n!%d = !DISubroutineType(types: !{})\n", file, signature)
	if !strings.Contains(text, `!"Debug Info Version"`) {
		fmt.Fprintf(&nodes, "!llvm.module.flags = !{!%d}\n!%[1]d = !{i32 2, !\"Debug Info Version\", i32 3}\n", version)
	}
	next, scope := firstFunction, 0
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		switch header, opensBody := strings.CutSuffix(line, " {"); {
		case opensBody && strings.HasPrefix(line, "define "):
			name := strings.Trim(symbolLine().FindStringSubmatch(line + "@_")[2], `"`)
			fmt.Fprintf(&nodes, "!%d = distinct !DISubprogram(name: \"%s\", file: !%d, line: 1, type: !%d, spFlags: DISPFlagDefinition, unit: !%d)\n", next, name, file, signature, unit)
			line, scope = fmt.Sprintf("%s !dbg !%d {", header, next), next
			next++
		case line == "}":
			scope = 0
		case scope != 0 && endsInstruction(line, lines[min(i+1, len(lines)-1)]):
			fmt.Fprintf(&nodes, "!%d = !DILocation(line: %d, scope: !%d)\n", next, i+1, scope)
			line += ", !dbg !" + strconv.Itoa(next)
			next++
		}
		body.WriteString(line)
		body.WriteByte('\n')
	}
	return body.String() + nodes.String()
}

// endsInstruction reports whether an attachment can follow line, which is in a function and precedes nextLine.
// The cases of a switch and the continuations of other instructions have a deeper indentation.
func endsInstruction(line, nextLine string) bool {
	return strings.HasPrefix(line, "  ") && !strings.Contains(line, "  ; ") && !strings.HasSuffix(line, "[") &&
		!strings.HasPrefix(nextLine, "   ") && !strings.HasPrefix(nextLine, "  ]")
}

// threadBound matches the start of each way in which a kernel states its largest block, and then that number.
var threadBound = lazyregexp.Regexp(`("nvvm\.maxntid"="|"amdgpu-flat-work-group-size"="1,|!"maxntidx", i32 )\d+`)

// RaiseThreadBounds returns module with the largest block of each kernel set to threadCount. The optimizer derives the range of thread ids from that bound.
func RaiseThreadBounds(module IR, threadCount int) IR {
	return IR{module.Name, threadBound().ReplaceAllString(module.Text, "${1}"+strconv.Itoa(threadCount))}
}
