package reference

import "github.com/wavesan/wavesan/hb/trace"

// FindLaunch returns the index of the launch that has block, and the index of block within it.
func (m *Model) FindLaunch(block uint32) (launch int, index uint32) {
	for index = block; index >= m.Launches[launch].Blocks; launch++ {
		index -= m.Launches[launch].Blocks
	}
	return launch, index
}

func (m *Model) getLaunch(block uint32) *trace.Launch {
	launch, _ := m.FindLaunch(block)
	return &m.Launches[launch]
}

func (m *Model) isHost(block uint32) bool { return m.getLaunch(block).Agent == trace.HostThread }

// covers reports whether the scope of x includes thread t.
func (m *Model) covers(x *Operation, t Thread) bool {
	switch {
	case m.isHost(x.Block), x.scope == trace.SystemScope:
		return true
	case x.scope == trace.ThreadScope:
		return x.Thread == t
	case x.scope == trace.WaveScope:
		return x.Block == t.Block && x.Wave == t.Wave
	case x.scope == trace.BlockScope:
		return x.Block == t.Block
	case x.scope == trace.ClusterScope:
		return m.isInCluster(x.Block, t.Block)
	}
	return !m.isHost(t.Block)
}

// isInCluster reports whether other is in the cluster of block.
func (m *Model) isInCluster(block, other uint32) bool {
	launch, index := m.FindLaunch(block)
	otherLaunch, otherIndex := m.FindLaunch(other)
	switch size := m.Launches[launch].ClusterBlocks; {
	case size != 0:
		return launch == otherLaunch && index/size == otherIndex/size
	case m.Chip.Vendor == trace.NVPTX:
		return block == other
	}
	return !m.isHost(other)
}

func (m *Model) areInclusive(x, y *Operation) bool {
	return m.covers(x, y.Thread) && m.covers(y, x.Thread)
}
