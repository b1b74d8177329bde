package llvmir

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
)

var (
	constructLine = lazyregexp.Regexp(`^__omp_offloading_.*_l(\d+)`)
	debugSuffix   = lazyregexp.Regexp(`, !dbg !\d+`)
)

// WithLocations returns text, which m was parsed from and a compiler wrote, with
// a location in each function that has none: the line of its target construct,
// if its name gives one. flang 19 leaves whole regions without, and inlining
// would make such code look like the runtime's.
func (m *Module) WithLocations(text string) string {
	units := m.metadata.node("llvm.dbg.cu").items
	if len(units) == 0 {
		return text
	}
	next := 0
	for id := range m.metadata.text {
		n, _ := strconv.Atoi(string(id)) // named nodes count as 0
		next = max(next, n+1)
	}
	lines := strings.Split(text, "\n")
	unit := MetadataID(units[0].text)
	for _, f := range m.Functions {
		header, isDefinition := strings.CutSuffix(lines[f.Line-1], " {")
		if !isDefinition || f.Debug != "" {
			continue
		}
		line := "0"
		if match := constructLine().FindStringSubmatch(f.Name); match != nil {
			line = match[1]
		}
		lines[f.Line-1] = fmt.Sprintf("%s !dbg !%d {", header, next)
		for _, b := range f.Blocks {
			for _, in := range b.Instrs {
				if in.Op != "switch" && opcodes[in.Op] != unreadOp { // those span lines
					lines[in.Line-1] = fmt.Sprintf("%s, !dbg !%d", debugSuffix().ReplaceAllString(lines[in.Line-1], ""), next+1)
				}
			}
		}
		name := strings.NewReplacer(`\`, `\5C`, `"`, `\22`).Replace(f.Name)
		lines = append(lines,
			fmt.Sprintf(`!%d = distinct !DISubprogram(name: "%s", file: !%s, line: %s, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !%s)`,
				next, name, m.metadata.node(unit).ref("file"), line, unit),
			fmt.Sprintf("!%d = !DILocation(line: %s, scope: !%d)", next+1, line, next))
		next += 2
	}
	return strings.Join(lines, "\n")
}
