package sharing

// Relating flang's IR to the source. It names variables only in debug info, and flang 19 not at all.

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
)

// getAliases returns the result of an allocation and its casts.
func getAliases(definition *llvmir.Instr) []*llvmir.Value {
	aliases := []*llvmir.Value{definition.Result}
	for _, user := range definition.Result.Users {
		if user.Op == "addrspacecast" {
			aliases = append(aliases, user.Result)
		}
	}
	return aliases
}

// isScalarArgument reports whether a kernel stores a parameter in the alloca in, and does not load it back as a pointer.
func isScalarArgument(in *llvmir.Instr) (isScalar bool) {
	if in.Op != "alloca" {
		return false
	}
	for _, alias := range getAliases(in) {
		for _, user := range alias.Users {
			if user.Op == "load" && user.Result.Type.Kind == llvmir.Pointer {
				return false
			}
			isScalar = isScalar || user.Op == "store" && user.Args[0].Kind == llvmir.Local && user.Args[0].Instr == nil
		}
	}
	return isScalar
}

// getFortranName returns "" for a temporary of the compiler.
func getFortranName(c *candidate, attributes *Attributes) string {
	// A private variable may be declared only in the function that runs the body of its loop.
	for _, f := range c.owner.kernel.functions {
		for in := range f.Instructions() {
			if in.Result != nil && slices.Equal(c.owner.kernel.pointers.targets[in.Result], []address{{c.allocation, 0}}) && f.DeclaredName(in.Result) != "" {
				return f.DeclaredName(in.Result)
			}
		}
	}
	var scalars []*llvmir.Instr
	for in := range c.function.Instructions() {
		if c.function.Kernel && isScalarArgument(in) {
			scalars = append(scalars, in)
		}
	}
	names := attributes.ScalarNames[c.owner.kernel.line]
	if index := slices.Index(scalars, c.definition); index >= 0 && len(names) == len(scalars) {
		return names[index]
	}
	return ""
}

// locateFortranDirectives corrects the lines of k's regions, and reports whether its target directive is known. Flang gives
// a kernel in an included file the name of the including one, and some parallel regions no line or that of their procedure.
func locateFortranDirectives(k *kernel, source *Source) bool {
	target := &k.regions[0].directiveLine
	onLine := slices.DeleteFunc(source.listLines((*directive).isTargetRegion), func(position sourceLine) bool { return position.line != k.line })
	if !slices.Contains(onLine, *target) {
		if len(onLine) != 1 {
			return false
		}
		*target = onLine[0]
	}
	following := slices.DeleteFunc(source.listLines((*directive).isParallel), func(position sourceLine) bool {
		return position.file != target.file || position.line < target.line
	})
	for _, r := range k.regions {
		if r.level < parallelLevel || len(following) == 0 {
			continue
		}
		if !slices.Contains(following, r.directiveLine) {
			r.directiveLine = following[0]
		}
		following = following[slices.Index(following, r.directiveLine)+1:]
	}
	return true
}

// isLoopIndex reports whether name is the index of a loop in kernel k. Flang does not always make it private.
func isLoopIndex(k *kernel, name string, source *Source) bool {
	target, lastLine := k.regions[0].directiveLine, 0
	for _, f := range k.functions {
		for in := range f.Instructions() {
			if location := getLocation(f, in.Debug); in.Op == "store" && newSourceLine(location.File, 0).file == target.file {
				lastLine = max(lastLine, location.Line)
			}
		}
	}
	if lastLine <= target.line { // without lines, the region ends before the next at the latest
		lastLine = math.MaxInt
		for _, next := range source.listLines((*directive).isTargetRegion) {
			if next.file == target.file && next.line > target.line {
				lastLine = min(lastLine, next.line)
			}
		}
	}
	for position, indices := range source.loopIndices {
		if position.file == target.file && position.line >= target.line && position.line <= lastLine && slices.Contains(indices, name) {
			return true
		}
	}
	return false
}

var (
	scalarMapEntry = lazyregexp.Regexp(`^ *(%\w+) = omp\.map\.info .*capture\((\w+)\).*\{[^{}]*\bname = "([^"]*)"`)
	targetStart    = lazyregexp.Regexp(`^( *)omp\.target .*map_entries\(([^:]*)`)
	targetEnd      = lazyregexp.Regexp(`^( *)\} loc\(".*":(\d+):\d+\)$`)
)

// ReadScalarNames returns Attributes.ScalarNames from flang's FIR, printed with locations.
func ReadScalarNames(fir string) map[int][]string {
	namesByLine, nameOf := map[int][]string{}, map[string]string{}
	var openTarget, names []string
	for line := range strings.SplitSeq(fir, "\n") {
		if entry := scalarMapEntry().FindStringSubmatch(line); entry != nil {
			if nameOf[entry[1]] = ""; entry[2] == "ByCopy" {
				nameOf[entry[1]] = entry[3]
			}
		} else if start := targetStart().FindStringSubmatch(line); start != nil {
			openTarget, names = start, nil
			for entry := range strings.SplitSeq(start[2], ",") {
				if value, _, _ := strings.Cut(strings.TrimSpace(entry), " "); nameOf[value] != "" {
					names = append(names, nameOf[value])
				}
			}
		} else if end := targetEnd().FindStringSubmatch(line); end != nil && openTarget != nil && end[1] == openTarget[1] {
			number, _ := strconv.Atoi(end[2]) // an overflow matches no kernel
			namesByLine[number], openTarget = names, nil
		}
	}
	return namesByLine
}
