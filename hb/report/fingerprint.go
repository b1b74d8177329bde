package report

// Fingerprints tell apart findings that have the same id: the id leaves out everything that an edit may move.
//
// Invariant: a fingerprint depends on the text of the lines involved and of their OpenMP construct's head, and
// not on line numbers, columns, white space, comments or directories.
// Limit: findings whose lines and directives have equal text are told apart only by their order.

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
	"github.com/wavesan/wavesan/hb/trace"
)

var (
	cComment = lazyregexp.Regexp(`/\*.*?(?:\*/|$)|//.*`)
	// fortranComment spares the sentinel of a directive.
	fortranComment = lazyregexp.Regexp(`!(?:[^$].*)?$`)
	loopHeader     = lazyregexp.Regexp(`(?i)^(?:for\(|do\w+=)`)
)

// normalizedLine returns the line of a frame without comments and white space, or "" if it cannot be read.
func (s *sourceFiles) normalizedLine(frame trace.Frame) string {
	comment := cComment()
	if LanguageOfFile(frame.File) == Fortran {
		comment = fortranComment()
	}
	line := s.line(frame)
	if strings.ContainsAny(line, "/!") {
		line = comment.ReplaceAllString(line, "")
	}
	return strings.Join(strings.Fields(line), "")
}

// findConstruct returns the frame of the OpenMP construct whose own code is innermost in stack, or an empty frame.
func findConstruct(stack trace.Stack) trace.Frame {
	if len(stack) < 2 || stack[len(stack)-1].Function != stack[0].Function {
		return trace.Frame{}
	}
	return stack[len(stack)-1]
}

// describeConstruct returns the normalized text of the directive at frame, and the first line of the loop that it applies to.
func (s *sourceFiles) describeConstruct(frame trace.Frame) string {
	text := s.normalizedLine(frame)
	for frame.Line++; text != "" && frame.Line <= len(s.lines[frame.File]); frame.Line++ {
		switch line := s.normalizedLine(frame); {
		case strings.HasSuffix(text, `\`) || strings.HasSuffix(text, "&"):
			text += line
		case loopHeader().MatchString(line):
			return text + line
		case line != "":
			return text
		}
	}
	return text
}

// getDefiningAccesses returns the accesses that identify a finding: its weak link, the two of a race, or the first.
func (f *Finding) getDefiningAccesses() []Access {
	switch {
	case f.Edge != nil:
		return []Access{{Op: f.Edge.Op, Stack: f.Edge.Stack}}
	case f.IsRace():
		return f.Accesses
	}
	return f.Accesses[:min(len(f.Accesses), 1)]
}

// getFamily is equal for the kinds between which a schedule may decide.
func (f *Finding) getFamily() string {
	if f.IsRace() {
		return "race"
	}
	return f.Kind
}

// hashSource returns "" unless the source line of each defining access is the program's, and can be read.
func (s *sourceFiles) hashSource(f *Finding) string {
	var sites []string
	for _, a := range f.getDefiningAccesses() {
		top := a.Stack.Top()
		if top.Runtime {
			return ""
		}
		line := s.normalizedLine(top)
		if line == "" {
			return ""
		}
		sites = append(sites, top.Function+"\x00"+line+"\x00"+s.describeConstruct(findConstruct(a.Stack)))
	}
	object := f.Object
	if f.Edge != nil {
		object = "" // one weak link may leave several objects unordered
	}
	slices.Sort(sites)
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Appendf(nil, "%q %q %q", f.getFamily(), object, slices.Compact(sites))))
}

// listVariants returns the finding, and then each race that it stands for.
func (f *Finding) listVariants() []*Finding {
	variants := []*Finding{f}
	for i := range f.Races {
		variants = append(variants, &Finding{Kind: f.Kind, Object: f.Object, Offset: f.Races[i].Offset, Accesses: f.Races[i].Accesses})
	}
	return variants
}

// AddFingerprints gives a fingerprint to each finding that has none and whose source can be read.
func (r *Report) AddFingerprints() {
	files := sourceFiles{r.Sources, map[string][]string{}}
	var added []*Finding
	for i := range r.Findings {
		f := &r.Findings[i]
		if f.Fingerprint != "" || len(f.Accesses) == 0 {
			continue
		}
		// The least hash is the same whichever race the schedule showed first.
		for j, variant := range f.listVariants() {
			hash := files.hashSource(variant)
			if j > 0 {
				f.Races[j-1].SourceHash = hash
			}
			if hash != "" {
				f.Fingerprint = min(hash, cmp.Or(f.Fingerprint, hash))
			}
		}
		if f.Fingerprint != "" {
			added = append(added, f)
		}
	}
	slices.SortStableFunc(added, func(a, b *Finding) int { return cmp.Compare(a.Cause().Top().Line, b.Cause().Top().Line) })
	occurrences := map[string]int{}
	for _, f := range added {
		occurrences[f.Fingerprint]++
		f.Fingerprint += fmt.Sprint(":", occurrences[f.Fingerprint])
	}
}
