// Package report holds the result of a check and renders it.
package report

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/wavesan/wavesan/hb/trace"
)

// Version is the version of the JSON form.
const Version = 1

// The kinds of finding.
const (
	MissingEdge       = "missing-edge"
	NarrowScope       = "narrow-scope"
	LostUpdate        = "lost-update"
	DataRace          = "data-race"
	BarrierDivergence = trace.FaultBarrierDivergence
	Deadlock          = trace.FaultDeadlock
	OutOfBounds       = trace.FaultOutOfBounds
	UseAfterFree      = trace.FaultUseAfterFree
	BadPointer        = trace.FaultBadPointer
	UninitializedRead = trace.FaultUninitializedRead
	StaleRead         = trace.FaultStaleRead
	Trap              = trace.FaultTrap
	MisalignedAccess  = trace.FaultMisalignedAccess
	DivisionByZero    = trace.FaultDivisionByZero
)

// Kinds lists every kind of finding.
func Kinds() []string {
	return []string{
		MissingEdge, NarrowScope, LostUpdate, DataRace, BarrierDivergence, Deadlock,
		OutOfBounds, UseAfterFree, BadPointer, UninitializedRead, StaleRead, Trap, MisalignedAccess, DivisionByZero,
	}
}

// Summaries says in a line what each kind is.
var Summaries = map[string]string{
	MissingEdge:       "A barrier or an atomic hand-off orders two accesses in time, but lacks the release or the acquire",
	NarrowScope:       "The ordering is there, but its scope or address space leaves out the other side",
	LostUpdate:        "A thread loads and then stores the same bytes, and another's store can fall between",
	DataRace:          "Two threads touch the same bytes, one writes, and nothing orders them",
	BarrierDivergence: "Not all the threads of a block reach the same barrier",
	Deadlock:          "Nothing can move, or only spin loops can",
	OutOfBounds:       "An access lies outside its variable, allocation or mapped section",
	UseAfterFree:      "An access comes after its memory was freed or unmapped",
	BadPointer:        "An access goes through null, or through an address of the host",
	UninitializedRead: "A value that nobody wrote decides a branch, an address or a result",
	StaleRead:         "The host reads its copy of a variable whose newer value was never copied back from the device",
	Trap:              "A device assertion fails, or a kernel traps or calls a function that nothing defines",
	MisalignedAccess:  "An address is not a multiple of the alignment that its access requires",
	DivisionByZero:    "An integer division or remainder has a divisor of 0",
}

// The origins of a finding: whose code has to change.
const (
	Program  = "program"
	Compiler = trace.OriginCompiler
	Runtime  = "runtime"
)

// A Severity says how sure a finding is to change a program's result.
type Severity string

// The severities. A warning is undefined by the language, but harmless on the target as it ran.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// The verdicts.
const (
	Clean      = "clean"
	Findings   = "findings"
	Incomplete = "incomplete"
)

// A Report is the result of checking one program or trace.
type Report struct {
	Version  int       `json:"version"`
	Verdict  string    `json:"verdict"`
	Target   string    `json:"target"`
	Runtime  string    `json:"runtime,omitempty"`
	Findings []Finding `json:"findings"`
	// Accepted holds the findings that a suppression or the baseline has set aside.
	Accepted           []Finding `json:"accepted,omitempty"`
	UnusedSuppressions []string  `json:"unused_suppressions,omitempty"`
	// Gaps says why the check is incomplete.
	Gaps []Gap `json:"gaps,omitempty"`
	// Notes says what the check assumed.
	Notes []string `json:"notes,omitempty"`
	// Rank is set under mpirun.
	Rank *Rank `json:"rank,omitempty"`
	// ProgramFailure says how the host program failed, if it did.
	ProgramFailure string `json:"program_failure,omitempty"`
	Stats          Stats  `json:"stats"`
	// Search is set by explore.
	Search *Search `json:"search,omitempty"`
	// Sources, if not nil, gives source files that are not on disk.
	Sources func(name string) []byte `json:"-"`
	// LLVM is the major version of the compiler, or 0 if it is not known.
	LLVM int `json:"-"`
	// Input is the file that was checked. SARIF puts a finding there if it has no source line.
	Input string `json:"-"`
}

// Stats says how much was checked.
type Stats struct {
	Launches   int    `json:"launches"`
	Events     uint64 `json:"events"`
	Executions int    `json:"executions"`
	Outcomes   int    `json:"outcomes"`
	Complete   bool   `json:"complete"`
}

// A Finding is one cause, with one example of its effect.
type Finding struct {
	ID     string `json:"id"`
	Kind   string `json:"kind"`
	Origin string `json:"origin"`
	// Severity is Error in a stored report that has none.
	Severity Severity `json:"severity"`
	Object   string   `json:"object"`
	Offset   int64    `json:"offset"`
	// Start is how many bytes of the variable come before the object, if that is a section of it.
	Start int64  `json:"start,omitempty"`
	Field string `json:"field,omitempty"`
	// Parameter is as in trace.Object.
	Parameter int `json:"-"`
	// ObjectKey is the name that ID is a hash of, if that is not Object. View is set if a view of the object named it.
	ObjectKey string      `json:"object_key,omitempty"`
	View      *trace.View `json:"-"`
	// Element is the place as the source would write it, such as "grid[3].mass".
	Element string `json:"element,omitempty"`
	// Clause is where the host mapped the object, for a mistake in mapping.
	Clause *trace.Clause `json:"clause,omitempty"`
	// Ranks lists the MPI ranks that had the finding, in a merged report.
	Ranks []int  `json:"ranks,omitempty"`
	Space string `json:"space,omitempty"`
	// Lost counts the updates that a lost-update lost in this run.
	Lost     *int64   `json:"lost,omitempty"`
	Accesses []Access `json:"accesses"`
	Edge     *Edge    `json:"edge,omitempty"`
	Why      string   `json:"why"`
	Fix      string   `json:"fix"`
	// Damage says what comes of it when racy loads return stale values, and Schedule how explore found it.
	Damage   string    `json:"damage,omitempty"`
	Schedule *Schedule `json:"schedule,omitempty"`
	// Suspects lists the entry points of the runtime that should have ordered the accesses of a race, unless one of them has the weak link.
	Suspects []string `json:"suspects,omitempty"`
	// Upstream links to a known defect that looks like this one.
	Upstream string `json:"upstream,omitempty"`
	// Accepted is the reason why it does not count, if it does not.
	Accepted string `json:"reason,omitempty"`
	// Diagram, if not nil, has the events around the accesses.
	Diagram *Diagram `json:"-"`
	// Fingerprint is from AddFingerprints.
	Fingerprint string `json:"fingerprint,omitempty"`
	// Races, if not nil, has every race that a data-race or a lost-update stands for.
	Races []Race `json:"-"`
}

// A Race is one of the conflicting pairs that a finding groups.
type Race struct {
	Offset   int64
	Accesses []Access
	// SourceHash is from AddFingerprints.
	SourceHash string
}

// An Access is some lanes' part in a finding.
type Access struct {
	Op string `json:"op"`
	// Launch, from 1, is set when the accesses of a race are in different launches.
	Launch int         `json:"launch,omitempty"`
	Block  uint32      `json:"block"`
	Wave   uint16      `json:"wave"`
	Mask   trace.Mask  `json:"mask"`
	Stack  trace.Stack `json:"stack"`
	// IsHostThread marks the access of a host thread or an API call, and IsTransfer that of a copy or a fill.
	// Wave and Mask do not apply to them, and Block is the index of the host thread within its launch.
	IsHostThread bool `json:"host_thread,omitempty"`
	IsTransfer   bool `json:"transfer,omitempty"`
	// Submission may be nil. A kernel's access has one only in a race between launches.
	Submission *Submission `json:"submission,omitempty"`
}

// An Edge is the weak link of a missing-edge or a narrow-scope.
type Edge struct {
	Op    string `json:"op"`
	Has   string `json:"has"`
	Needs string `json:"needs"`
	// Hidden says that this chip's back end happens to hide the bug.
	Hidden bool        `json:"hidden"`
	Stack  trace.Stack `json:"stack"`
	// Chain lists what must lie between the two accesses to order them.
	Chain []Hop `json:"chain,omitempty"`
}

// A Hop is one step of a chain.
type Hop struct {
	State HopState `json:"state"`
	What  string   `json:"what"`
}

// A HopState says whether a step of a chain is there.
type HopState string

// The states of a hop. One that is Needed comes after a broken one, and was not judged.
const (
	Holds     HopState = "ok"
	Missing   HopState = "missing"
	TooNarrow HopState = "narrow"
	Needed    HopState = "needed"
)

// Cause returns the stack of the weak link, or else of the first access.
func (f *Finding) Cause() trace.Stack {
	if f.Edge != nil {
		return f.Edge.Stack
	}
	if len(f.Accesses) == 0 {
		return nil
	}
	return f.Accesses[0].Stack
}

// Conclude sets the verdict, and sorts errors before warnings and then by origin. Call it
// after any change to the findings or gaps.
func (r *Report) Conclude() {
	rank := map[string]int{Program: 0, Compiler: 1, Runtime: 2}
	for i := range r.Findings {
		r.Findings[i].Severity = cmp.Or(r.Findings[i].Severity, Error)
	}
	slices.SortStableFunc(r.Findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.Severity, b.Severity), rank[a.Origin]-rank[b.Origin])
	})
	r.Stats.Complete = len(r.Gaps) == 0
	switch {
	case len(r.Findings) > 0:
		r.Verdict = Findings
	case len(r.Gaps) > 0:
		r.Verdict = Incomplete
	default:
		r.Verdict = Clean
	}
}

// Read reads a JSON report.
func Read(path string) (*Report, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	r := &Report{}
	if err := json.Unmarshal(bytes.TrimPrefix(data, byteOrderMark), r); err != nil {
		return nil, fmt.Errorf("%s is not a JSON report: %w", path, err)
	}
	if r.Version != Version {
		return nil, fmt.Errorf("%s is not a report of version %d", path, Version)
	}
	for _, findings := range [][]Finding{r.Findings, r.Accepted} {
		for i := range findings {
			findings[i].Severity = cmp.Or(findings[i].Severity, Error)
		}
	}
	return r, nil
}

// WriteJSON writes the report as one JSON document.
func (r *Report) WriteJSON(w io.Writer) error { return NewEncoder(w).Encode(r) }

// NewEncoder returns the encoder of every JSON result.
func NewEncoder(w io.Writer) *json.Encoder {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder
}
