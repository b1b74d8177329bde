package trace

// An Agent is the kind of unit that issues events. All events of one Launch have the same.
type Agent uint8

// The agents.
const (
	// Wave is a wave of a kernel.
	Wave Agent = iota
	// CopyEngine executes a transfer. It is part of the device, so device scope includes it.
	CopyEngine
	// HostThread is a CPU thread, which only system scope includes. Each is one block of one thread,
	// with no LDS and no barriers. Its atomics and fences have system scope, and volatile has no effect.
	HostThread
)

var agentNames = []string{"wave", "copy-engine", "host-thread"}

func (a Agent) String() string { return agentNames[a] }

// GetAgent returns the issuer of the launch's events.
func (l *Launch) GetAgent() Agent {
	if l.Transfer {
		return CopyEngine
	}
	return l.Agent
}

// ResolveScope returns the scope that an atomic or a fence with the given scope has in this launch.
// Without clusters, cluster scope is block scope on NVPTX and device scope on AMDGPU.
func (l *Launch) ResolveScope(scope Scope, vendor Vendor) Scope {
	switch {
	case l.GetAgent() == HostThread:
		return SystemScope
	case scope == ClusterScope && l.ClusterBlocks == 0:
		return [...]Scope{AMDGPU: DeviceScope, NVPTX: BlockScope}[vendor]
	}
	return scope
}
