package report

// Matching findings with the entries of a baseline.
//
// An id numbers the findings of one object and function in source order, so a new finding can take the id of an old one.
// Invariant: each entry accepts at most one finding. Pairs are made in passes, from the strongest evidence to the id alone.
// Limit: without fingerprints, a new race that replaces an old one is accepted if it has the same
// id and operations, and the same line, columns or offset.

import (
	"fmt"
	"slices"
	"strings"
)

// A feature is something that a finding and an entry can agree on.
type feature uint8

const (
	byID feature = 1 << iota
	bySource
	byObject
	// byShape is the function, the column, and whether it reads or writes, for each defining access.
	byShape
	byOffset
	byLines
	// byDistance is how many lines each defining access is below its OpenMP directive.
	byDistance
	// byWrite is the function and the column of any write of a race.
	byWrite
)

// matchingPasses lists the features that are enough for a match, the strongest first.
var matchingPasses = [...]feature{
	bySource | byLines,
	bySource | byOffset,
	bySource,
	byObject | byShape | byOffset | byLines,
	byObject | byShape | byOffset | byDistance,
	byObject | byShape | byOffset,
	byObject | byShape | byLines,
	byObject | byShape | byID,
	byObject | byShape,
	byShape | byLines,  // another version of wavesan names the object differently
	byObject | byWrite, // or finds a weak link behind the race, or no longer does
	byID,
}

func (a *Access) isRead() bool { return a.Op == "load" }

// describeAccesses returns some features of the defining accesses, whatever their order.
func (f *Finding) describeAccesses(features feature) string {
	var descriptions []string
	for _, a := range f.getDefiningAccesses() {
		top, entry := a.Stack.Top(), a.Stack.RuntimeEntry()
		description := entry
		if entry == "" && features&byShape != 0 {
			description += fmt.Sprint(top.Function, " ", top.Column, a.isRead())
		}
		if entry == "" && features&byLines != 0 {
			description += fmt.Sprint(portableLocation(a.Stack))
		}
		if entry == "" && features&byDistance != 0 {
			description += fmt.Sprint(" ", top.Line-findConstruct(a.Stack).Line)
		}
		descriptions = append(descriptions, description)
	}
	slices.Sort(descriptions)
	return strings.Join(descriptions, "\x00")
}

// listKeys returns the values that some features have in f, one for each race that it stands for.
func (f *Finding) listKeys(features feature) (keys []string) {
	if features == byID {
		return []string{f.ID}
	}
	variants, hashes := f.listVariants(), []string{""}
	if features&byWrite != 0 {
		return listWriteKeys(variants)
	}
	if features&bySource != 0 {
		hash, _, _ := strings.Cut(f.Fingerprint, ":")
		if hash == "" {
			return nil
		}
		variants, hashes = variants[:1], []string{hash} // the other features only break ties
		for _, race := range f.Races {
			hashes = append(hashes, race.SourceHash)
		}
	}
	for _, variant := range variants {
		key := f.getFamily() + "\x00" + variant.describeAccesses(features)
		if features&byID != 0 {
			key += "\x00" + f.ID
		}
		if features&byObject != 0 {
			key += "\x00" + f.GetObjectKey()
		}
		if features&byOffset != 0 {
			key += fmt.Sprint("\x00", variant.Offset)
		}
		for _, hash := range hashes {
			keys = append(keys, key+"\x00"+hash)
		}
	}
	return slices.Compact(keys)
}

func listWriteKeys(variants []*Finding) (keys []string) {
	for _, f := range variants {
		for _, a := range f.Accesses {
			if top := a.Stack.Top(); f.IsRace() && !a.isRead() && top.Column != 0 {
				keys = append(keys, fmt.Sprint(f.GetObjectKey(), "\x00", top.Function, "\x00", top.Column))
			}
		}
	}
	return slices.Compact(keys)
}

// isCompatible reports whether entry may accept f, given that they agree on features.
func (f *Finding) isCompatible(entry *Finding, features feature) bool {
	switch hasFingerprints := f.Fingerprint != "" && entry.Fingerprint != ""; {
	case entry.Severity == Warning && f.Severity != Warning:
		return false
	case features&bySource != 0:
		return true
	case hasFingerprints: // the text differs, so only an edit in place is the same finding
		return features&(byShape|byLines) == byShape|byLines && f.ID == entry.ID
	case features&byWrite != 0:
		return (f.Edge == nil) != (entry.Edge == nil)
	case features != byID:
		return true
	}
	return slices.ContainsFunc(f.listVariants(), func(variant *Finding) bool { return variant.mayBeAnEditOf(entry, f.Races != nil) })
}

// mayBeAnEditOf reports whether f could be entry after lines have moved or been reformatted, or under another schedule.
// hasAllRaces says that f is one of a complete list of a finding's races, so that another of them would match the entry's operations.
func (f *Finding) mayBeAnEditOf(entry *Finding, hasAllRaces bool) bool {
	own, stored := f.getDefiningAccesses(), entry.getDefiningAccesses()
	if slices.ContainsFunc(slices.Concat(own, stored), func(a Access) bool { return a.Stack.Top().Runtime }) {
		return true // the runtime's own code changes between versions
	}
	hasRead := func(accesses []Access) bool {
		return slices.ContainsFunc(accesses, func(a Access) bool { return a.isRead() })
	}
	hasSharedLine := f.countSharedLocations(entry) > 0
	if f.IsRace() && f.Edge == nil && hasRead(own) != hasRead(stored) {
		return !hasAllRaces && hasSharedLine
	}
	return hasSharedLine || f.Offset == entry.Offset || slices.ContainsFunc(own, func(a Access) bool {
		return slices.ContainsFunc(stored, func(b Access) bool { return a.Stack.Top().Column == b.Stack.Top().Column })
	})
}

// matchBaseline reports for each finding whether one of the entries accepts it.
func matchBaseline(entries, findings []Finding) (isAccepted []bool) {
	isAccepted, isUsed := make([]bool, len(findings)), make([]bool, len(entries))
	for _, features := range matchingPasses {
		unused := map[string][]int{}
		for e := range entries {
			if !isUsed[e] {
				for _, key := range entries[e].listKeys(features) {
					unused[key] = append(unused[key], e)
				}
			}
		}
		for i := range findings {
			if isAccepted[i] || len(unused) == 0 {
				continue
			}
			for _, key := range findings[i].listKeys(features) {
				at := slices.IndexFunc(unused[key], func(e int) bool { return !isUsed[e] && findings[i].isCompatible(&entries[e], features) })
				if at >= 0 {
					isAccepted[i], isUsed[unused[key][at]] = true, true
					unused[key] = slices.Delete(unused[key], at, at+1)
					break
				}
			}
		}
	}
	return isAccepted
}
