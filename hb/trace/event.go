// Package trace defines what a GPU program does, as far as ordering goes: its
// events, the chips that run them, and the file format that stores them.
package trace

import (
	"iter"
	"math/big"
	"math/bits"
)

// MaxLanes is the width of the widest wave.
const MaxLanes = 64

// A Mask is a set of lanes of one wave.
type Mask uint64

// AllLanes is the mask of every lane of the widest wave.
const AllLanes = ^Mask(0)

// FirstLanes returns the mask of lanes 0 to n-1.
func FirstLanes(n int) Mask { return Mask(1)<<n - 1 }

// Count returns the number of lanes in m.
func (m Mask) Count() int { return bits.OnesCount64(uint64(m)) }

// First returns the lowest lane in m, or 64 if m is empty.
func (m Mask) First() int { return bits.TrailingZeros64(uint64(m)) }

// End returns one more than the highest lane in m.
func (m Mask) End() int { return bits.Len64(uint64(m)) }

// Several reports whether m has more than one lane.
func (m Mask) Several() bool { return m&(m-1) != 0 }

// Has reports whether lane is in m.
func (m Mask) Has(lane int) bool { return m>>(lane&63)&1 != 0 }

// Lanes yields the lanes of m in rising order.
func (m Mask) Lanes() iter.Seq[int] {
	return func(yield func(int) bool) {
		for ; m != 0 && yield(m.First()&63); m &= m - 1 {
		}
	}
}

// FirstRun returns the lowest stretch of adjacent lanes in m.
func (m Mask) FirstRun() Mask { return m &^ (m + m&-m) }

// Op is the kind of an event.
type Op uint8

// The kinds of event.
const (
	Load Op = iota
	Store
	RMW
	Fence
	Barrier
	WaveBarrier // the lanes of Mask meet
	Exit
)

// IsAccess reports whether op reads or writes memory.
func (op Op) IsAccess() bool { return op == Load || op == Store || op == RMW }

// IsBarrier reports whether op is a block barrier or a wave barrier.
func (op Op) IsBarrier() bool { return op == Barrier || op == WaveBarrier }

// HasScope reports whether Event.Scope applies to op.
func (op Op) HasScope() bool { return op.IsAccess() || op == Fence }

// NumBarriers is the number of barrier ids in a block, 0 to 15.
const NumBarriers = 16

// Space is an address space that threads share.
type Space uint8

// The shared address spaces. Each block has an LDS of its own.
const (
	Global Space = iota
	LDS
	NumSpaces = 2
)

// Spaces is a set of address spaces.
type Spaces uint8

// AllSpaces holds every address space.
const AllSpaces Spaces = 1<<NumSpaces - 1

// Only returns the set that holds just s.
func Only(s Space) Spaces { return 1 << s }

// Has reports whether s is in the set.
func (set Spaces) Has(s Space) bool { return set>>s&1 != 0 }

// Order is a memory ordering.
type Order uint8

// The orderings. Plain marks an access that is not atomic.
const (
	Plain Order = iota
	Relaxed
	Acquire
	Release
	AcqRel
	SeqCst
)

// Acquires reports whether o has acquire semantics.
func (o Order) Acquires() bool { return o == Acquire || o >= AcqRel }

// Releases reports whether o has release semantics.
func (o Order) Releases() bool { return o >= Release }

// OrderOf returns the weakest ordering with the given halves.
func OrderOf(acquires, releases bool) Order {
	switch {
	case acquires && releases:
		return AcqRel
	case acquires:
		return Acquire
	case releases:
		return Release
	}
	return Relaxed
}

// Scope is the set of threads that an atomic or a fence synchronises with. The
// zero value is device scope, and a wider scope is greater.
type Scope int8

// The scopes.
const (
	ThreadScope Scope = iota - 4
	WaveScope
	BlockScope
	ClusterScope
	DeviceScope
	SystemScope
)

// Flags qualify an event.
type Flags uint16

// The flags.
const (
	// Volatile marks a volatile access.
	Volatile Flags = 1 << iota
	// OneSpace limits an atomic or fence to the address space of the atomic
	// that it synchronises through: AMDGPU's "one-as".
	OneSpace
	// Unused marks a read whose value nobody used.
	Unused
	// Inert marks an atomic read whose value decides nothing about what its
	// thread does next, so that it cannot be the receiving end of a hand-off.
	Inert
	// Spin marks a read that a loop repeats until its value changes, or an attempt to take a lock.
	Spin
	// Unchanged marks a read-modify-write that cannot change any value.
	Unchanged
	// Aligned marks a barrier that all threads must reach at the same site.
	Aligned
	// ArriveOnly and WaitOnly mark the halves of a split barrier.
	ArriveOnly
	WaitOnly
	// Weakened marks an atomic whose ordering the compiler's back end drops.
	Weakened
)

// An Event is one instruction of one wave.
type Event struct {
	Op    Op
	Space Space
	// Order, on a barrier, stands for the block-scope fences around it.
	Order Order
	Scope Scope
	// Excluded holds the address spaces that a fence does not order.
	Excluded Spaces
	Flags    Flags
	Block    uint32
	Wave     uint16
	Mask     Mask
	Site     SiteID

	Size uint32 // bytes for each lane
	Addresses
	// SameValue holds the lanes of a store that write the value that their bytes already have,
	// counting the lanes in ascending order.
	SameValue Mask

	// ID names a barrier, and Count is the threads it awaits; 0 means the block.
	ID    uint8
	Count uint16

	// Serial, if not 0, names an atomic write, for a later From. It must rise.
	Serial uint64
	// From is the Serial of the write that an atomic read saw; 0 means the latest.
	From uint64
}

// GetParty returns the lanes of e as a participant in a finding.
func (e *Event) GetParty() Party {
	return Party{Op: e.Op.String(), Block: e.Block, Wave: e.Wave, Mask: e.Mask, Site: e.Site}
}

// AddressBits returns a number that is no more aligned than any address of an access.
func (e *Event) AddressBits() (all uint64) {
	if e.List == nil {
		return e.Addr | uint64(e.Stride|e.RowSkip)
	}
	rest := e.List[e.Mask.First():e.Mask.End()]
	for ; len(rest) >= 8; rest = rest[8:] {
		all |= (rest[0] | rest[1] | rest[2] | rest[3]) | (rest[4] | rest[5] | rest[6] | rest[7])
	}
	for _, addr := range rest {
		all |= addr
	}
	if e.Mask != e.Mask.FirstRun() && all&uint64(e.Size-1) != 0 { // an inactive lane may hold anything
		all = 0
		for lane := range e.Mask.Lanes() {
			all |= e.List[lane]
		}
	}
	return all
}

// IsAligned reports whether the size of an access is a power of two that divides each of its addresses.
func (e *Event) IsAligned() bool {
	return e.Size&(e.Size-1) == 0 && e.AddressBits()&uint64(e.Size-1) == 0
}

// Addresses gives each lane an address. Without a List, lane L has
//
//	Addr + L*Stride + (L>>RowShift)*RowSkip
//
// where the last term serves a wave that covers several rows of a 2-D block.
type Addresses struct {
	Addr     uint64
	Stride   int64
	RowSkip  int64
	RowShift uint8
	List     *[MaxLanes]uint64 // by lane
}

// At returns the address of a lane.
func (a *Addresses) At(lane int) uint64 {
	if a.List != nil {
		return a.List[lane&63]
	}
	return a.Addr + uint64(int64(lane)*a.Stride+int64(lane>>(a.RowShift&7))*a.RowSkip)
}

// FirstStretch returns the lowest lanes of m whose addresses are Stride apart.
// It is not for use with a List.
func (a *Addresses) FirstStretch(m Mask) Mask {
	run := m.FirstRun()
	if a.RowSkip != 0 {
		run &= FirstLanes((m.First()>>a.RowShift + 1) << a.RowShift)
	}
	return run
}

// A Launch starts a kernel, ordered after everything before it but what it overlaps.
type Launch struct {
	Kernel  string
	Blocks  uint32
	Threads int // in each block
	// Blind promises that every atomic read in the launch is Unused and
	// relaxed. Nothing can then synchronise through an atomic.
	Blind bool
	// BlindInLDS promises the same of LDS alone. It changes no report, and is not stored.
	BlindInLDS bool
	// ClusterBlocks is the number of consecutive blocks in each cluster, or 0 if the launch has no clusters.
	ClusterBlocks uint32
	// Agent issues the events. Transfer is short for the agent CopyEngine; GetAgent reads both.
	Agent    Agent
	Transfer bool
	// Alternate says that it is the next launch under another schedule, whose effects are undone.
	// It is checked in isolation, and only its findings count.
	Alternate bool
	// ID, if not 0, lets other launches come before this one has ended. A later Launch with the same
	// ID and Resumes continues it, and needs no other field. It ends when all its threads have exited,
	// when the Position of a new launch is ordered after it, or at the next launch if it has had no event.
	ID      uint64
	Resumes bool
	// Submission may be nil.
	Submission *Submission
	Overlap
}

// An Overlap says which earlier launches may run at the same time as one.
type Overlap struct {
	// Keep says that this launch or a later one may overlap an earlier one.
	Keep bool
	// Overlaps, if not nil, has bit i set if this launch is not ordered after the
	// i-th, counting from the last that did not Keep. Nobody may change it.
	Overlaps *big.Int
	// Position, if not nil, gives the order in place of Overlaps. The launch is then ordered after every earlier one that has none.
	Position *QueuePosition
	// SharesHostMemory says that the device can access memory that host threads also access. It must be set on each
	// launch that a host thread may synchronize with through atomics. It is implied for host threads,
	// and for a launch that has neither a Position nor a Submission.
	SharesHostMemory bool
}

// A Clause is where the host program maps a variable.
type Clause struct {
	// Text is as in "map(to: a[0:n])".
	Text string `json:"text"`
	Frame
}

// An Object names a range of addresses, in place of any that it overlaps. One
// without a name frees the range. An LDS object exists in every block.
type Object struct {
	Name       string
	Space      Space
	Addr, Size uint64
	// Start is how many bytes of the variable come before it, if it is a section.
	Start int64
	// Parameter, from 1, says which of its kernel's it is, if the host had no name for it.
	Parameter int
	// Description may be nil.
	Description *Description
}

// A Fault is a finding that takes more than events to see, such as a trap.
type Fault struct {
	Kind      string  `json:"kind"`
	Object    string  `json:"object,omitempty"`
	Offset    int64   `json:"offset,omitempty"`
	Start     int64   `json:"start,omitempty"`
	Space     string  `json:"space,omitempty"`
	Clause    *Clause `json:"clause,omitempty"`
	Parameter int     `json:"-"`
	Why       string  `json:"why"`
	Fix       string  `json:"fix"`
	Parties   []Party `json:"parties"`
	// Description is that of the object, and may be nil.
	Description *Description `json:"description,omitempty"`
	// IsWarning lowers the severity of its finding.
	IsWarning bool `json:"warning,omitempty"`
	// IndexVariables identifies the variables from which the faulting address was computed.
	IndexVariables []string `json:"indices,omitempty"`
	// Submission is nil for a fault of a kernel. Otherwise Parties[0] is that host thread or API call, of which only Op and Site count.
	Submission *Submission `json:"submission,omitempty"`
}

// A Party is some lanes' part in a finding.
type Party struct {
	Op    string `json:"op"`
	Block uint32 `json:"block"`
	Wave  uint16 `json:"wave"`
	Mask  Mask   `json:"mask"`
	Site  SiteID `json:"site"`
}

// A Blame says that findings at a site are not the fault of the code there. The origin is "program" for a site in the runtime.
type Blame struct {
	Site   SiteID `json:"site"`
	Origin string `json:"origin"`
	// Why is added to the finding's explanation, and Fix replaces its advice.
	Why string `json:"why"`
	Fix string `json:"fix"`
	// Suspects lists the entry points of the runtime that should have ordered the accesses at the site.
	Suspects []string `json:"suspects,omitempty"`
}

// A Sink consumes a trace. It must not keep the pointers that it is given.
type Sink interface {
	Launch(Launch)
	Object(Object)
	Event(*Event)
	Fault(*Fault)
	Blame(Blame)
	// Incomplete says that something was not run. site may be 0.
	Incomplete(reason string, site SiteID)
	// Note says what the check assumes, or what else its reader should know.
	Note(text string)
}
