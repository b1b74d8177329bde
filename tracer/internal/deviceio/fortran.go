package deviceio

import (
	"math"
	"strconv"
	"strings"

	"github.com/wavesan/wavesan/tracer/internal/simd"
)

// Records holds the unfinished lines of Fortran's list-directed output. Each statement has its own, so that
// the lanes of a wave do not interleave their items.
type Records struct {
	open   map[uint64]*Record
	lastID uint64
}

// A Record is one unfinished line.
type Record struct {
	text []byte
	// afterText says that the last item was a string, which the next string joins without a space.
	afterText bool
}

// Begin returns the id of a new record.
func (r *Records) Begin() uint64 {
	if r.open == nil {
		r.open = map[uint64]*Record{}
	}
	r.lastID++
	r.open[r.lastID] = &Record{}
	return r.lastID
}

// Find returns the unfinished record with that id, or nil.
func (r *Records) Find(id uint64) *Record { return r.open[id] }

// End returns the line of the unfinished record with that id.
func (r *Records) End(id uint64) string {
	defer delete(r.open, id)
	return string(r.open[id].text) + "\n"
}

// Discard drops all unfinished records.
func (r *Records) Discard() { r.open = nil }

func (r *Record) addItem(item string, isText bool) {
	if !isText || !r.afterText {
		r.text = append(r.text, ' ')
	}
	r.text, r.afterText = append(r.text, item...), isText
}

// AddText appends a character item.
func (r *Record) AddText(text []byte) { r.addItem(string(text), true) }

// AddInteger appends an integer item.
func (r *Record) AddInteger(value int64) { r.addItem(strconv.FormatInt(value, 10), false) }

// AddLogical appends a logical item.
func (r *Record) AddLogical(value bool) { r.addItem("FT"[simd.Bit(value):][:1], false) }

// AddReal appends a real item of 64-paddingBits bits.
func (r *Record) AddReal(bits uint64, paddingBits uint8) {
	r.addItem(formatFortranReal(bits, paddingBits), false)
}

// AddComplex appends a complex item whose parts have 64-paddingBits bits.
func (r *Record) AddComplex(realBits, imaginaryBits uint64, paddingBits uint8) {
	r.addItem("("+formatFortranReal(realBits, paddingBits)+","+formatFortranReal(imaginaryBits, paddingBits)+")", false)
}

// formatFortranReal gives the fewest digits that read back alike, as flang does.
func formatFortranReal(bits uint64, paddingBits uint8) string {
	x, width := simd.DecodeFloat(bits, paddingBits), 64-int(paddingBits)
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return strings.TrimPrefix(strconv.FormatFloat(x, 'f', 0, 64), "+")
	}
	form, limit := byte('E'), map[int]float64{32: 1e6, 64: 1e15}[width]
	if size := math.Abs(x); size == 0 || size >= 0.1 && size < limit {
		form = 'f'
	}
	digits, exponent, hasExponent := strings.Cut(strconv.FormatFloat(x, form, -1, width), "E")
	if !strings.Contains(digits, ".") {
		digits += "."
	}
	if hasExponent {
		return digits + "E" + exponent
	}
	if x != 0 && math.Abs(x) < 1 {
		return strings.Replace(digits, "0.", ".", 1)
	}
	return digits
}
