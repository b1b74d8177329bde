package trace

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"io"
	"math"
	"math/bits"
	"strconv"
)

// A Writer is a Sink that records a trace file. Errors wait for Close.
type Writer struct {
	output  *bufio.Writer
	sites   *Sites
	written int // sites
	line    []byte
	// phrases holds what recent events had apart from their block and address, by a hash.
	phrases   [1024]phrase
	block     uint32
	blockText []byte
	queues    queueHistory
}

// A phrase is the text of an event around its block and its address.
type phrase struct {
	Event
	start, middle, end []byte
}

// NewWriter writes the header. sites resolves the Site of each event.
func NewWriter(output io.Writer, header Header, sites *Sites) *Writer {
	w := &Writer{output: bufio.NewWriterSize(output, 1<<18), sites: sites}
	w.line = strconv.AppendInt([]byte(`{"wavesan":`), Version, 10)
	w.text(fieldTarget, header.Chip.Name)
	w.number(fieldWaveSize, uint64(header.Chip.WaveSize))
	w.text(fieldRuntime, header.Runtime)
	w.number(fieldLLVM, uint64(header.LLVM))
	w.flag(fieldStrict, header.Strict)
	w.flag(fieldHostThreads, header.HostThreads)
	w.flag(fieldExplicitAcquire, header.Chip.Vendor == AMDGPU && header.Chip.FreeAcquire == 0)
	w.flag(fieldRecorded, true)
	w.finish()
	return w
}

func (w *Writer) start(op string) {
	w.line = append(append(append(w.line[:0], `{"op":"`...), op...), '"')
}

var fieldKeys = func() (keys [numFields]string) {
	for f, name := range fieldNames {
		keys[f] = `,"` + name + `":`
	}
	return keys
}()

func (w *Writer) key(f field) []byte {
	return append(w.line, fieldKeys[f]...)
}

func (w *Writer) finish() {
	w.line = append(w.line, "}\n"...)
	_, _ = w.output.Write(w.line) // a bufio.Writer keeps its error for Flush
}

// The methods for one field leave it out when it has its zero value.

func (w *Writer) number(f field, n uint64) {
	if n != 0 {
		w.line = strconv.AppendUint(w.key(f), n, 10)
	}
}

func (w *Writer) signed(f field, n int64) {
	if n != 0 {
		w.line = strconv.AppendInt(w.key(f), n, 10)
	}
}

func (w *Writer) flag(f field, set bool) {
	if set {
		w.line = append(w.key(f), "true"...)
	}
}

func (w *Writer) text(f field, text string) {
	if text != "" {
		encoded, _ := json.Marshal(text) // a string always encodes
		w.line = append(w.key(f), encoded...)
	}
}

func (w *Writer) word(f field, word string) {
	w.line = append(append(append(w.key(f), '"'), word...), '"')
}

// appendHex quotes a number, since many JSON readers keep only 53 bits of a bare one.
func appendHex(line []byte, n uint64) []byte {
	skipped := bits.LeadingZeros64(n|1) / 4
	n <<= 4 * skipped
	line = binary.BigEndian.AppendUint64(append(line, `"0x`...), hexOf(n>>32))
	line = binary.BigEndian.AppendUint64(line, hexOf(n&math.MaxUint32))
	return append(line[:len(line)-skipped], '"')
}

// hexOf returns the eight digits of a word.
func hexOf(n uint64) uint64 {
	const ones = 0x0101010101010101
	n = (n | n<<16) & 0x0000ffff0000ffff
	n = (n | n<<8) & 0x00ff00ff00ff00ff
	n = (n | n<<4) & (15 * ones)
	return n + '0'*ones + (n+6*ones)>>4&ones*('a'-'0'-10)
}

// catchUp defines the sites up to one that is about to be used.
func (w *Writer) catchUp(site SiteID) {
	for ; w.written < int(site); w.written++ {
		node := w.sites.node(SiteID(w.written + 1))
		w.start("site")
		w.number(fieldID, uint64(w.written+1))
		w.number(fieldCaller, uint64(node.caller))
		w.text(fieldFunction, node.frame.Function)
		w.text(fieldFile, node.frame.File)
		w.signed(fieldLine, int64(node.frame.Line))
		w.signed(fieldColumn, int64(node.frame.Column))
		w.flag(fieldRuntime, node.frame.Runtime)
		w.signed(fieldInstance, int64(node.frame.Instance))
		w.finish()
	}
}

// Launch records the start of a kernel.
func (w *Writer) Launch(launch Launch) {
	var submission []byte
	if launch.Submission != nil {
		w.catchUp(launch.Submission.Site)
		submission, _ = json.Marshal(launch.Submission) // strings and numbers always encode
	}
	if w.start("launch"); launch.Resumes {
		w.number(fieldResumes, launch.ID)
		w.finish()
		return
	}
	w.number(fieldID, launch.ID)
	w.text(fieldKernel, launch.Kernel)
	w.number(fieldBlocks, uint64(launch.Blocks))
	w.number(fieldThreads, uint64(launch.Threads))
	w.flag(fieldBlind, launch.Blind)
	w.number(fieldCluster, uint64(launch.ClusterBlocks))
	if w.flag(fieldTransfer, launch.GetAgent() == CopyEngine); launch.GetAgent() == HostThread {
		w.word(fieldAgent, HostThread.String())
	}
	w.flag(fieldAlternate, launch.Alternate)
	if w.flag(fieldKeep, launch.Keep); launch.Overlaps != nil && launch.Position == nil {
		w.word(fieldOverlaps, "0x"+launch.Overlaps.Text(16))
	}
	if w.queues.startLaunch(&launch); launch.Position != nil && !launch.Alternate {
		if !launch.Keep {
			w.line = append(w.key(fieldKeep), "false"...)
		}
		w.writePosition(launch.Position)
	}
	if w.flag(fieldHostMemory, launch.SharesHostMemory); submission != nil {
		w.line = append(w.key(fieldDetail), submission...)
	}
	w.finish()
}

// Object records that a range is named or freed.
func (w *Writer) Object(object Object) {
	if w.start("object"); object.Name == "" {
		w.start("free")
	}
	w.text(fieldName, object.Name)
	w.word(fieldSpace, object.Space.String())
	w.line = appendHex(w.key(fieldAddr), object.Addr)
	w.line = strconv.AppendUint(w.key(fieldSize), object.Size, 10)
	if w.signed(fieldStart, object.Start); object.Description != nil {
		encoded, _ := json.Marshal(object.Description) // the type is plain data
		w.line = append(w.key(fieldDetail), encoded...)
	}
	w.finish()
}

// Event records an event, as several lines if it is a very long copy.
func (w *Writer) Event(e *Event) {
	w.catchUp(e.Site)
	for done := uint64(0); done == 0 || done < uint64(e.Size); done += MaxAccessBytes {
		// The address of an inactive lane 0 may have wrapped around.
		isListed := e.List != nil || int64(e.Addr) < 0
		p := w.phraseOf(e, uint32(min(uint64(e.Size)-done, MaxAccessBytes)), isListed)
		if w.block != e.Block {
			w.line = w.line[:0]
			w.number(fieldBlock, uint64(e.Block))
			w.block, w.blockText = e.Block, append(w.blockText[:0], w.line...)
		}
		switch w.line = append(append(append(w.line[:0], p.start...), w.blockText...), p.middle...); {
		case !e.Op.IsAccess():
		case isListed:
			w.line = append(w.key(fieldAddrs), '[')
			for lane := range e.Mask.Lanes() {
				w.line = append(appendHex(w.line, e.At(lane)+done), ',')
			}
			w.line[len(w.line)-1] = ']'
		default:
			w.line = appendHex(w.key(fieldAddr), e.Addr+done)
		}
		w.line = append(w.line, p.end...)
		w.finish()
	}
}

func (w *Writer) phraseOf(e *Event, size uint32, isListed bool) *phrase {
	rest, p := *e, &w.phrases[(int(e.Site)*131+int(e.Wave)*67+e.Mask.Count())%len(w.phrases)]
	if rest.Block, rest.Addr, rest.Size = 0, 0, size; isListed {
		rest.Addresses = Addresses{}
	}
	if p.Event == rest && p.start != nil {
		return p
	}
	take := func(part *[]byte) { *part, w.line = append((*part)[:0], w.line...), w.line[:0] }
	p.Event = rest
	w.start(e.Op.String())
	take(&p.start)
	w.number(fieldWave, uint64(e.Wave))
	if w.line = appendHex(w.key(fieldMask), uint64(e.Mask)); e.Op.IsAccess() && e.Space != Global {
		w.word(fieldSpace, e.Space.String())
	}
	if e.Op.IsAccess() && size != 4 {
		w.number(fieldSize, uint64(size))
	}
	take(&p.middle)
	if w.signed(fieldStride, rest.Stride); rest.RowSkip != 0 {
		w.number(fieldRow, 1<<e.RowShift)
		w.signed(fieldRowSkip, e.RowSkip)
	}
	if e.SameValue != 0 && e.Op == Store {
		w.line = appendHex(w.key(fieldSame), uint64(e.SameValue))
	}
	w.strength(e)
	w.number(fieldID, uint64(e.ID))
	w.number(fieldCount, uint64(e.Count))
	w.number(fieldSite, uint64(e.Site))
	take(&p.end)
	return p
}

func (w *Writer) strength(e *Event) {
	if e.Order != Plain {
		w.word(fieldOrder, e.Order.String())
	}
	switch {
	case e.Flags&OneSpace != 0:
		w.word(fieldScope, e.Scope.String()+"-one-as")
	case e.Scope != DeviceScope && e.Order != Plain && e.Op.HasScope():
		w.word(fieldScope, e.Scope.String())
	}
	for space := range Space(NumSpaces) {
		if e.Excluded == AllSpaces&^Only(space) {
			w.word(fieldSpace, space.String())
		}
	}
	for i := 0; i < len(flagFields) && e.Flags != 0; i++ {
		w.flag(fieldVolatile+field(i), e.Flags&flagFields[i] != 0 && eventFields[e.Op]>>(int(fieldVolatile)+i)&1 != 0)
	}
}

func (w *Writer) detail(op string, encoded []byte) {
	w.start(op)
	w.line = append(w.key(fieldDetail), encoded...)
	w.finish()
}

// Fault records a finding that events alone would not show.
func (w *Writer) Fault(fault *Fault) {
	for _, party := range fault.Parties {
		w.catchUp(party.Site)
	}
	if fault.Submission != nil {
		w.catchUp(fault.Submission.Site)
	}
	encoded, _ := json.Marshal(fault) // strings and numbers always encode
	w.detail("fault", encoded)
}

// Blame records whose fault the findings at a site are.
func (w *Writer) Blame(blame Blame) {
	w.catchUp(blame.Site)
	encoded, _ := json.Marshal(blame) // strings and numbers always encode
	w.detail("blame", encoded)
}

// Incomplete records that something was not run.
func (w *Writer) Incomplete(reason string, site SiteID) {
	w.catchUp(site)
	w.start("incomplete")
	w.text(fieldReason, reason)
	w.number(fieldSite, uint64(site))
	w.finish()
}

// Note records an assumption.
func (w *Writer) Note(text string) {
	w.start("note")
	w.text(fieldReason, text)
	w.finish()
}

// Close ends the trace and returns the first error in writing it.
func (w *Writer) Close() error {
	w.start("end")
	w.finish()
	return w.output.Flush()
}

// Tee is a Sink that feeds two others.
type Tee [2]Sink

// Launch tells both sinks.
func (t Tee) Launch(launch Launch) { t[0].Launch(launch); t[1].Launch(launch) }

// Object tells both sinks.
func (t Tee) Object(object Object) { t[0].Object(object); t[1].Object(object) }

// Event tells both sinks.
func (t Tee) Event(e *Event) { t[0].Event(e); t[1].Event(e) }

// Fault tells both sinks.
func (t Tee) Fault(fault *Fault) { t[0].Fault(fault); t[1].Fault(fault) }

// Blame tells both sinks.
func (t Tee) Blame(blame Blame) { t[0].Blame(blame); t[1].Blame(blame) }

// Incomplete tells both sinks.
func (t Tee) Incomplete(reason string, site SiteID) {
	t[0].Incomplete(reason, site)
	t[1].Incomplete(reason, site)
}

// Note tells both sinks.
func (t Tee) Note(text string) { t[0].Note(text); t[1].Note(text) }
