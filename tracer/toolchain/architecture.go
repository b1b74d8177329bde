package toolchain

// Choosing the targets that simulate the architectures which a build names.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
	"github.com/wavesan/wavesan/hb/trace"
)

// architectureName matches an architecture, or a word that stands for some, within a flag.
var architectureName = lazyregexp.Regexp(`\b(?:(?:sm_|compute_|lto_|cc)(\d\d+[af]?)|gfx\d+(?:-\d)?-generic|gfx[0-9a-f]{3,4}|native|ccnative|all-major|all|ccall|amdgcnspirv)\b`)

// listArchitectures returns the architectures that flag names, with NVIDIA's spelled sm_NN.
func listArchitectures(flag string) (names []string) {
	for _, match := range architectureName().FindAllStringSubmatch(flag, -1) {
		if match[1] != "" {
			match[0] = "sm_" + match[1]
		}
		names = append(names, match[0])
	}
	return names
}

// A buildTarget is a target, and the architecture for which it stands.
type buildTarget struct {
	trace.Chip
	requested string
}

// describeSubstitution returns "" if the target is the one requested.
func (t *buildTarget) describeSubstitution() string {
	if t.requested == t.Name {
		return ""
	}
	return fmt.Sprintf("the architecture %s is not one of wavesan's targets, so it is simulated as %s", t.requested, t.Name)
}

// findNearestTarget prefers the same minor version, then the same major version, and then an older target to a newer.
func findNearestTarget(vendor trace.Vendor, requested trace.ArchVersion) trace.Chip {
	if requested == (trace.ArchVersion{Major: 9, Stepping: 0xc}) {
		requested.Stepping = 0 // gfx90c has the cores of gfx900, although its number follows gfx90a
	}
	distance := func(chip trace.Chip) []int {
		own := chip.Version()
		gap := (requested.Major-own.Major)<<8 + (requested.Minor-own.Minor)<<4 + requested.Stepping - own.Stepping
		rank := slices.Index([]bool{own.Major == requested.Major && own.Minor == requested.Minor, own.Major == requested.Major, true}, true)
		if gap < 0 {
			return []int{rank, 1, -gap}
		}
		return []int{rank, 0, gap}
	}
	candidates := slices.DeleteFunc(trace.Chips(), func(chip trace.Chip) bool { return chip.Vendor != vendor || chip.Name != chip.Arch })
	return slices.MinFunc(candidates, func(a, b trace.Chip) int { return slices.Compare(distance(a), distance(b)) })
}

// selectTargets returns the targets for some architectures, in their order, and a note for each that is substituted or
// skipped. An architecture is skipped if another remains, and it predates every target or LLVM cannot compile for it.
func (t Toolchain) selectTargets(architectures []string, defaultTarget trace.Chip) (targets []buildTarget, notes []string) {
	var all []buildTarget
	skipReasons := map[string]string{}
	for _, name := range architectures {
		target := buildTarget{defaultTarget, name}
		if chip, err := trace.FindChip(name); err == nil {
			target = buildTarget{chip, chip.Name}
		} else if vendor, version, ok := trace.ParseArch(name); ok {
			if target.Chip = findNearestTarget(vendor, version); version.Major < target.Version().Major {
				skipReasons[name] = "it is older than all of wavesan's targets"
			}
		}
		if err := t.checkTarget(target.Chip); err != nil {
			skipReasons[target.requested] = err.Error()
		}
		if !slices.Contains(all, target) {
			all = append(all, target)
		}
	}
	usable := slices.DeleteFunc(slices.Clone(all), func(target buildTarget) bool { return skipReasons[target.requested] != "" })
	for _, target := range all {
		note := target.describeSubstitution()
		switch i := slices.IndexFunc(targets, func(other buildTarget) bool { return other.Name == target.Name }); {
		case len(usable) > 0 && skipReasons[target.requested] != "":
			note = fmt.Sprintf("the architecture %s is skipped: %s", target.requested, skipReasons[target.requested])
		case i < 0:
			targets = append(targets, target)
		case note == "":
			targets[i] = target
		}
		if note != "" {
			notes = append(notes, note)
		}
	}
	return targets, notes
}

// checkTarget returns an error if the toolchain cannot compile for chip.
func (t Toolchain) checkTarget(chip trace.Chip) error {
	if t.Major < chip.OldestLLVM {
		return fmt.Errorf("%s needs LLVM %d or later, and the toolchain is LLVM %d", chip.Name, chip.OldestLLVM, t.Major)
	}
	return nil
}

// architectureMacros give device code the requested architecture's macro in place of its substitute's.
func (t *buildTarget) architectureMacros() []string {
	vendor, version, ok := trace.ParseArch(t.requested)
	switch {
	case !ok || t.requested == t.Name:
		return nil
	case vendor == trace.NVPTX:
		return []string{"-U__CUDA_ARCH__", fmt.Sprintf("-D__CUDA_ARCH__=%d%d0", version.Major, version.Minor)}
	}
	return []string{"-U__" + t.Name + "__", "-D__" + strings.ReplaceAll(t.requested, "-", "_") + "__"}
}

// defaultPTXVersion is PTX 7.8, which has every target up to sm_90.
const defaultPTXVersion = 78

// targetFeatures returns the features that LLVM needs to be told for chip.
func targetFeatures(chip trace.Chip) []string {
	switch {
	case chip.Vendor == trace.NVPTX:
		return []string{fmt.Sprintf("+ptx%d", cmp.Or(chip.PTXVersion, defaultPTXVersion))}
	case chip.IsInWave64Mode():
		return []string{"+wavefrontsize64"}
	}
	return nil
}
