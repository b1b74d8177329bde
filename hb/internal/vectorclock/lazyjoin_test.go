package vectorclock

import (
	"math/rand/v2"
	"testing"

	"github.com/wavesan/wavesan/hb/trace"
)

func TestLazyJoinEqualsEagerJoin(t *testing.T) {
	const blockCount, waveCount, epochCount = 4, 2, 5
	type pair struct{ lazy, eager *Clock }
	for seed := range uint64(3000) {
		random, pairs := rand.New(rand.NewPCG(seed, 0)), []pair{{}}
		choosePair := func() pair { return pairs[random.IntN(len(pairs))] }
		for range 30 {
			next, other := choosePair(), choosePair()
			block, wave, epoch, lanes := random.Uint32N(blockCount), uint16(random.IntN(waveCount)), 1+Epoch(random.IntN(epochCount)), trace.Mask(1+random.IntN(7))
			switch random.IntN(6) {
			case 0:
				next = pair{next.lazy.WithBlock(block, epoch/2), next.eager.WithBlock(block, epoch/2)}
			case 1, 2:
				next = pair{next.lazy.WithLanes(block, wave, lanes, epoch), next.eager.WithLanes(block, wave, lanes, epoch)}
			case 3:
				next = pair{next.lazy.Join(other.lazy), next.eager.Join(other.eager)}
			default:
				third := choosePair()
				next = pair{JoinAll(block, []*Clock{next.lazy, other.lazy, third.lazy}, 1), next.eager.Join(other.eager).Join(third.eager)}
			}
			pairs = append(pairs, next)
			for range random.IntN(6) {
				p, block, epoch := [...]pair{next, other}[random.IntN(2)], random.Uint32N(blockCount), 1+Epoch(random.IntN(epochCount))
				if p.lazy.OrderedLanes(block, wave, epoch) != p.eager.OrderedLanes(block, wave, epoch) || p.lazy.BlockEpoch(block) != p.eager.BlockEpoch(block) {
					t.Fatalf("seed %d: the clocks differ for block %d, wave %d, epoch %d", seed, block, wave, epoch)
				}
			}
		}
	}
}
