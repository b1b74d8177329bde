package replica

import "fmt"

// A Variable describes what its replicas stand for. Object files store it.
type Variable struct {
	Name string `json:"name"`
	// Key, if not empty, is the name in IR of memory that a team really shares, which the ids of findings are a hash of.
	Key string `json:"key,omitempty"`
	// IsLeagueWide is set if all teams share the variable. Otherwise each team has one.
	IsLeagueWide bool `json:"league,omitempty"`
	IsPointer    bool `json:"pointer,omitempty"`
	// IsWriteOnly is set if the region never reads it.
	IsWriteOnly bool `json:"write_only,omitempty"`
	// IsWrittenByTeams is set if code outside any parallel region writes it.
	IsWrittenByTeams bool `json:"teams,omitempty"`
	// Unknown, if not empty, is why the data-sharing attribute could not be determined.
	Unknown string `json:"unknown,omitempty"`
}

// Explanation says why accesses to separate replicas race.
func (v *Variable) Explanation() string {
	sharers := "The threads of a team share"
	if v.IsLeagueWide {
		sharers = "All teams and their threads share"
	}
	return fmt.Sprintf("%s %s by OpenMP's data-sharing rules. This compiler happens to copy it for each, which another need not do.", sharers, v.Name)
}

// Advice returns the fix for a race. isUpdated says that a thread reads the variable before it first writes it.
func (v *Variable) Advice(isUpdated bool) string {
	directive, directives := "the `parallel` or `loop` directive", "the `parallel` or `loop` directive"
	if v.IsWrittenByTeams {
		directive = "the `teams` directive"
	}
	if v.IsLeagueWide {
		directives = "each `teams`, `parallel` or `loop` directive that shares it"
	}
	switch {
	case isUpdated && v.IsPointer:
		return fmt.Sprintf("Modify a local copy of %[1]s, or add `firstprivate(%[1]s)` to %[2]s if that is separate from `target`. "+
			"On `target` itself the clause would pass the host's address.", v.Name, directive)
	case isUpdated:
		return fmt.Sprintf("Add a reduction with the operator of the update, such as `reduction(+: %[1]s)`, to %[2]s. "+
			"A separate `target` directive also needs `map(tofrom: %[1]s)` to return the result.", v.Name, directives)
	case v.IsWriteOnly && !v.IsPointer:
		return fmt.Sprintf("If the value is a result, add a reduction such as `reduction(max: %[1]s)` to %[2]s. Otherwise add `private(%[1]s)` to %[3]s.",
			v.Name, directives, directive)
	}
	return fmt.Sprintf("Add `private(%s)` to %s, or declare it inside that construct.", v.Name, directive)
}

// Gap returns the reason why a run that writes the variable is incomplete.
func (v *Variable) Gap() string {
	return fmt.Sprintf("cannot tell whether OpenMP shares %s, which this region writes: %s", v.Name, v.Unknown)
}
