package hb_test

import (
	"strings"
	"testing"
)

// In each trace lane 1 of block 0 passes data to lane 1 of block 1, and lane 0 of each wave executes the atomic.
func TestJointFences(t *testing.T) {
	const (
		store, load     = "store data mask=2; ", "; load data block=1 mask=2"
		release, signal = "fence release; ", "A store flag relaxed; "
		poll, acquire   = "X load flag relaxed spin; ", "fence acquire block=1"
		correct         = store + release + signal + poll + acquire + load
	)
	replace := func(old, replacement string) string { return strings.Replace(correct, old, replacement, 1) }
	for _, test := range []struct{ name, target, trace, expected string }{
		{"both fences are joint", "gfx90a", correct, "clean"},
		{"on RDNA", "gfx1100", correct, "clean"},
		{"the literal rule", "gfx90a strict", correct, "missing-edge"},
		{"independent lanes", "sm_80", correct, "missing-edge"},
		{"lock step under PTX", "sm_60", correct, "missing-edge"},
		{"only the leader releases", "gfx90a", replace(release, "A "+release), "missing-edge"},
		{"only the leader acquires", "gfx90a", replace(acquire, "X fence acquire"), "missing-edge"},
		{"the writer skips the fence", "gfx90a", replace(release, "fence release mask=5; "), "missing-edge"},
		{"the leader skips the fence", "gfx90a", replace(release, "fence release mask=6; "), "data-race"},
		{"the store follows the release", "gfx90a", replace(store+release, release+store), "missing-edge at 3: store has relaxed, needs release"},
		{"the poll follows the acquire", "gfx90a", replace(poll+acquire, acquire+"; "+poll), "missing-edge at 5: load has relaxed, needs acquire"},
		{"the first fence only acquires", "gfx90a", replace(release, "fence acquire; "), "missing-edge at 3: store has relaxed, needs release"},
		{"the second fence only releases", "gfx90a", replace(acquire, "fence release block=1"), "data-race"},
		{"a narrow release", "gfx90a", replace(release, "fence release scope=block; "), "narrow-scope at 2: fence has block, needs device"},
		{"a narrow acquire", "gfx90a", replace(acquire, acquire+" scope=block"), "narrow-scope at 5: fence has block, needs device"},
		{"the leader's atomics have the scope", "gfx90a",
			store + "fence release scope=wave; A store flag release; X load flag acquire; fence acquire block=1 scope=wave" + load, "clean"},
		{"a barrier of one wave", "gfx90a", store + release + "A rmw flag; fence acquire; load data mask=4", "clean"},
		{"a barrier of one wave without its acquire", "gfx90a", store + release + "A rmw flag; load data mask=4", "missing-edge"},
	} {
		if actual := summary(check(t, test.target, test.trace)); !strings.HasPrefix(actual, test.expected) || strings.Contains(actual, " + ") {
			t.Errorf("%s: the result is %q, expected %q", test.name, actual, test.expected)
		}
	}
}
