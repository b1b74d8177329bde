package litmus

// Which barriers meet.
//
// Source: the reading of bar.cta in Dartagnan's litmus dialect, and PTX ISA (bar).
// Invariant: within a block, the nth arrivals of threads at one instance and id
// form a meeting. It awaits every thread whose code has that barrier or, with a
// quorum, any that many arrivals, which alone release to the others.
// Blind spot: a thread that never computes an id is awaited under every id.

import (
	"math/bits"
	"slices"

	"github.com/wavesan/wavesan/litmus/relation"
)

type meetingKey struct {
	device, block, nth int
	instance, id       int64
}

type meeting struct {
	arrivals eventSet
	// needed is how many arrivals open it, and senders are those that do.
	needed  int
	senders eventSet
}

func (m *meeting) opens() bool { return bits.OnesCount64(uint64(m.arrivals)) >= m.needed }

// meetings returns nil and false if an operand is not known yet.
func (s *search) meetings() (all []meeting, known bool) {
	var keys []meetingKey
	for i, e := range s.events {
		if e.op != opBarrier {
			continue
		}
		var operands [3]int64
		for j, v := range e.values {
			if operands[j], known = s.evaluate(v, e.thread); !known {
				return nil, false
			}
		}
		t := &s.threads[e.thread]
		key := meetingKey{t.device, t.block, 0, operands[0], operands[1]}
		// Pass over the meetings that this thread has been to. Events of later threads are in none yet.
		at := slices.Index(keys, key)
		for ; at >= 0 && all[at].arrivals>>s.first[e.thread] != 0; at = slices.Index(keys, key) {
			key.nth++
		}
		if at < 0 {
			at, keys, all = len(all), append(keys, key), append(all, meeting{})
		}
		all[at].arrivals |= 1 << i
		all[at].needed = max(all[at].needed, int(operands[2]))
	}
	for i := range all {
		if all[i].needed == 0 {
			all[i].needed = s.countAwaited(keys[i], all[i].arrivals)
		}
	}
	return all, true
}

func (s *search) countAwaited(key meetingKey, arrivals eventSet) (count int) {
	for i, t := range s.threads {
		own := (eventSet(1)<<len(s.chosen[i].events) - 1) << s.first[i]
		if t.device == key.device && t.block == key.block && (arrivals&own != 0 || s.mayArrive(i, key)) {
			count++
		}
	}
	return count
}

func (s *search) mayArrive(thread int, key meetingKey) bool {
	for i := range s.threads[thread].code {
		in := &s.threads[thread].code[i]
		if in.op != opBarrier || in.operands[0].constant != key.instance {
			continue
		}
		id := append(slices.Clip(in.operands), operand{register: none})[1]
		reached := slices.ContainsFunc(s.chosen[thread].events, func(e event) bool { return e.instruction == in })
		if id.register == none && id.constant == key.id || id.register != none && !reached {
			return true
		}
	}
	return false
}

// barriersMayFit reports whether the paths pass exactly the barriers that open, as far as is known.
func (s *search) barriersMayFit() bool {
	all, _ := s.meetings()
	for _, m := range all {
		for i, e := range s.events {
			p := s.chosen[e.thread]
			waits := p.ending == waiting && i == s.first[e.thread]+len(p.events)-1
			if m.arrivals>>i&1 != 0 && !e.arrives && waits == m.opens() {
				return false
			}
		}
	}
	return true
}

// eachBarrierOrder visits, for each way of filling the quorums, the edges from arrivals to those who wait for them.
func (s *search) eachBarrierOrder(visit func(relation.Relation)) {
	if !s.barriersMayFit() {
		return
	}
	all, _ := s.meetings()
	var fill func(m int, candidates eventSet)
	fill = func(m int, candidates eventSet) {
		switch {
		case s.mustStop(1):
		case m == len(all):
			edges := relation.Of(len(s.events), func(a, b int) bool {
				return a != b && !s.events[b].arrives && slices.ContainsFunc(all, func(m meeting) bool { return m.senders>>a&(m.arrivals>>b)&1 != 0 })
			})
			if edges.Then(s.static.programOrder).IsAcyclic() {
				visit(edges)
			}
		case bits.OnesCount64(uint64(all[m].senders)) == all[m].needed, !all[m].opens():
			fill(m+1, ^eventSet(0))
		default:
			for rest := candidates & all[m].arrivals; rest != 0; rest &= rest - 1 {
				all[m].senders ^= rest & -rest
				fill(m, rest&(rest-1))
				all[m].senders ^= rest & -rest
			}
		}
	}
	fill(0, ^eventSet(0))
}
