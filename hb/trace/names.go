package trace

import (
	"fmt"
	"strconv"
	"strings"
)

var (
	opNames    = []string{"load", "store", "rmw", "fence", "barrier", "wave-barrier", "exit"}
	spaceNames = []string{"global", "lds"}
	orderNames = []string{"plain", "relaxed", "acquire", "release", "acq_rel", "seq_cst"}
	scopeNames = []string{"thread", "wave", "block", "cluster", "device", "system"}
)

func (op Op) String() string   { return opNames[op] }
func (s Space) String() string { return spaceNames[s] }
func (o Order) String() string { return orderNames[o] }
func (s Scope) String() string { return scopeNames[s-ThreadScope] }
func (m Mask) String() string  { return "0x" + strconv.FormatUint(uint64(m), 16) }

// MarshalText writes the mask in hex.
func (m Mask) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a mask in hex.
func (m *Mask) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(strings.TrimPrefix(strings.ToLower(string(text)), "0x"), 16, 64)
	*m = Mask(n)
	return err
}

// Describe lists the lanes for a person, as in "lanes 0-3, 8".
func (m Mask) Describe() string {
	if !m.Several() {
		return fmt.Sprintf("lane %d", m.First())
	}
	var ranges []string
	for rest := m; rest != 0; rest &^= rest.FirstRun() {
		run := rest.FirstRun()
		text := strconv.Itoa(run.First())
		if run.Several() {
			text += "-" + strconv.Itoa(run.End()-1)
		}
		ranges = append(ranges, text)
	}
	if len(ranges) > 6 {
		ranges = append(ranges[:4], "...", ranges[len(ranges)-1])
	}
	return "lanes " + strings.Join(ranges, ", ")
}

// ParseOrder reads an ordering by its C++, LLVM or PTX name.
func ParseOrder(name string) (Order, bool) {
	switch name {
	case "relaxed", "monotonic", "unordered":
		return Relaxed, true
	case "acquire":
		return Acquire, true
	case "release":
		return Release, true
	case "acq_rel":
		return AcqRel, true
	case "seq_cst", "sc":
		return SeqCst, true
	}
	return Plain, false
}

// ParseScope is ParseScopeName for a kernel that is launched without clusters on a target of vendor.
func ParseScope(name string, vendor Vendor) (scope Scope, flags Flags, ok bool) {
	scope, flags, ok = ParseScopeName(name)
	return (&Launch{}).ResolveScope(scope, vendor), flags, ok
}

// ParseScopeName reads a scope by our name or a vendor's. flags is OneSpace for AMDGPU's "one-as" forms.
func ParseScopeName(name string) (scope Scope, flags Flags, ok bool) {
	if name == "one-as" {
		return SystemScope, OneSpace, true
	}
	if base, found := strings.CutSuffix(name, "-one-as"); found {
		name, flags = base, OneSpace
	}
	switch name {
	case "thread", "singlethread":
		return ThreadScope, flags, true
	case "wave", "wavefront", "warp":
		return WaveScope, flags, true
	case "block", "workgroup", "cta":
		return BlockScope, flags, true
	case "device", "agent", "gpu", "gl":
		return DeviceScope, flags, true
	case "system", "sys":
		return SystemScope, flags, true
	case "cluster":
		return ClusterScope, flags, true
	}
	return 0, 0, false
}
