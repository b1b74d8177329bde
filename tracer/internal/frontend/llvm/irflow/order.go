package irflow

// The order of a function's blocks, which decides where lanes reconverge.
//
// Source: weak topological order (Bourdoncle, 1993), as in thread frontiers
// (Diamos et al., 2011).
// Invariant: every edge goes forward, except to the head of a loop, and a loop's
// blocks are contiguous. Always running the lowest PC then lets lanes meet
// at the first block they share, and finish an iteration together.
// Limits: real compilers may reconverge later than this.

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/iterator"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/topo"

	"github.com/wavesan/wavesan/tracer/internal/llvmir"
)

const maxLoopDepth = 200

type Loop struct {
	Head   *llvmir.Block
	parent *Loop
	depth  int
}

func (l *Loop) Contains(inner *Loop) bool {
	for inner != nil && inner != l {
		inner = inner.parent
	}
	return inner == l
}

// A Step of a BlockOrder is a block, or the end of a loop.
type Step struct {
	Block     *llvmir.Block
	EndOfLoop *Loop
}

type BlockOrder struct {
	Blocks []*llvmir.Block
	Steps  []Step
	// LoopOf holds the innermost loop of each block, and predecessors its reachable ones.
	LoopOf       []*Loop
	Predecessors [][]*llvmir.Block
}

// OrderBlocks returns the order of the blocks of f. The error says that its loops are nested too deeply.
func OrderBlocks(f *llvmir.Function) (*BlockOrder, error) {
	l := &BlockOrder{Blocks: f.Blocks, LoopOf: make([]*Loop, len(f.Blocks)), Predecessors: make([][]*llvmir.Block, len(f.Blocks))}
	reachable := []*llvmir.Block{f.Blocks[0]}
	for i := 0; i < len(reachable); i++ {
		for _, next := range reachable[i].Successors() {
			if l.Predecessors[next.Index] == nil {
				reachable = append(reachable, next)
			}
			l.Predecessors[next.Index] = append(l.Predecessors[next.Index], reachable[i])
		}
	}
	return l, l.orderLoop(reachable, nil)
}

// orderLoop lays out the members of a loop. Its head comes first among them.
func (l *BlockOrder) orderLoop(members []*llvmir.Block, within *Loop) error {
	components := topo.TarjanSCC(region{l, members, within})
	for _, component := range slices.Backward(components) {
		// Tarjan's algorithm lists last the block by which it entered.
		head := l.Blocks[component[len(component)-1].ID()]
		if len(component) == 1 && (within != nil && head == within.Head || !slices.Contains(head.Successors(), head)) {
			l.Steps = append(l.Steps, Step{Block: head})
			continue
		}
		inner := &Loop{Head: head, parent: within}
		if within != nil {
			inner.depth = within.depth + 1
		}
		if inner.depth >= maxLoopDepth {
			return fmt.Errorf("loops nested more than %d deep", maxLoopDepth)
		}
		var body []*llvmir.Block
		for _, node := range slices.Backward(component) {
			body = append(body, l.Blocks[node.ID()])
			l.LoopOf[node.ID()] = inner
		}
		if err := l.orderLoop(body, inner); err != nil {
			return err
		}
		l.Steps = append(l.Steps, Step{EndOfLoop: inner})
	}
	return nil
}

// A region is the graph of a loop's blocks without the edges to its head.
type region struct {
	*BlockOrder
	members []*llvmir.Block
	within  *Loop
}

func (r region) nodes(blocks []*llvmir.Block, keep func(*llvmir.Block) bool) graph.Nodes {
	var nodes []graph.Node
	for _, b := range blocks {
		if keep(b) {
			nodes = append(nodes, simple.Node(b.Index))
		}
	}
	return iterator.NewOrderedNodes(nodes)
}

func (r region) Nodes() graph.Nodes {
	return r.nodes(r.members, func(*llvmir.Block) bool { return true })
}

// From lists successors last first, so that the first is laid out first.
func (r region) From(id int64) graph.Nodes {
	successors := slices.Clone(r.Blocks[id].Successors())
	slices.Reverse(successors)
	return r.nodes(successors, func(b *llvmir.Block) bool {
		return r.within == nil || r.LoopOf[b.Index] == r.within && b != r.within.Head
	})
}

// TarjanSCC asks for nothing below; these complete graph.Directed.

func (region) Node(id int64) graph.Node       { return simple.Node(id) }
func (region) To(int64) graph.Nodes           { return graph.Empty }
func (region) HasEdgeBetween(_, _ int64) bool { return false }
func (region) HasEdgeFromTo(_, _ int64) bool  { return false }
func (region) Edge(_, _ int64) graph.Edge     { return nil }
