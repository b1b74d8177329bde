package hb_test

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"testing"
)

// Each rule is a bug with its mended twin. "{a|b}" is a in the bug and b in the twin.
var rules = []struct{ name, target, trace, want string }{
	// Conflicts.
	{"a write and a read", "", "A {store|load} data; B load data", "data-race"},
	{"a read and a write", "", "A load data; X store {data|flag}", "data-race"},
	{"lanes of one wave", "", "A store data; load data mask={2|1}", "data-race"},
	{"lanes of one instruction", "", "store data mask=3 stride={0|4}", "data-race"},
	{"one byte in common", "", "A store addr=0 size=8; B store addr={7|8} size=1", "data-race"},
	{"a long copy", "", "A store addr=100 size=20000; B load addr={20099|20100} size=1", "data-race"},
	{"a stride's gaps", "", "store addr=0 stride=8; B load addr={16|20}", "data-race"},
	{"a falling stride", "", "store addr=1000 stride=-4; B load addr={748|744}", "data-race"},
	{"a list of addresses", "", "store mask=5 addrs=[40,{80|84}]; B load addr=80", "data-race"},
	{"each block has its own LDS", "", "A store shared; {B|X} store shared", "data-race"},
	{"an earlier reader than the last", "", "{C|A} load data; A load data; A store flag release; B load flag acquire; B store data", "data-race"},
	{"a load that nobody used", "", "A store data; B load data {|unused}", "data-race"},
	{"an atomic and a plain access", "", "A rmw data; X load data {|relaxed}", "data-race"},
	{"a read-modify-write that changes nothing", "", "A load data; X rmw data {|unchanged}", "data-race"},
	{"a launch orders everything", "", "A store data; {|op=launch}; X load data", "data-race"},
	{"atomics of mixed sizes", "{sm_80|gfx90a}", "A rmw data size=8 unused; X rmw data size=4 unused", "data-race"},
	{"volatile", "{gfx90a|sm_80}", "A store data volatile; X load data volatile spin", "data-race"},
	{"volatile data", "sm_80", "A store data volatile; X load data volatile {|spin}", "data-race"},
	{"a volatile store beside an atomic", "sm_80", "A store data volatile; X rmw data {|spin}", "data-race"},
	{"a flag that is polled after its stores", "sm_80", "A store flag volatile; X store flag volatile; Y load {flag2|flag} volatile spin", "data-race"},
	{"one of two flags is never polled", "sm_80", "A store flag volatile loc=s:1; X store flag volatile loc=s:1; A store flag2 volatile loc=s:1; " +
		"X store flag2 volatile loc=s:1; Y load flag volatile spin; {|Y load flag2 volatile spin}", "data-race"},
	{"a poll in a later launch", "sm_80", "A store flag volatile; X store flag volatile; {op=launch|}; Y load flag volatile spin", "data-race"},
	{"an update of a polled flag", "sm_80", "Y load flag volatile spin; {A load flag volatile|}; A store flag volatile; X store flag volatile", "lost-update of 0"},
	{"a volatile payload", "sm_80", "A store data volatile; {|A fence release}; A store flag volatile; X load flag volatile spin; X fence acquire; X load data volatile",
		"missing-edge at 3: store has relaxed, needs release"},
	{"volatile data under a lock", "sm_80", "A store data volatile; A store flag release; X rmw flag {spin|}; X load data volatile", "missing-edge at 3: rmw has relaxed, needs acquire"},
	{"the guide's last block", "sm_80{ strict|}", "A store data volatile; A store flag release; X rmw flag; X load data volatile", "missing-edge at 3: rmw has relaxed, needs acquire"},
	{"volatile within a warp", "sm_80", "A store data volatile; load data mask=2 volatile {|spin}", "data-race"},
	{"an atomic write that was seen", "", "A store data relaxed; X load {flag|data} relaxed; X load data", "data-race"},

	// Barriers.
	{"no barrier", "", "A store shared; {|all barrier acq_rel}; B load shared", "data-race"},
	{"a relaxed barrier", "", "A store shared; all barrier {relaxed|acq_rel}; B load shared", "missing-edge at 2: barrier has relaxed, needs acq_rel"},
	{"a relaxed barrier that guards nothing", "", "A store shared; all barrier; {B|A} load shared", "missing-edge at 2: barrier has relaxed, needs acq_rel"},
	{"NVPTX barriers order memory", "{gfx90a|sm_80}", "A store data; all barrier; B load data", "missing-edge at 2: barrier has relaxed, needs acq_rel"},
	{"a fence after the barrier only", "", "A store shared; {|all fence release}; all barrier; all fence acq_rel; B load shared", "missing-edge at 3: barrier has acquire, needs acq_rel"},
	{"a free acquire", "gfx90a{ strict|}", "A store data; all barrier release; B load data", "missing-edge at 2: barrier has release, needs acq_rel"},
	{"an acquire that invalidates a cache", "gfx1030", "A store {data|shared}; all barrier release; B load {data|shared}", "missing-edge at 2: barrier has release, needs acq_rel"},
	{"a barrier's fence of wave scope", "", "A store shared; all fence release scope={wave|block}; all barrier; B load shared", "narrow-scope at 2: fence has wave, needs block"},
	{"a barrier's fence for the other space", "", "A store shared; all fence release scope=block space={global|lds}; all barrier; B load shared", "narrow-scope at 2: fence has block, not lds, needs block"},
	{"a barrier's one-as fence", "", "A store shared; all fence release scope=workgroup{-one-as|}; all barrier; B load shared", "narrow-scope at 2: fence has block-one-as, needs block"},
	{"a barrier spans no blocks", "", "A store data; all barrier acq_rel; {X|B} load data", "data-race"},
	{"an exit releases", "gfx90a{ strict|}", "A store shared; exit; barrier wave=1 acq_rel; barrier wave=2 acq_rel; B load shared", "missing-edge at 2: exit has relaxed, needs release"},
	{"an exit passes on what it knew", "", "X store data; X store flag release; A load flag {relaxed|acquire}; exit; barrier wave=1 acq_rel; barrier wave=2 acq_rel; B load data", "missing-edge at 3: load has relaxed, needs acquire"},
	{"a wave's fence tells no other wave", "gfx90a strict", "X store data; X store flag release; A load flag acquire; all fence release scope={wave|block}; all barrier acquire; B load data", "narrow-scope at 4: fence has wave, needs device"},
	{"a barrier has the fence before it", "gfx1030", "A store data; all fence release; all barrier {|acquire}; B load data", "missing-edge at 3: barrier has release, needs acq_rel"},
	{"a barrier's fence is no part of a hand-off", "", "A store data; all fence release scope=block; all barrier; A store flag {relaxed|release}; X load flag acquire; X load data", "missing-edge at 4: store has relaxed, needs release"},
	{"nor is the fence after a barrier", "", "A store data; all barrier; all fence acq_rel scope=block; A store flag {relaxed|release}; X load flag acquire; X load data", "missing-edge at 4: store has relaxed, needs release"},
	{"a trace may end with waves on their way", "sm_80", "barrier id=1; {barrier wave=1 id=2|}", "deadlock"},
	{"a counted barrier", "sm_80", "{C|A} store shared; barrier id=1 count=64; barrier wave=1 id=1 count=64; B load shared", "data-race"},
	{"an arrival only releases", "sm_80", "B store shared; barrier wave=1 id=1 count=64; barrier id=1 count=64 {arrive|}; A load shared", "data-race"},
	{"a split barrier", "gfx1200", "{|A store shared}; all barrier release arrive; {A store shared|}; all barrier acquire wait; B load shared", "data-race"},
	{"a warp sync", "sm_80", "A store shared; wave-barrier mask={5|3}; load shared mask=2", "data-race"},
	{"a bare wave barrier", "gfx90a{ strict|}", "A store shared; wave-barrier; load shared mask=2", "missing-edge at 2: wave-barrier has relaxed, needs acq_rel"},
	{"an aligned barrier at two sites", "sm_80", "barrier aligned loc=a:1; barrier wave=1 aligned loc=a:1; barrier wave=2 aligned loc=a:{2|1}", "barrier-divergence"},
	{"a plain barrier may be at two sites", "", "barrier {aligned|}; barrier wave=1; barrier wave=2", "barrier-divergence"},
	{"an exit past an aligned barrier", "", "exit wave=2; barrier {aligned|} loc=a:1; barrier wave=1 {aligned|} loc=a:1", "barrier-divergence"},
	{"lanes left behind", "", "barrier mask=1; barrier wave=1; barrier wave=2; {store data|exit} mask=2", "barrier-divergence"},
	{"what follows from lanes left behind", "", "barrier mask=1; barrier wave=1; barrier wave=2; {store data mask=2; B store data|}", "barrier-divergence"},
	{"lanes that skip an aligned barrier", "", "barrier {mask=1|} aligned loc=a:1; barrier wave=1 aligned loc=a:1; barrier wave=2 aligned loc=a:1", "barrier-divergence"},
	{"barriers that never meet", "sm_80", "barrier id=1; barrier wave=1 id={2|1}; barrier wave=2 id=1", "deadlock"},
	{"a barrier that awaits the exited", "{intel|sm_70}", "exit wave=2; barrier; barrier wave=1", "deadlock"},

	// Hand-offs.
	{"no release", "", "A store data; A store flag {relaxed|release}; X load flag acquire; X load data", "missing-edge at 2: store has relaxed, needs release"},
	{"no acquire", "", "A store data; A store flag release; X load flag {relaxed|acquire}; X load data", "missing-edge at 3: load has relaxed, needs acquire"},
	{"a write after the release", "", "{|A store data}; A store flag release; {A store data|}; X load flag acquire; X load data", "data-race"},
	{"no release fence", "", "A store data; {|A fence release}; A store flag relaxed; X load flag relaxed; X fence acquire; X load data", "missing-edge at 3: store has relaxed, needs release"},
	{"an acquire fence too early", "", "A store data; A store flag release; {X fence acquire|}; X load flag relaxed; {|X fence acquire}; X load data", "missing-edge at 4: load has relaxed, needs acquire"},
	{"seq_cst fences alone", "sm_80", "A store data; A fence seq_cst; {|A store flag relaxed; X load flag relaxed}; X fence seq_cst; X load data", "data-race"},
	{"a narrow release", "", "A store data; A store flag release scope={block|device}; X load flag acquire; X load data", "narrow-scope at 2: store has block, needs device"},
	{"a narrow acquire", "", "A store data; A store flag release; {X|B} load flag acquire scope=block; {X|B} load data", "narrow-scope at 3: load has block, needs device"},
	{"a narrow release fence", "", "A store data; A fence release scope={workgroup|agent}; A store flag relaxed; X load flag acquire; X load data", "narrow-scope at 2: fence has block, needs device"},
	{"a narrow acquire fence", "sm_80", "A store data; A store flag release; X load flag relaxed; X fence acquire scope={cta|sys}; X load data", "narrow-scope at 4: fence has block, needs device"},
	{"the widest scope is asked for", "", "A store data; A store flag release scope={wave|device}; B load flag acquire loc=r:1; B load data loc=r:2; X load flag acquire loc=r:1; X load data loc=r:2", "narrow-scope at 2: store has wave, needs device"},
	{"narrow counters", "", "A rmw data scope=block; {X|B} rmw data", "narrow-scope at 1: rmw has block, needs device"},
	{"a one-as release", "", "A store shared; A store {flag|sflag} release scope=agent-one-as; B load {flag|sflag} acquire; B load shared", "narrow-scope at 2: store has device-one-as, needs device"},
	{"a one-as release, read before a fence", "", "A store shared; A store flag release scope=agent{-one-as|}; B load flag relaxed; B fence acquire; B load shared", "narrow-scope at 2: store has device-one-as, needs device"},
	{"no acquire in the second round", "", "A store flag2; A store flag relaxed loc=s:8; X load flag relaxed loc=s:9; A store data; A fence release; A store flag relaxed loc=s:8; X load flag relaxed loc=s:9; {|X fence acquire}; X load data", "missing-edge at 9: load has relaxed, needs acquire"},
	{"a one-as acquire", "", "A store shared; A store {flag|sflag} release; B load {flag|sflag} acquire scope=agent-one-as; B load shared", "narrow-scope at 3: load has device-one-as, needs device"},
	{"a release sequence", "", "A store data; A store flag release; Y {store|rmw} flag relaxed; X load flag acquire; X load data", "data-race"},
	{"PTX continues it through the releaser's store", "{gfx90a|sm_80}", "A store data; A store flag release; A store flag relaxed; X load flag acquire; X load data", "missing-edge at 3: store has relaxed, needs release"},
	{"a read of an older write", "", "A store flag relaxed; A store data; A store flag release; X load flag acquire from={2|4}; X load data", "data-race"},
	{"an update of an older write", "", "A store flag relaxed; A store data; A store flag release; Y rmw flag from={2|4}; X load flag acquire; X load data", "data-race"},
	{"a narrow hop ends a release sequence", "", "A store data; A store flag release; Y rmw flag scope={block|device} unused; X load flag acquire; X load data", "narrow-scope at 3: rmw has block, needs device"},
	{"a reader behind a finished block that told others", "", "A load data loc=r:1; A store flag release; all exit; {X load data loc=r:1|}; Y load flag acquire; Y store data", "data-race"},
	{"one lane signals for its wave", "sm_60", "store data mask=2; fence release; {|wave-barrier}; A store flag release; X load flag acquire; X load data", "missing-edge at 4: store has one lane, needs wave barriers"},
	{"one lane listens for its wave", "", "X store data; X store flag release; fence acquire; A load flag acquire; {|wave-barrier}; load data mask=2", "missing-edge at 4: load has one lane, needs wave barriers"},
	{"one lane stands between its neighbours", "", "store data mask=2; fence release; A rmw flag; {|wave-barrier}; load data mask=4", "missing-edge at 3: rmw has one lane, needs wave barriers"},
	{"cumulativity through a chain", "", "A store data; A store flag release; X load flag acquire; X store flag2 {relaxed|release}; Y load flag2 acquire; Y load data", "missing-edge at 4: store has relaxed, needs release"},
	{"cumulativity through a barrier", "", "B store data; all barrier {relaxed|acq_rel}; A store flag release; X load flag acquire; X load data", "missing-edge at 2: barrier has relaxed, needs acq_rel"},
	{"a reduction starts no acquire", "sm_80", "A store data; A store flag release; X rmw flag {unused|}; X fence acquire; X load data", "data-race"},
	{"a counter is no hand-off", "", "A store data; A rmw flag {relaxed|release}; X rmw flag {inert|acquire}; X load data", "data-race"},

	{"a narrow atomic under many wide ones", "", "A rmw data scope={block|device}; B rmw data unused; C rmw data unused; A rmw data; X rmw data unused", "narrow-scope at 1: rmw has block, needs device"},
	{"a volatile store under another block's", "sm_80", "A store data volatile; X store data volatile; load data volatile mask=2 {|spin}", "data-race"},

	// Barriers beside a release or an acquire.
	{"no barrier before the release", "sm_80", "B store data; {|all barrier}; A store flag release; X load flag acquire; X load data",
		"missing-edge at 3: store has no barrier, needs a block barrier"},
	{"the access runs after the release", "sm_80", "{|A store flag2 loc=t:1; all barrier}; A store flag release loc=t:3; X load flag acquire loc=t:4; {B store flag2 loc=t:1|}; X load flag2 loc=t:5",
		"missing-edge at 3: store has no barrier, needs a block barrier"},
	{"no barrier after the acquire", "sm_80", "X store data; X store flag release; A load flag acquire; {|all barrier}; B load data",
		"missing-edge at 3: load has no barrier, needs a block barrier"},
	{"no wave barrier between two waves' leaders", "sm_80", "store shared mask=2; {|wave-barrier}; A store sflag release; B load sflag acquire; B load shared",
		"missing-edge at 3: store has no barrier, needs a wave barrier"},
	{"another thread's write after the release", "sm_80", "A store flag release; B store {data|flag2}; X load flag acquire; X load data", "data-race"},

	// Lost updates.
	{"two updates at once", "", "A {load|rmw} data; B {load|rmw} data; {A store data; B store data|}", "lost-update of 1"},
	{"two updates in turn", "", "A load data; A store data; {|all barrier acq_rel}; B load data; B store data", "lost-update of 0"},
	{"an update behind a racing reader", "", "A load data; A store data; {|all barrier acq_rel}; C load data; {|all barrier acq_rel}; B store data", "lost-update of 0"},
	{"a whole wave at once", "", "load data stride={0|4}; store data stride={0|4}", "lost-update of 63"},
	{"three waves at once", "", "all {load data; all store|rmw} data", "lost-update of 191"},
	{"a slow update", "", "A load {data|flag}; B load data loc=u:1; B store data loc=u:2; B load data loc=u:1; B store data loc=u:2; A store {data|flag}", "lost-update of 2"},

	// Launches that the host does not order.
	{"a launch beside the last", "", "A store data; op=launch {overlaps=0x1|keep}; A load data", "data-race"},
	{"a launch beside one, and after another", "", "A store data; op=launch keep; A store flag; op=launch overlaps={0x1|0x2}; A load data", "data-race"},
	{"each launch has its own LDS", "", "A store {data|shared}; op=launch overlaps=0x1; A load {data|shared}", "data-race"},
	{"a hand-off between launches", "", "A store data; A store flag {relaxed|release}; op=launch overlaps=0x1; A load flag acquire; A load data",
		"missing-edge at 2: store has relaxed, needs release"},

	// Folding.
	{"one link for many variables", "", "A store data; A store shared; all barrier {|acq_rel}; B load data; C load shared", "missing-edge at 3: barrier has relaxed, needs acq_rel"},
	{"a weak link hides no race", "", "A store shared; all barrier {|acq_rel}; B load shared; B store data; {C|B} load data", "missing-edge at 2: barrier has relaxed, needs acq_rel + data-race"},
	{"past an object's end", "", "op=object name=a addr=0 size={252|256}; store addr=0 stride=4", "out-of-bounds"},
}

var choice = regexp.MustCompile(`\{([^|}]*)\|([^}]*)\}`)

func TestEachRuleWithItsMendedTwin(t *testing.T) {
	for _, rule := range rules {
		t.Run(rule.name, func(t *testing.T) {
			for side, want := range map[string]string{"$1": rule.want, "$2": "clean"} {
				target, trace := choice.ReplaceAllString(cmp.Or(rule.target, "gfx90a"), side), choice.ReplaceAllString(rule.trace, side)
				if got := summary(check(t, target, trace)); got != want {
					t.Errorf("%s: %s\n got %s\nwant %s", target, trace, got, want)
				}
			}
		})
	}
}

func TestFindingSaysWhetherTheBackEndHidesIt(t *testing.T) {
	for target, want := range map[string]bool{"gfx90a": false, "gfx906": true, "gfx1030": false} {
		if got := check(t, target, "A store shared; all barrier; B load shared").Findings[0].Edge.Hidden; got != want {
			t.Errorf("%s: hidden is %v", target, got)
		}
	}
}

func TestFixNamesBothHalvesOfAHandOff(t *testing.T) {
	for load, want := range map[string]bool{"relaxed": true, "acquire": false} {
		fix := check(t, "gfx90a", "A store data; A store flag relaxed; X load flag "+load+"; X load data").Findings[0].Fix
		if strings.Contains(fix, "(t:3) must also acquire") != want {
			t.Errorf("with a %s load: %s", load, fix)
		}
	}
}

func TestRaceShowsTheLanesThatNoLinkExcuses(t *testing.T) {
	r := check(t, "sm_80", "store data mask=3 relaxed; A store flag relaxed; X load flag relaxed; X store data")
	if got := r.Findings[0].Accesses[0].Mask; summary(r) != "data-race" || got != 2 {
		t.Errorf("%s, lanes %v", summary(r), got)
	}
}

func TestIDSurvivesLineShiftsAndSchedules(t *testing.T) {
	const objects = "op=object name=a addr=0 size=4; op=object name=b addr=64 size=4;"
	first := check(t, "gfx90a", objects+"A store data loc=f:1; B load data loc=f:2; A store flag loc=f:3; X load flag loc=f:4").Findings
	second := check(t, "gfx90a", objects+"Y load flag loc=f:14; C store flag loc=f:13; C load data loc=f:12; X store data loc=f:11").Findings
	if first[0].ID != second[1].ID || first[1].ID != second[0].ID || first[0].ID == first[1].ID {
		t.Errorf("the ids are %s %s, then %s %s", first[0].ID, first[1].ID, second[1].ID, second[0].ID)
	}
}

func TestTextShowsBothAccessesAndTheFix(t *testing.T) {
	var text strings.Builder
	r := check(t, "gfx90a", "op=object name=state space=lds addr=0 size=8; A store shared loc=a.c:7; all barrier loc=a.c:8; load shared wave=1 loc=a.c:9")
	if err := r.WriteText(&text); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"missing-edge on state (lds, offset 0)", "store by block 0, wave 0, lane 0\n    at a.c:7", "load by block 0, wave 1, lanes 0-63\n    at a.c:9",
		"has relaxed, needs acq_rel\n    at a.c:8", "no release fence", "Make it acq_rel",
	} {
		if !strings.Contains(text.String(), want) {
			t.Errorf("%q is missing from:\n%s", want, &text)
		}
	}
}

func TestLossesCountHoweverManyStoresComeBetween(t *testing.T) {
	for _, words := range []int{1, 7, 8, 9, 100, 600} {
		// The first lost update gives the finding its kind.
		short := "op=object name=a addr=0 size=4096; A load addr=4000 loc=u:1; B load addr=4000 loc=u:1; A store addr=4000 loc=u:2; B store addr=4000 loc=u:2;"
		for _, step := range []string{"A load addr=%d loc=u:1;", "B store addr=%d loc=u:2;", "A store addr=%d loc=u:2;"} {
			for i := range words {
				short += fmt.Sprintf(step, 4*i)
			}
		}
		lost := 0
		for _, f := range check(t, "gfx90a", short).Findings {
			if f.Lost != nil {
				lost += int(*f.Lost)
			}
		}
		if lost != 1+words {
			t.Errorf("%d words lost %d updates", words, lost)
		}
	}
}
