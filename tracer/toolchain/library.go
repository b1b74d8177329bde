package toolchain

import (
	"context"
	"fmt"
	"strings"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
)

// A Library is a device runtime or another library of device code, with what each link needs to know of it.
type Library struct {
	IR
	digest  string
	symbols map[string]bool
}

// ReadLibrary disassembles file.
func (b *Build) ReadLibrary(ctx context.Context, file *IRFile) (*Library, error) {
	text, err := b.withCache().Disassemble(ctx, file)
	return &Library{text, hashOf(text.Text), listSymbols(text.Text)}, err
}

// GetInterface returns the library with an empty body for each function. It has the same symbols, types and metadata.
func (l *Library) GetInterface() IR {
	var text strings.Builder
	isInBody := false
	for line := range strings.Lines(l.Text) {
		switch {
		case !isInBody:
			text.WriteString(line)
			isInBody = strings.HasPrefix(line, "define ")
		case line == "}\n":
			text.WriteString("  unreachable\n}\n")
			isInBody = false
		}
	}
	return IR{l.Name, text.String()}
}

var (
	// exportedVariable captures the name and the address space of a variable that the host may look up in a device image.
	exportedVariable = lazyregexp.Regexp(`(?m)^(@\S+) = (?:weak |weak_odr |dso_local )*protected (?:local_unnamed_addr )?(addrspace\([14]\) )?(?:externally_initialized )?global `)
	usedList         = lazyregexp.Regexp(`(?m)^@llvm\.used = [^\[]*\[(\d+) x ptr\] \[(.*)\].*$`)
)

// retainExportedVariables adds the exported variables of text to llvm.used, which alone keeps clang from internalizing them.
func retainExportedVariables(text string) string {
	var items []string
	count := 0
	if match := usedList().FindStringSubmatch(text); match != nil {
		_, _ = fmt.Sscan(match[1], &count) // the pattern has matched digits
		items, text = append(items, match[2]), strings.Replace(text, match[0], "", 1)
	}
	for _, match := range exportedVariable().FindAllStringSubmatch(text, -1) {
		item := "ptr " + match[1]
		if match[2] != "" {
			item = "ptr addrspacecast (ptr " + match[2] + match[1] + " to ptr)"
		}
		items, count = append(items, item), count+1
	}
	if count == 0 {
		return text
	}
	return fmt.Sprintf("%s\n@llvm.used = appending global [%d x ptr] [%s], section \"llvm.metadata\"\n", text, count, strings.Join(items, ", "))
}
