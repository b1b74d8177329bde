package trace

// The syntax of a trace line: one JSON object whose values are strings, numbers,
// booleans or lists of those. It is scanned in place, since a trace has millions
// of lines and a general decoder would take most of the time of an analysis.

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math/bits"
	"strconv"
	"strings"
)

type field uint8

const (
	fieldOp field = iota
	fieldBlock
	fieldWave
	fieldMask
	fieldSpace
	fieldAddr
	fieldStride
	fieldAddrs
	fieldSize
	fieldOrder
	fieldScope
	fieldLoc
	fieldSite
	fieldFrom
	fieldRow
	fieldRowSkip
	fieldID
	fieldCount
	fieldName
	fieldBlocks
	fieldThreads
	fieldKernel
	fieldBlind
	fieldVersion
	fieldTarget
	fieldWaveSize
	fieldRecorded
	fieldRuntime
	fieldLLVM
	fieldCaller
	fieldFunction
	fieldFile
	fieldLine
	fieldColumn
	fieldInstance
	fieldReason
	fieldDetail
	fieldStart
	fieldTransfer
	fieldKeep
	fieldOverlaps
	fieldAlternate
	fieldSame
	fieldStrict
	fieldAgent
	fieldCluster
	fieldHostThreads
	fieldQueue
	fieldIndex
	fieldAfter
	fieldBase
	fieldResumes
	fieldHostMemory
	fieldExplicitAcquire
	// The rest are the flags of an event, in the order of flagFields.
	fieldVolatile
	fieldUnused
	fieldInert
	fieldSpin
	fieldUnchanged
	fieldAligned
	fieldArrive
	fieldWait
	fieldWeakened
	numFields
)

var fieldNames = [numFields]string{
	"op", "block", "wave", "mask", "space", "addr", "stride", "addrs", "size", "order", "scope", "loc", "site", "from",
	"row", "rowskip", "id", "count", "name", "blocks", "threads", "kernel", "blind", "wavesan", "target", "wavesize",
	"recorded", "runtime", "llvm", "caller", "function", "file", "line", "column", "instance", "reason", "detail",
	"start", "transfer", "keep", "overlaps", "alternate", "same", "strict", "agent", "cluster", "hostthreads",
	"queue", "index", "after", "base", "resumes", "hostmemory", "explicitacquire",
	"volatile", "unused", "inert", "spin", "unchanged", "aligned", "arrive", "wait", "weakened",
}

var flagFields = [...]Flags{Volatile, Unused, Inert, Spin, Unchanged, Aligned, ArriveOnly, WaitOnly, Weakened}

// fieldsByHash finds a field from its first and last letters and its length, which nearly always decide it.
var fieldsByHash = func() (table [256][]field) {
	for f, name := range fieldNames {
		slot := &table[hashName([]byte(name))]
		*slot = append(*slot, field(f))
	}
	return table
}()

func hashName(name []byte) uint8 {
	return (name[0]|0x20)*7 + (name[len(name)-1]|0x20)*29 + uint8(len(name))
}

type fieldSet uint64

func fields(list ...field) (set fieldSet) {
	for _, f := range list {
		set |= 1 << f
	}
	return set
}

// A line holds the raw value of each field. It keeps its first error, after
// which its accessors return anything.
type line struct {
	present fieldSet
	values  [numFields][]byte
	err     error
	// followers holds the keys that came after each field, and after the start of a line.
	followers [numFields + 1][8]key
}

func (l *line) failf(format string, args ...any) {
	if l.err == nil {
		l.err = fmt.Errorf(format, args...)
	}
}

func (l *line) has(f field) bool { return l.present>>f&1 != 0 }

func skipSpace(text []byte, i int) int {
	for i < len(text) && (text[i] == ' ' || text[i] == '\t' || text[i] == '\r') {
		i++
	}
	return i
}

// endOfValue returns where the value at i ends, or -1.
func endOfValue(text []byte, i int) int {
	for depth, quoted := 0, false; i < len(text); i++ {
		switch c := text[i]; {
		case quoted && c == '\\':
			i++
		case c == '"':
			if quoted = !quoted; !quoted && depth == 0 {
				return i + 1
			}
		case quoted || c > ',' && c < '[':
		case c == '[' || c == '{':
			depth++
		case depth > 0 && (c == ']' || c == '}'):
			if depth--; depth == 0 {
				return i + 1
			}
		case depth == 0 && (c == ',' || c == '}' || c == ']' || c <= ' '):
			return i
		}
	}
	return -1
}

func (l *line) scan(text []byte) {
	l.present, l.err = 0, nil
	i, last := skipSpace(text, 0), numFields
	for separator := byte('{'); i < len(text) && text[i] == separator; separator = ',' {
		if f, end := l.scanExpected(text, i, last); end > i {
			if last, i = f, end; text[i] == '}' && skipSpace(text, i+1) == len(text) {
				return
			}
			continue
		}
		start := skipSpace(text, i+1) + 1
		if start >= len(text) || text[start-1] != '"' {
			break
		}
		end := start
		for end < len(text) && text[end] != '"' {
			end++
		}
		colon := skipSpace(text, min(end+1, len(text)))
		if end == start || colon == len(text) || text[colon] != ':' {
			break
		}
		valueStart := skipSpace(text, colon+1)
		valueEnd := endOfValue(text, valueStart)
		if valueEnd <= valueStart {
			break
		}
		f := l.set(text[start:end], text[valueStart:valueEnd])
		l.expect(last, f, text[i+1:valueStart])
		last = f
		if i = skipSpace(text, valueEnd); i < len(text) && text[i] == '}' && skipSpace(text, i+1) == len(text) {
			return
		}
	}
	l.err = fmt.Errorf("this is not one JSON object with fields (near column %d)", i+1)
}

// A key is how a field's name was last written, up to its value.
type key struct {
	text, mask [2]uint64
	length     int
	field      field
}

// expect remembers the keys that have followed a field. Most lines repeat a few orders of fields.
func (l *line) expect(after, next field, text []byte) {
	if len(text) > 16 || next == numFields {
		return
	}
	var padded [16]byte
	copy(padded[:], text)
	keys := &l.followers[after]
	copy(keys[1:], keys[:])
	keys[0] = key{field: next, length: len(text)}
	for i := range 2 {
		keys[0].text[i], keys[0].mask[i] = binary.LittleEndian.Uint64(padded[8*i:]), 1<<(8*min(max(len(text)-8*i, 0), 8))-1
	}
}

// scanExpected takes remembered keys with simple values, from the separator at i. It returns the last, and where that ends.
func (l *line) scanExpected(text []byte, i int, last field) (field, int) {
	for i+17 <= cap(text) {
		next := (*[16]byte)(text[i+1 : i+17])
		low, high := binary.LittleEndian.Uint64(next[:]), binary.LittleEndian.Uint64(next[8:])
		keys, k := &l.followers[last], 0
		for k < len(keys) && (low&keys[k].mask[0]^keys[k].text[0])|(high&keys[k].mask[1]^keys[k].text[1]) != 0 {
			k++
		}
		if k == len(keys) || keys[k].length == 0 {
			break
		}
		f, start := keys[k].field, i+1+keys[k].length
		end := start
		if end < len(text) && text[end] == '"' {
			if end = endOfPlainText(text, end+1) + 1; end >= len(text) || text[end-1] != '"' {
				break
			}
		} else {
			for end < len(text) && text[end]-'0' <= 9 {
				end++
			}
		}
		if end == start || end >= len(text) || text[end] != ',' && text[end] != '}' || l.has(f) {
			break
		}
		l.present, l.values[f] = l.present|1<<(f&63), text[start:end]
		if last, i = f, end; text[end] == '}' {
			break
		}
	}
	return last, i
}

// endOfPlainText returns where the next quote or backslash is, looking at eight bytes at once. That may be past the end.
func endOfPlainText(text []byte, i int) int {
	const ones = 0x0101010101010101
	for ; i < len(text) && i+8 <= cap(text); i += 8 {
		word := binary.LittleEndian.Uint64(text[i : i+8])
		quotes, slashes := word^('"'*ones), word^('\\'*ones)
		if found := ((quotes-ones)&^quotes | (slashes-ones)&^slashes) & (ones << 7); found != 0 {
			return i + bits.TrailingZeros64(found)/8
		}
	}
	return len(text)
}

// set returns the field, or numFields if there is no such.
func (l *line) set(name, value []byte) field {
	for _, f := range fieldsByHash[hashName(name)] {
		if string(name) == fieldNames[f] || bytes.EqualFold(name, []byte(fieldNames[f])) {
			if l.has(f) {
				l.failf("the field %q is given twice", name)
			}
			if string(value) != "null" {
				l.present, l.values[f] = l.present|1<<f, value
			}
			return f
		}
	}
	l.failf("unknown field %.40q", name)
	return numFields
}

// allow refuses the fields outside a set, and demands those in another.
func (l *line) allow(what string, allowed, required fieldSet) {
	if extra := l.present &^ allowed &^ required; extra != 0 {
		l.failf("the field %q does not apply to %s", fieldNames[bits.TrailingZeros64(uint64(extra))], what)
	}
	if missing := required &^ l.present; missing != 0 {
		l.failf("%s needs the field %q", what, fieldNames[bits.TrailingZeros64(uint64(missing))])
	}
}

func (l *line) bad(f field, want string) {
	l.failf("%q must be %s, not %.40s", fieldNames[f], want, l.values[f])
}

// quoted returns the contents of a string, which are valid until the next line.
func (l *line) quoted(f field) []byte {
	value := l.values[f]
	if !l.has(f) {
		return nil
	}
	if value[0] == '"' && bytes.IndexByte(value, '\\') < 0 {
		return value[1 : len(value)-1]
	}
	var text string
	if json.Unmarshal(value, &text) != nil {
		l.bad(f, "a string")
	}
	return []byte(text)
}

func (l *line) text(f field) string { return string(l.quoted(f)) }

// word returns a string in lower case.
func (l *line) word(f field) []byte {
	word := l.quoted(f)
	for _, c := range word {
		if c-'A' < 26 {
			return bytes.ToLower(word)
		}
	}
	return word
}

func (l *line) boolean(f field) bool {
	value := l.values[f]
	if l.has(f) && !bytes.EqualFold(value, []byte("true")) && !bytes.EqualFold(value, []byte("false")) {
		l.bad(f, "true or false")
	}
	return l.has(f) && len(value) == len("true")
}

// parseNumber reads a decimal number, or a string in hex. Without "0x", digits
// that could be decimal too are refused unless the field is always hex.
func parseNumber(value []byte, alwaysHex bool) (uint64, bool) {
	if len(value) < 2 || value[0] != '"' {
		n := uint64(0)
		for _, c := range value {
			if c-'0' > 9 {
				return 0, false
			}
			n = n*10 + uint64(c-'0')
		}
		if len(value) < 20 {
			return n, len(value) > 0
		}
		n, err := strconv.ParseUint(string(value), 10, 64)
		return n, err == nil
	}
	digits := value[1 : len(value)-1]
	if len(digits) > 2 && digits[0] == '0' && digits[1]|0x20 == 'x' {
		digits = digits[2:]
	} else if _, isDecimal := parseNumber(digits, false); isDecimal && len(digits) > 1 && !alwaysHex {
		return 0, false
	}
	for len(digits) > 16 && digits[0] == '0' {
		digits = digits[1:]
	}
	var n, all uint64
	for _, c := range digits {
		digit := uint64(hexDigits[c])
		n, all = n<<4|digit, all|digit
	}
	return n, all < 16 && len(digits) > 0 && len(digits) <= 16
}

// hexDigits gives the value of each digit, and 16 for any other byte.
var hexDigits = func() (table [256]uint8) {
	for c := range table {
		table[c] = uint8(min(uint(strings.IndexByte("0123456789abcdef", byte(c))), uint(strings.IndexByte("0123456789ABCDEF", byte(c))), 16))
	}
	return table
}()

const aNumber = `a whole number or a string like "0x1f"`

// number returns a field within bounds, or fallback if it is absent.
func (l *line) number(f field, fallback, least, most uint64) uint64 {
	if !l.has(f) {
		return fallback
	}
	return l.presentNumber(f, least, most)
}

func (l *line) presentNumber(f field, least, most uint64) uint64 {
	n, ok := parseNumber(l.values[f], f == fieldMask)
	if !ok {
		l.bad(f, aNumber)
	} else if n < least || n > most {
		l.bad(f, fmt.Sprintf("from %d to %d", least, most))
	}
	return min(max(n, least), most)
}

const maxStride = 1 << 48

func (l *line) stride(f field) int64 {
	if !l.has(f) {
		return 0
	}
	value, sign := l.values[f], int64(1)
	if value[0] == '-' || bytes.HasPrefix(value, []byte(`"-`)) {
		value, sign = bytes.Replace(value, []byte("-"), nil, 1), -1
	}
	n, ok := parseNumber(value, false)
	if !ok || n > maxStride {
		l.bad(f, aNumber+" of at most 48 bits")
	}
	return sign * int64(n)
}

// addresses reads a list with one address for each lane of a mask.
func (l *line) addresses(f field, mask Mask, list *[MaxLanes]uint64) {
	value := l.values[f]
	if value[0] != '[' || value[len(value)-1] != ']' {
		l.bad(f, "a list")
		return
	}
	if count := bytes.Count(value, []byte(",")) + 1; count != mask.Count() {
		l.failf("%q needs one address for each of the %d active lanes, but has %d", fieldNames[f], mask.Count(), count)
		return
	}
	rest := value[1 : len(value)-1]
	for lane := range mask.Lanes() {
		var item []byte
		var ok bool
		item, rest, _ = bytes.Cut(rest, []byte(","))
		if list[lane], ok = parseNumber(bytes.TrimSpace(item), false); !ok {
			l.failf("each of %q must be %s, not %.40q", fieldNames[f], aNumber, item)
		}
	}
}
