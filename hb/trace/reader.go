package trace

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"math/big"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
)

const (
	// Version is the version of the file format.
	Version = 1
	// MaxLineBytes bounds a line, and MaxAccessBytes what one lane touches in one line.
	MaxLineBytes   = 1 << 20
	MaxAccessBytes = 1 << 20
	// lastAddress keeps address arithmetic from wrapping.
	lastAddress = math.MaxUint64 - 1<<32
)

// A Header is what the first line of a trace says of the whole.
type Header struct {
	Chip Chip
	// Runtime names the device runtime, and LLVM is the compiler's major version, if known.
	Runtime string
	LLVM    int
	// Recorded says that wavesan wrote the trace. A Writer ignores it.
	Recorded bool
	// Strict says that the trace is to be checked under the strict memory model.
	Strict bool
	// HostThreads says that a launch may have the agent HostThread.
	HostThreads bool
}

// A LineError says what is wrong with a line of a trace.
type LineError struct {
	Path string
	Line uint64
	Text string
	Err  error
}

// Unwrap returns what is wrong.
func (e *LineError) Unwrap() error { return e.Err }

func (e *LineError) Error() string {
	if e.Text == "" {
		return fmt.Sprintf("%s:%d: %v", e.Path, e.Line, e.Err)
	}
	return fmt.Sprintf("%s:%d: %v\n    %#.200q", e.Path, e.Line, e.Err, e.Text)
}

// A Referee knows which events may come next. An hb.Checker is one.
type Referee interface {
	Live(block uint32, wave uint16) Mask
	Validate(*Event) error
	ValidateLaunch(Launch) error
}

// A Reader reads a trace file, line by line.
type Reader struct {
	path string
	// input has the text of what is in file.
	file, input *bufio.Reader
	lineNumber  uint64
	raw         []byte
	line

	header Header
	launch Launch
	queues queueHistory
	// pending says that the launch of the header has not been announced yet.
	pending, ended bool

	sites     Sites
	byID      map[uint64]SiteID
	bySmallID [1 << 10]SiteID
	byPlace   map[string]SiteID
	event     Event
	list      [MaxLanes]uint64
}

// NewReader reads the header. path appears in errors. target, unless empty, replaces the header's.
func NewReader(input io.Reader, path, target string) (*Reader, error) {
	file := bufio.NewReaderSize(input, 1<<18)
	r := &Reader{
		path: path, file: file, input: bufio.NewReaderSize(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), MaxLineBytes),
		byID: map[uint64]SiteID{}, byPlace: map[string]SiteID{}, launch: Launch{Blocks: 1},
	}
	if err := r.next(); errors.Is(err, io.EOF) {
		return nil, &LineError{path, max(r.lineNumber, 1), "", errors.New("the trace is empty")}
	} else if err != nil {
		return nil, err
	}
	if !r.has(fieldVersion) {
		r.failf(`a trace must start with a header, such as {"wavesan": 1, "target": "gfx90a", "blocks": 1, "threads": 128}`)
	} else if version := r.number(fieldVersion, 0, 1, math.MaxUint32); version != Version {
		r.failf("this trace has format version %d, and this wavesan reads version %d", version, Version)
	}
	r.allow("the header", launchFields|fields(fieldVersion, fieldTarget, fieldWaveSize, fieldRecorded, fieldRuntime, fieldLLVM, fieldStrict, fieldHostThreads, fieldExplicitAcquire), 0)
	chip, err := Chips()[0], error(nil)
	if target != "" {
		chip, err = FindChip(target)
	} else if r.has(fieldTarget) {
		chip, err = FindChip(r.text(fieldTarget))
	}
	if err != nil {
		r.failf("%w", err)
	}
	chip.WaveSize = int(r.number(fieldWaveSize, uint64(chip.WaveSize), 1, MaxLanes))
	if r.boolean(fieldExplicitAcquire) {
		chip.FreeAcquire = 0
	}
	r.header = Header{chip, r.text(fieldRuntime), int(r.number(fieldLLVM, 0, 0, math.MaxInt32)), r.boolean(fieldRecorded), r.boolean(fieldStrict), r.boolean(fieldHostThreads)}
	r.pending = true
	if r.readLaunch(); r.err != nil {
		return nil, r.lineError(r.err)
	}
	return r, nil
}

// Header returns what the first line says.
func (r *Reader) Header() Header { return r.header }

// Sites returns the table that the sites of events refer to. It grows as the trace is read.
func (r *Reader) Sites() *Sites { return &r.sites }

func (r *Reader) lineError(err error) error {
	return &LineError{r.path, r.lineNumber, string(bytes.TrimSpace(r.raw)), err}
}

// A cutOff ends a trace early, which makes it incomplete but not malformed.
type cutOff struct{ error }

var errCutOff = cutOff{errors.New("the trace is cut off")}

// StopReading returns an error for a Reader's input to give, to end the trace as incomplete.
func StopReading(reason error) error { return cutOff{reason} }

// next scans the next line that is not blank.
func (r *Reader) next() error {
	for {
		var err error
		r.raw, err = r.input.ReadSlice('\n')
		r.lineNumber++
		text := bytes.TrimSuffix(r.raw, []byte("\n"))
		blank := skipSpace(text, 0) == len(text)
		switch {
		case err == nil && blank:
			continue
		case err == nil:
			r.scan(text)
			return nil
		case errors.Is(err, bufio.ErrBufferFull):
			return r.lineError(fmt.Errorf("the line is longer than %d bytes", MaxLineBytes))
		case errors.Is(err, io.ErrUnexpectedEOF):
			return r.lineError(errCutOff)
		case !errors.Is(err, io.EOF):
			return r.lineError(err)
		case blank:
			return io.EOF
		}
		if r.scan(text); r.header.Recorded && r.err != nil {
			return r.lineError(errCutOff)
		}
		return nil
	}
}

// Play sends the rest of the trace to a sink. A trace that is cut off is
// incomplete; one that is malformed or impossible gives a *LineError.
func (r *Reader) Play(sink Sink, referee Referee) error {
	pipe := NewPipe(sink)
	pipe.referee = referee
	err := r.play(pipe)
	if pipe.Drain(); pipe.refused != nil {
		pipe.refused.Path = r.path
		return pipe.refused
	}
	return err
}

// play reads on this core, while the pipe's sink runs on another.
func (r *Reader) play(sink *Pipe) error {
	for !sink.hasFailed.Load() {
		if r.input.Buffered()+r.file.Buffered() == 0 { // the next line may be long in coming
			if sink.Drain(); sink.refused != nil {
				break
			}
		}
		if err := r.next(); err != nil {
			cut := errCutOff
			if errors.As(err, &cut) || errors.Is(err, io.EOF) && r.header.Recorded && !r.ended {
				sink.Incomplete(fmt.Sprintf("%v at line %d", cut, r.lineNumber), 0)
			} else if !errors.Is(err, io.EOF) {
				return err
			}
			return nil
		}
		if r.ended {
			r.failf(`nothing may follow "end"`)
		}
		if r.err == nil {
			r.dispatch(sink)
		}
		if r.err != nil {
			return r.lineError(r.err)
		}
	}
	return nil
}

var (
	launchFields = fields(fieldBlocks, fieldThreads, fieldKernel, fieldBlind, fieldCluster)
	threadFields = fields(fieldOp, fieldBlock, fieldWave, fieldMask, fieldLoc, fieldSite)
	accessFields = threadFields | fields(fieldSpace, fieldAddr, fieldStride, fieldAddrs, fieldRow, fieldRowSkip,
		fieldSize, fieldOrder, fieldScope, fieldVolatile)
	readFields  = accessFields | fields(fieldFrom, fieldUnused, fieldInert, fieldSpin, fieldUnchanged, fieldWeakened)
	eventFields = [...]fieldSet{
		Load: readFields, Store: accessFields | fields(fieldSame), RMW: readFields,
		Fence:       threadFields | fields(fieldOrder, fieldScope, fieldSpace),
		Barrier:     threadFields | fields(fieldOrder, fieldScope, fieldID, fieldCount, fieldAligned, fieldArrive, fieldWait),
		WaveBarrier: threadFields | fields(fieldOrder, fieldScope),
		Exit:        threadFields,
	}
)

func (r *Reader) dispatch(sink *Pipe) {
	op := r.word(fieldOp)
	for kind, name := range opNames {
		if string(op) == name {
			r.playEvent(Op(kind), sink)
			return
		}
	}
	switch string(op) {
	case "launch":
		r.playLaunch(sink)
	case "object", "free":
		r.playObject(sink, string(op) == "object")
	case "site":
		r.readSite()
	case "fault":
		r.playFault(sink)
	case "blame":
		var blame Blame
		r.decodeDetail(func(d *json.Decoder) error { return d.Decode(&blame) })
		if blame.Site = r.siteByID(uint64(blame.Site)); !slices.Contains([]string{"program", "compiler", "runtime"}, blame.Origin) {
			r.failf(`a blame needs the origin "program", "compiler" or "runtime"`)
		}
		sink.Blame(blame)
	case "incomplete":
		r.allow("a gap", fields(fieldSite, fieldLoc), fields(fieldOp, fieldReason))
		sink.Incomplete(r.text(fieldReason), r.site())
	case "note":
		r.allow("a note", 0, fields(fieldOp, fieldReason))
		sink.Note(r.text(fieldReason))
	case "end":
		r.allow("the end", 0, fields(fieldOp))
		r.ended = true
	default:
		if r.allow("every line after the header", ^fieldSet(0), fields(fieldOp)); r.err == nil {
			r.failf("unknown op %.40q", op)
		}
	}
}

func (r *Reader) playLaunch(sink *Pipe) {
	if r.has(fieldResumes) {
		r.allow("a resumed launch", 0, fields(fieldOp, fieldResumes))
		resumed := Launch{ID: r.number(fieldResumes, 0, 1, math.MaxUint64), Resumes: true}
		r.launch.Agent, r.launch.Transfer, r.launch.ClusterBlocks = Wave, false, 1 // these leave each scope for the checker to resolve
		if r.validateLaunch(sink, resumed); r.err == nil {
			sink.Launch(resumed)
		}
		return
	}
	positionFields := fields(fieldIndex, fieldAfter, fieldBase)
	r.allow("a launch", launchFields|positionFields|
		fields(fieldAgent, fieldTransfer, fieldKeep, fieldOverlaps, fieldAlternate, fieldQueue, fieldID, fieldHostMemory, fieldDetail), fields(fieldOp))
	r.readLaunch()
	launch := &r.launch
	launch.ID, launch.SharesHostMemory = r.number(fieldID, 0, 1, math.MaxUint64), r.boolean(fieldHostMemory)
	launch.Keep = launch.Keep || r.has(fieldQueue) && !r.has(fieldKeep)
	if r.queues.startLaunch(launch); r.has(fieldQueue) {
		launch.Position = r.readPosition()
	} else {
		r.allow(`a launch without "queue"`, ^positionFields, 0)
	}
	if r.has(fieldDetail) {
		launch.Submission = &Submission{}
		r.decodeDetailField(func(d *json.Decoder) error { return d.Decode(launch.Submission) })
		launch.Submission.Site = r.siteByID(uint64(launch.Submission.Site))
	}
	if launch.Overlaps != nil || launch.Agent == HostThread || launch.Position != nil || launch.ID != 0 {
		r.validateLaunch(sink, *launch)
	}
	r.startLaunch(sink)
}

func (r *Reader) validateLaunch(sink *Pipe, launch Launch) {
	if r.err == nil {
		sink.Drain()
		r.err = sink.referee.ValidateLaunch(launch)
	}
}

func (r *Reader) readLaunch() {
	r.launch = Launch{
		Kernel: r.text(fieldKernel), Blind: r.boolean(fieldBlind), Agent: r.readAgent(), Alternate: r.boolean(fieldAlternate),
		Blocks:        uint32(r.number(fieldBlocks, uint64(r.launch.Blocks), 1, math.MaxInt32)),
		Threads:       int(r.number(fieldThreads, uint64(r.launch.Threads), 1, MaxSimulatedThreads)),
		ClusterBlocks: uint32(r.number(fieldCluster, 0, 1, math.MaxInt32)),
	}
	r.launch.Transfer = r.launch.Agent == CopyEngine
	if r.launch.Keep = r.boolean(fieldKeep) || r.has(fieldOverlaps); r.has(fieldOverlaps) {
		overlaps, ok := new(big.Int).SetString(strings.TrimPrefix(string(r.word(fieldOverlaps)), "0x"), 16)
		if r.launch.Overlaps = overlaps; !ok || overlaps.Sign() < 0 {
			r.bad(fieldOverlaps, `a mask like "0x3"`)
		}
	}
}

func (r *Reader) readAgent() Agent {
	if r.boolean(fieldTransfer) {
		r.allow("a transfer", ^fields(fieldAgent), 0)
		return CopyEngine
	}
	agent := slices.Index(agentNames, string(r.word(fieldAgent)))
	if agent < 0 && r.has(fieldAgent) {
		r.bad(fieldAgent, "wave, copy-engine or host-thread")
	}
	return Agent(max(agent, 0))
}

func (r *Reader) startLaunch(sink Sink) {
	if r.pending = false; r.launch.Threads == 0 {
		r.failf(`neither the header nor a launch has given "threads"`)
	}
	if r.err == nil {
		sink.Launch(r.launch)
	}
}

func (r *Reader) space() Space {
	switch string(r.word(fieldSpace)) {
	case "lds", "shared":
		return LDS
	case "global":
	default:
		if r.has(fieldSpace) {
			r.bad(fieldSpace, "global, lds or shared")
		}
	}
	return Global
}

func (r *Reader) playObject(sink Sink, named bool) {
	required := fields(fieldOp, fieldAddr, fieldSize)
	if named {
		required |= fields(fieldName)
	}
	r.allow("an object", fields(fieldSpace, fieldStart, fieldDetail), required)
	object := Object{Name: r.text(fieldName), Space: r.space(), Addr: r.number(fieldAddr, 0, 0, lastAddress), Start: r.stride(fieldStart)}
	if object.Size = r.number(fieldSize, 0, 0, lastAddress-object.Addr); named && object.Name == "" {
		r.bad(fieldName, "a name")
	}
	if r.has(fieldDetail) && json.Unmarshal(r.values[fieldDetail], &object.Description) != nil {
		r.bad(fieldDetail, "a description")
	}
	if r.err == nil {
		sink.Object(object)
	}
}

func (r *Reader) decodeDetail(decode func(*json.Decoder) error) {
	if r.allow("this line", 0, fields(fieldOp, fieldDetail)); r.err == nil {
		r.decodeDetailField(decode)
	}
}

func (r *Reader) decodeDetailField(decode func(*json.Decoder) error) {
	decoder := json.NewDecoder(bytes.NewReader(r.values[fieldDetail]))
	decoder.DisallowUnknownFields()
	if err := decode(decoder); err != nil {
		r.failf("bad detail: %w", err)
	}
}

func (r *Reader) playFault(sink Sink) {
	var fault Fault
	r.decodeDetail(func(d *json.Decoder) error { return d.Decode(&fault) })
	for i := range fault.Parties {
		fault.Parties[i].Site = r.siteByID(uint64(fault.Parties[i].Site))
	}
	if fault.Submission != nil {
		fault.Submission.Site = r.siteByID(uint64(fault.Submission.Site))
	}
	if len(fault.Parties) == 0 || fault.Kind == "" {
		r.failf("a fault needs a kind and a party")
	}
	if r.err == nil {
		sink.Fault(&fault)
	}
}

func (r *Reader) readSite() {
	r.allow("a site", fields(fieldCaller, fieldFunction, fieldFile, fieldLine, fieldColumn, fieldRuntime, fieldInstance), fields(fieldOp, fieldID))
	small := func(f field) int { return int(r.number(f, 0, 0, math.MaxInt32)) }
	id := r.number(fieldID, 0, 1, math.MaxUint32)
	r.byID[id] = r.sites.Push(r.siteByID(uint64(small(fieldCaller))), Frame{
		Function: r.text(fieldFunction), File: r.text(fieldFile), Line: small(fieldLine), Column: small(fieldColumn),
		Runtime: r.boolean(fieldRuntime), Instance: small(fieldInstance),
	})
	if id < uint64(len(r.bySmallID)) {
		r.bySmallID[id] = r.byID[id]
	}
}

func (r *Reader) siteByID(id uint64) SiteID {
	if id < uint64(len(r.bySmallID)) && r.bySmallID[id] != 0 {
		return r.bySmallID[id]
	}
	site := r.byID[id]
	if site == 0 && id != 0 {
		r.failf("site %d has not been defined", id)
	}
	return site
}

var placePattern = lazyregexp.Regexp(`^(.*?):(\d{1,9})(?::(\d{1,9}))?$`)

func (r *Reader) site() SiteID {
	if !r.has(fieldLoc) {
		return r.siteByID(r.number(fieldSite, 0, 0, math.MaxUint32))
	}
	if r.has(fieldSite) {
		r.failf(`give "loc" or "site", not both`)
	}
	place := r.quoted(fieldLoc)
	site, ok := r.byPlace[string(place)]
	if !ok && len(place) > 0 {
		frame := Frame{File: string(place)}
		if match := placePattern().FindStringSubmatch(frame.File); match != nil {
			frame.File = match[1]
			frame.Line, _ = strconv.Atoi(match[2])
			frame.Column, _ = strconv.Atoi(match[3]) // absent is 0
		}
		site = r.sites.Push(0, frame)
		r.byPlace[string(place)] = site
	}
	return site
}

func (r *Reader) playEvent(op Op, sink *Pipe) {
	if r.pending {
		r.startLaunch(sink)
	}
	r.allow(opNames[op], eventFields[op], 0)
	e := &r.event
	*e = Event{
		Op: op, Site: r.site(), Block: uint32(r.number(fieldBlock, 0, 0, math.MaxUint32)),
		Wave: uint16(r.number(fieldWave, 0, 0, math.MaxUint16)), Mask: Mask(r.number(fieldMask, 0, 0, math.MaxUint64)),
	}
	if !r.has(fieldMask) && r.err == nil {
		sink.Drain()
		if e.Mask = sink.referee.Live(e.Block, e.Wave); e.Mask == 0 {
			e.Mask = 1 // for the referee to say what is wrong
		}
	}
	for set := r.present >> fieldVolatile; set != 0; set &= set - 1 {
		if i := bits.TrailingZeros64(uint64(set)); r.boolean(fieldVolatile + field(i)) {
			e.Flags |= flagFields[i]
		}
	}
	r.readStrength(e)
	switch op {
	case Load, Store, RMW:
		r.readAccess(e)
	case Fence:
		if r.has(fieldSpace) {
			e.Excluded = AllSpaces &^ Only(r.space())
		}
	case Barrier:
		e.ID, e.Count = uint8(r.number(fieldID, 0, 0, NumBarriers-1)), uint16(r.number(fieldCount, 0, 0, MaxThreads))
		if e.Flags&ArriveOnly != 0 && e.Flags&WaitOnly != 0 {
			e.Flags &^= ArriveOnly | WaitOnly
		}
	}
	if r.err == nil {
		sink.eventAt(e, r.lineNumber, r.raw)
	}
}

func (r *Reader) readStrength(e *Event) {
	var ok bool
	if r.has(fieldOrder) {
		if e.Order, ok = ParseOrder(string(r.word(fieldOrder))); !ok {
			r.bad(fieldOrder, "relaxed, acquire, release, acq_rel or seq_cst")
		}
	} else if e.Op == Fence {
		r.failf(`a fence needs the field "order"`)
	} else if e.Op == RMW {
		e.Order = Relaxed
	}
	if e.Order != SeqCst && (e.Op == Load && e.Order.Releases() || e.Op == Store && e.Order.Acquires()) {
		r.failf("a %s cannot be %s", e.Op, e.Order)
	}
	if !r.has(fieldScope) {
		return
	}
	scope, flags, ok := ParseScopeName(string(r.word(fieldScope)))
	scope = r.launch.ResolveScope(scope, r.header.Chip.Vendor)
	switch e.Scope, e.Flags = scope, e.Flags|flags; {
	case !ok:
		r.bad(fieldScope, "wave, block, cluster, device, system or a vendor's name for one")
	case e.Op == Barrier && (scope != BlockScope || flags != 0), e.Op == WaveBarrier && (scope != WaveScope || flags != 0):
		r.failf("a %s has its own scope; write a fence of %.40s scope as a line of its own", e.Op, r.values[fieldScope])
	case e.Op.IsAccess() && e.Order == Plain:
		r.failf(`an access with a "scope" is atomic, and needs an "order" too`)
	}
}

func (r *Reader) readAccess(e *Event) {
	e.Space, e.Size = r.space(), uint32(r.number(fieldSize, 4, 1, MaxAccessBytes))
	e.SameValue = Mask(r.number(fieldSame, 0, 0, math.MaxUint64))
	if e.From = r.number(fieldFrom, 0, 1, r.lineNumber); e.From != 0 && e.Order == Plain {
		r.failf(`"from" applies only to an atomic read`)
	}
	if !r.header.Recorded && e.Op != Load {
		e.Serial = r.lineNumber
	}
	switch {
	case r.has(fieldAddr) == r.has(fieldAddrs):
		r.failf(`an access needs either "addr" or "addrs"`)
	case r.has(fieldAddrs):
		r.allow(`an access with "addrs"`, ^fields(fieldStride, fieldRow, fieldRowSkip), 0)
		e.List = &r.list
		r.addresses(fieldAddrs, e.Mask, e.List)
	default:
		e.Addr, e.Stride, e.RowSkip = r.number(fieldAddr, 0, 0, math.MaxUint64), r.stride(fieldStride), r.stride(fieldRowSkip)
		row := r.number(fieldRow, MaxLanes, 1, MaxLanes)
		if e.RowShift = uint8(bits.TrailingZeros64(row)); row&(row-1) != 0 {
			r.bad(fieldRow, "a power of two")
		}
	}
	// No stride can carry an address from this range out of the address space.
	if e.List == nil && e.Addr-1<<56 < lastAddress-1<<57 || e.List == nil && e.Addr < 1<<56 && e.Stride|e.RowSkip >= 0 {
		return
	}
	for lane := range e.Mask.Lanes() {
		addr := e.At(lane)
		if wraps := e.List == nil && (int64(addr-e.Addr) < 0) != (addr < e.Addr); addr > lastAddress || wraps {
			r.failf("the address of lane %d is outside the address space", lane)
		}
	}
}
