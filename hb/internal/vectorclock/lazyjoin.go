package vectorclock

// Deferring the join of many clocks.
//
// Source: lazy evaluation. Lanes that took different locks share few nodes, so an eager join at a later
// barrier costs as much as the launch so far. Usually no query about another block follows.
// Invariant: a lazy clock is the union of its operands and its left clock. The left clock contains all
// entries of the operands for the block of the barrier. Neither it nor an operand is lazy.
// Limit: a block that later queries other blocks, or releases, still pays for the join.

import "slices"

// lazyKey is the key of a clock that has a lazyJoin.
const lazyKey key = 1 << 63

// maxLazyQueries is how many queries search the operands before they are joined.
const maxLazyQueries = 16

type lazyJoin struct {
	block      uint32
	operands   []*Clock
	isOperand  map[*Clock]bool
	queryCount int
	// result is the join of the operands, once it has been computed.
	result *Clock
}

// JoinAll joins the clocks that arrive at a barrier of block: lazily, if there are more than maxEager. It modifies operands.
func JoinAll(block uint32, operands []*Clock, maxEager int) (joined *Clock) {
	if operands = slices.Compact(operands); len(operands) <= maxEager {
		for _, operand := range operands {
			joined = joined.Join(operand)
		}
		return joined
	}
	lazy := &lazyJoin{block: block, isOperand: make(map[*Clock]bool, len(operands))}
	for _, operand := range operands {
		if operand != nil && !lazy.isOperand[operand] {
			lazy.isOperand[operand], operand = true, operand.force()
			lazy.operands, joined = append(lazy.operands, operand), joined.Join(operand.getBlockSubtree(block))
		}
	}
	if len(lazy.operands) == 0 {
		return nil
	}
	return &Clock{key: lazyKey, left: joined, payload: &payload{lazy: lazy}}
}

// getBlockSubtree returns the entries for block. c must not be lazy.
func (c *Clock) getBlockSubtree(block uint32) *Clock {
	if c = c.descend(blockKey(block), blockKey(1)); c == nil || c.prefix()/blockKey(1) != key(block) {
		return nil
	}
	return c
}

func (c *Clock) isLazy() bool { return c != nil && c.key == lazyKey }

// force returns an equal clock that is not lazy, and caches it in c.right.
func (c *Clock) force() *Clock {
	if !c.isLazy() {
		return c
	}
	if lazy := c.lazy; lazy.result == nil {
		for _, operand := range lazy.operands {
			lazy.result = lazy.result.Join(operand)
		}
		lazy.operands, lazy.isOperand = nil, nil
	}
	if c.right == nil {
		c.right = c.lazy.result.Join(c.left)
	}
	return c.right
}

// joinLazy joins two clocks of which at least one is lazy.
func joinLazy(c, d *Clock) *Clock {
	if !c.isLazy() {
		c, d = d, c
	}
	var left *Clock
	switch {
	case c.lazy.isOperand[d]:
		return c
	case d.isLazy() && d.lazy.isOperand[c]:
		return d
	case d.isLazy() && d.lazy == c.lazy:
		if left = c.left.Join(d.left); left == d.left {
			return d
		}
	case !d.isLazy() && c.lazy.result == nil:
		left = c.left.Join(d)
	default:
		switch joined := c.force().Join(d.force()); joined {
		case c.force():
			return c
		case d.force():
			return d
		default:
			return joined
		}
	}
	if left == c.left {
		return c
	}
	return &Clock{key: lazyKey, left: left, payload: c.payload}
}

// getTrees returns trees that together contain the entries of lazy clock c for block.
func (c *Clock) getTrees(block uint32) (first *Clock, others []*Clock) {
	lazy := c.lazy
	if block == lazy.block {
		return c.left, nil
	}
	if lazy.queryCount++; lazy.queryCount > maxLazyQueries || lazy.result != nil {
		return c.force(), nil
	}
	return c.left, lazy.operands
}
