// Package vectorclock provides immutable vector clocks over the lanes of a GPU launch.
//
// Source: vector clocks (Mattern 1989) stored as big-endian Patricia trees
// (Okasaki and Gill, "Fast Mergeable Integer Maps", 1998).
// Invariant: a join returns an operand whenever that operand equals the result. Threads that
// synchronize therefore share subtrees, and a join costs the difference between two clocks, not their size.
// Limit: wave entries that a block-wide entry subsumes are not removed.
package vectorclock

import (
	"math/bits"
	"slices"
	"sync/atomic"

	"github.com/wavesan/wavesan/hb/trace"
)

// An Epoch is a logical time within one block. Accesses start at epoch 1.
type Epoch uint32

// A key identifies a wave, or a whole block.
type key uint64

func blockKey(block uint32) key { return key(block) << 16 }

func waveKey(block uint32, wave uint16) key { return blockKey(block) + key(wave) + 1 }

// An entry covers the accesses of some lanes up to and including an epoch.
type entry struct {
	lanes trace.Mask
	epoch Epoch
}

// A Clock is a set of accesses that happen before some point. The nil Clock is empty.
type Clock struct {
	// key is that of a leaf. A branch has the common prefix of its keys, and in the top byte the length of the rest.
	// A lazy join has lazyKey.
	key         key
	left, right *Clock
	*payload
}

// payload holds the fields that few nodes have, because a join copies the branches on its path.
type payload struct {
	entries []entry // of a leaf: disjoint lanes, in descending order of epoch
	joinMemo
	lazy *lazyJoin
}

func (c *Clock) prefix() key { return c.key << 8 >> 8 }

// bit returns the branching bit, or 0 for a leaf.
func (c *Clock) bit() key { return 1 << (c.key >> 56 & 63) >> 1 }

// A joinMemo caches the latest joins of a large subtree. Without it, a clock that is repeatedly
// joined with another, and shares no node with it, would traverse both completely each time.
// It holds ids, because pointers would keep every earlier clock alive.
type joinMemo struct{ id, covers, coveredBy uint64 }

// minMemoBit is the least branching bit of a subtree with a joinMemo: it spans four blocks.
const minMemoBit = 1 << 17

var lastMemoID atomic.Uint64

func (c *Clock) ensureMemo() *joinMemo {
	if c.payload == nil {
		c.payload = &payload{id: lastMemoID.Add(1)}
	}
	return &c.joinMemo
}

func (c *Clock) isMemoizedToCover(d *Clock) bool {
	return c.payload != nil && d.payload != nil && (c.covers == d.id || d.coveredBy == c.id)
}

func (c *Clock) memoizeCovers(d *Clock) {
	if c != d {
		upper, lower := c.ensureMemo(), d.ensureMemo()
		upper.covers, lower.coveredBy = lower.id, upper.id
	}
}

// newLeaf makes one allocation.
func newLeaf(k key, lanes trace.Mask, epoch Epoch) *Clock {
	leaf := &struct {
		clock   Clock
		payload payload
		entries [1]entry
	}{entries: [1]entry{{lanes, epoch}}}
	leaf.payload.entries, leaf.clock = leaf.entries[:], Clock{key: k, payload: &leaf.payload}
	return &leaf.clock
}

// descend follows k to the first subtree whose keys differ only below bit.
func (c *Clock) descend(k, bit key) *Clock {
	for c != nil && c.bit() >= bit {
		if k&c.bit() == 0 {
			c = c.left
		} else {
			c = c.right
		}
	}
	return c
}

func (c *Clock) findEntries(k key) []entry {
	if c = c.descend(k, 1); c == nil || c.key != k {
		return nil
	}
	return c.entries
}

// BlockEpoch returns the epoch up to which c contains every access of block.
func (c *Clock) BlockEpoch(block uint32) Epoch {
	if c.isLazy() {
		first, others := c.getTrees(block)
		epoch := first.BlockEpoch(block)
		for _, other := range others {
			epoch = max(epoch, other.BlockEpoch(block))
		}
		return epoch
	}
	if entries := c.findEntries(blockKey(block)); entries != nil {
		return entries[0].epoch
	}
	return 0
}

// OrderedLanes returns the lanes of a wave whose accesses at epoch are in c.
func (c *Clock) OrderedLanes(block uint32, wave uint16, epoch Epoch) trace.Mask {
	if c.isLazy() {
		first, others := c.getTrees(block)
		lanes := first.OrderedLanes(block, wave, epoch)
		for _, other := range others {
			lanes |= other.OrderedLanes(block, wave, epoch)
		}
		return lanes
	}
	if epoch <= c.BlockEpoch(block) {
		return trace.AllLanes
	}
	var lanes trace.Mask
	for _, e := range c.findEntries(waveKey(block, wave)) {
		if e.epoch < epoch {
			break
		}
		lanes |= e.lanes
	}
	return lanes
}

// WithLanes returns c plus the accesses of lanes up to epoch.
func (c *Clock) WithLanes(block uint32, wave uint16, lanes trace.Mask, epoch Epoch) *Clock {
	if lanes&^c.OrderedLanes(block, wave, epoch) == 0 {
		return c
	}
	return c.Join(newLeaf(waveKey(block, wave), lanes, epoch))
}

// WithBlock returns c plus all accesses of block up to epoch.
func (c *Clock) WithBlock(block uint32, epoch Epoch) *Clock {
	if epoch <= c.BlockEpoch(block) {
		return c
	}
	return c.Join(newLeaf(blockKey(block), trace.AllLanes, epoch))
}

// Join returns the union of c and d.
func (c *Clock) Join(d *Clock) *Clock {
	switch {
	case c == d || d == nil:
		return c
	case c == nil:
		return d
	case (c.key|d.key)&lazyKey != 0:
		return joinLazy(c, d)
	case c.key == d.key:
		if c.left == nil {
			return joinLeaves(c, d)
		}
		return joinBranches(c, d)
	case c.bit() < d.bit():
		c, d = d, c
	}
	switch {
	case c.bit() == d.bit() || d.prefix()&^(2*c.bit()-1) != c.prefix():
		bit := key(1) << (bits.Len64(uint64(c.prefix()^d.prefix())) - 1)
		if c.prefix()&bit != 0 {
			c, d = d, c
		}
		return &Clock{key: c.prefix()&^(2*bit-1) | key(bits.Len64(uint64(bit)))<<56, left: c, right: d}
	case d.prefix()&c.bit() == 0:
		return c.withChildren(c.left.Join(d), c.right)
	}
	return c.withChildren(c.left, c.right.Join(d))
}

func joinBranches(c, d *Clock) *Clock {
	switch {
	case c.isMemoizedToCover(d):
		return c
	case d.isMemoizedToCover(c):
		return d
	}
	joined := d
	if left, right := c.left.Join(d.left), c.right.Join(d.right); left != d.left || right != d.right {
		joined = c.withChildren(left, right)
	}
	if c.bit() >= minMemoBit && c.left != d.left && c.right != d.right {
		joined.memoizeCovers(c)
		joined.memoizeCovers(d)
	}
	return joined
}

func (c *Clock) withChildren(left, right *Clock) *Clock {
	if left == c.left && right == c.right {
		return c
	}
	return &Clock{key: c.key, left: left, right: right}
}

func joinLeaves(c, d *Clock) *Clock {
	var buffer [trace.MaxLanes]entry
	merged, covered := buffer[:0], trace.Mask(0)
	for a, b := c.entries, d.entries; len(a)+len(b) > 0; {
		if len(a) == 0 || len(b) > 0 && b[0].epoch > a[0].epoch {
			a, b = b, a
		}
		next := entry{a[0].lanes &^ covered, a[0].epoch}
		a, covered = a[1:], covered|next.lanes
		switch last := len(merged) - 1; {
		case next.lanes == 0:
		case last >= 0 && merged[last].epoch == next.epoch:
			merged[last].lanes |= next.lanes
		default:
			merged = append(merged, next)
		}
	}
	switch {
	case slices.Equal(merged, d.entries):
		return d
	case slices.Equal(merged, c.entries):
		return c
	}
	return &Clock{key: c.key, payload: &payload{entries: append([]entry(nil), merged...)}}
}
