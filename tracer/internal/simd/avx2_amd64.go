package simd

import (
	"unsafe"

	"golang.org/x/sys/cpu"
)

// HasAVX2 says that the functions below may be called.
var HasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasFMA

// vectorOps holds the SIMD implementations, by name and padding bits.
var vectorOps = map[vectorOpKey]LaneOp{
	{"add", 32}: addWords, {"add", 0}: addLongs, {"sub", 32}: subtractWords, {"sub", 0}: subtractLongs,
	{"mul", 32}: multiplyWords, {"mul", 0}: multiplyLongs, {"zext", 32}: zeroExtendWords,
	{"and", 32}: andLongs, {"and", 0}: andLongs, {"or", 32}: orLongs, {"or", 0}: orLongs, {"xor", 32}: xorLongs, {"xor", 0}: xorLongs,
	{"shl", 32}: shiftWordsLeft, {"lshr", 32}: shiftWordsRight, {"ashr", 32}: shiftWordsRightSigned, {"shl", 0}: shiftLongsLeft, {"lshr", 0}: shiftLongsRight,
	{"smin", 32}: leastLongs, {"smin", 0}: leastLongs, {"smax", 32}: greatestLongs, {"smax", 0}: greatestLongs,
	{"fadd", 32}: addFloats, {"fsub", 32}: subtractFloats, {"fmul", 32}: multiplyFloats, {"fdiv", 32}: divideFloats,
	{"fma", 32}: fuseFloats, {"fmuladd", 32}: fuseFloats, {"sqrt", 32}: rootFloats,
	{"fadd", 0}: addDoubles, {"fsub", 0}: subtractDoubles, {"fmul", 0}: multiplyDoubles, {"fdiv", 0}: divideDoubles,
	{"fma", 0}: fuseDoubles, {"fmuladd", 0}: fuseDoubles, {"sqrt", 0}: rootDoubles,
	{"fneg", 32}: negateFloats, {"fneg", 0}: negateDoubles, {"fabs", 32}: absoluteFloats, {"fabs", 0}: absoluteDoubles,
	{"abs", 32}: absoluteWords, {"floor", 32}: floorFloats, {"floor", 0}: floorDoubles, {"ceil", 32}: ceilFloats,
	{"ceil", 0}: ceilDoubles, {"minnum", 32}: leastFloats, {"minnum", 0}: leastDoubles, {"maxnum", 32}: greatestFloats,
	{"maxnum", 0}: greatestDoubles, {"umin", 32}: leastUnsigned, {"umax", 32}: greatestUnsigned, {"sdiv", 32}: divideWords,
	{"srem", 32}: remainderWords, {"udiv", 32}: divideUnsigned, {"urem", 32}: remainderUnsigned,
}

// vectorClampedShifts holds the shifts of PTX.
var vectorClampedShifts = map[vectorOpKey]LaneOp{
	{"shl", 32}: shiftWordsLeftClamped, {"lshr", 32}: shiftWordsRightClamped, {"ashr", 32}: shiftWordsRightSignedClamped,
	{"shl", 0}: shiftLongsLeftClamped, {"lshr", 0}: shiftLongsRightClamped,
}

var vectorConversions = map[conversionKey]LaneOp{
	{"sitofp", 32, 32}: wordsToFloats, {"sitofp", 32, 0}: wordsToDoubles, {"uitofp", 32, 0}: unsignedToDoubles,
	{"uitofp", 32, 32}: unsignedToFloats, {"fpext", 32, 0}: floatsToDoubles, {"fptrunc", 0, 32}: doublesToFloats,
	{"fptosi", 32, 32}: floatsToWords, {"fptosi", 0, 32}: doublesToWords,
}

var vectorRelations = map[uint8]LaneOp{FloatFormat: relateFloats, DoubleFormat: relateDoubles}

func addWords(d, a, b, c *Vector, first, end int)
func addLongs(d, a, b, c *Vector, first, end int)
func subtractWords(d, a, b, c *Vector, first, end int)
func subtractLongs(d, a, b, c *Vector, first, end int)
func multiplyWords(d, a, b, c *Vector, first, end int)
func multiplyLongs(d, a, b, c *Vector, first, end int)
func andLongs(d, a, b, c *Vector, first, end int)
func orLongs(d, a, b, c *Vector, first, end int)
func xorLongs(d, a, b, c *Vector, first, end int)
func shiftWordsLeft(d, a, b, c *Vector, first, end int)
func shiftWordsRight(d, a, b, c *Vector, first, end int)
func shiftWordsRightSigned(d, a, b, c *Vector, first, end int)
func shiftLongsLeft(d, a, b, c *Vector, first, end int)
func shiftLongsRight(d, a, b, c *Vector, first, end int)
func shiftWordsLeftClamped(d, a, b, c *Vector, first, end int)
func shiftWordsRightClamped(d, a, b, c *Vector, first, end int)
func shiftWordsRightSignedClamped(d, a, b, c *Vector, first, end int)
func shiftLongsLeftClamped(d, a, b, c *Vector, first, end int)
func shiftLongsRightClamped(d, a, b, c *Vector, first, end int)
func leastLongs(d, a, b, c *Vector, first, end int)
func greatestLongs(d, a, b, c *Vector, first, end int)
func zeroExtendWords(d, a, b, c *Vector, first, end int)
func addFloats(d, a, b, c *Vector, first, end int)
func subtractFloats(d, a, b, c *Vector, first, end int)
func multiplyFloats(d, a, b, c *Vector, first, end int)
func divideFloats(d, a, b, c *Vector, first, end int)
func fuseFloats(d, a, b, c *Vector, first, end int)
func rootFloats(d, a, b, c *Vector, first, end int)
func wordsToFloats(d, a, b, c *Vector, first, end int)
func addDoubles(d, a, b, c *Vector, first, end int)
func subtractDoubles(d, a, b, c *Vector, first, end int)
func multiplyDoubles(d, a, b, c *Vector, first, end int)
func divideDoubles(d, a, b, c *Vector, first, end int)
func fuseDoubles(d, a, b, c *Vector, first, end int)
func rootDoubles(d, a, b, c *Vector, first, end int)
func negateFloats(d, a, b, c *Vector, first, end int)
func negateDoubles(d, a, b, c *Vector, first, end int)
func absoluteFloats(d, a, b, c *Vector, first, end int)
func absoluteDoubles(d, a, b, c *Vector, first, end int)
func absoluteWords(d, a, b, c *Vector, first, end int)
func floorFloats(d, a, b, c *Vector, first, end int)
func floorDoubles(d, a, b, c *Vector, first, end int)
func ceilFloats(d, a, b, c *Vector, first, end int)
func ceilDoubles(d, a, b, c *Vector, first, end int)
func leastFloats(d, a, b, c *Vector, first, end int)
func leastDoubles(d, a, b, c *Vector, first, end int)
func greatestFloats(d, a, b, c *Vector, first, end int)
func greatestDoubles(d, a, b, c *Vector, first, end int)
func leastUnsigned(d, a, b, c *Vector, first, end int)
func greatestUnsigned(d, a, b, c *Vector, first, end int)
func divideWords(d, a, b, c *Vector, first, end int)
func remainderWords(d, a, b, c *Vector, first, end int)
func divideUnsigned(d, a, b, c *Vector, first, end int)
func remainderUnsigned(d, a, b, c *Vector, first, end int)
func wordsToDoubles(d, a, b, c *Vector, first, end int)
func unsignedToDoubles(d, a, b, c *Vector, first, end int)
func unsignedToFloats(d, a, b, c *Vector, first, end int)
func floatsToDoubles(d, a, b, c *Vector, first, end int)
func doublesToFloats(d, a, b, c *Vector, first, end int)
func floatsToWords(d, a, b, c *Vector, first, end int)
func doublesToWords(d, a, b, c *Vector, first, end int)
func relateFloats(d, a, b, c *Vector, first, end int)
func relateDoubles(d, a, b, c *Vector, first, end int)

//go:noescape
func addShiftedAVX2(d, a, b *Vector, first, end int, shift uint64, offset int64)

//go:noescape
func fillAVX2(d *uint64, count int, start, step uint64)

//go:noescape
func WidenRowsAVX2(d *uint64, from unsafe.Pointer, width, rows int, step int64)

//go:noescape
func SpreadRowsAVX2(d *uint64, from unsafe.Pointer, width, rows int, step int64)

//go:noescape
func narrowAVX2(to unsafe.Pointer, values *uint64, count int) (changed bool)

//go:noescape
func equalAVX2(a, b *Vector, first, end int, flip uint64) uint64

//go:noescape
func lessAVX2(a, b *Vector, first, end int, flip uint64) uint64

//go:noescape
func blendAVX2(d, a, b *Vector, mask uint64, first, end int)

//go:noescape
func offsetAVX2(d, from *uint64, count int, offset int64) (low, high int64)

//go:noescape
func signAfterShiftAVX2(counts, values *Vector, first, end int, flip uint64) uint64
