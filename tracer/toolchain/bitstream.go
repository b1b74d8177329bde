package toolchain

// Reading the producer and the target triple of a bitcode file, which clang must be told before it can read the file.
//
// Source: the LLVM Bitcode File Format. Both are among the first records of their blocks.
// Limit: abbreviations from a BLOCKINFO block are not read; these two blocks have none.

import "bytes"

const (
	bitcodeMagic = "BC\xc0\xde"

	identificationBlock, producerRecord = 13, 1
	moduleBlock, tripleRecord           = 8, 2

	char6Alphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._"
)

// The abbreviation IDs that every block has.
const (
	endBlock = iota
	enterSubblock
	defineAbbreviation
	unabbreviatedRecord
)

// The encodings of an operand of an abbreviation.
const (
	literalEncoding = iota
	fixedEncoding
	variableEncoding
	arrayEncoding
	char6Encoding
)

// An operandFormat has a value that is the operand itself, or its width in bits.
type operandFormat struct{ encoding, value uint64 }

// A bitReader reads zeros after the end of data.
type bitReader struct {
	data     []byte
	position uint64
}

func (r *bitReader) isAtEnd() bool { return r.position/8 >= uint64(len(r.data)) }

func (r *bitReader) readFixed(width uint64) (value uint64) {
	for bit := uint64(0); bit < min(width, 64) && !r.isAtEnd(); bit, r.position = bit+1, r.position+1 {
		value |= uint64(r.data[r.position/8]>>(r.position%8)&1) << bit
	}
	return value
}

func (r *bitReader) readVariable(width uint64) (value uint64) {
	for shift, continues := uint64(0), width > 0; continues; shift += width - 1 {
		value |= r.readFixed(width-1) << shift
		continues = r.readFixed(1) == 1
	}
	return value
}

// readBlockHeader reads what follows enterSubblock. end is the position after the block.
func (r *bitReader) readBlockHeader() (id, idWidth, end uint64) {
	id, idWidth = r.readVariable(8), r.readVariable(4)
	r.position = (r.position + 31) &^ 31
	wordCount := r.readFixed(32)
	return id, idWidth, r.position + 32*wordCount
}

func (r *bitReader) readAbbreviation() (formats []operandFormat) {
	for count := r.readVariable(5); count > 0 && !r.isAtEnd(); count-- {
		var format operandFormat
		if r.readFixed(1) == 1 {
			format.value = r.readVariable(8)
		} else if format.encoding = r.readFixed(3); format.encoding == fixedEncoding || format.encoding == variableEncoding {
			format.value = r.readVariable(5)
		}
		formats = append(formats, format)
	}
	return formats
}

// maxOperandCount bounds an array, whose elements may take no bits.
const maxOperandCount = 1 << 16

// readRecord returns the code of a record, followed by its operands.
func (r *bitReader) readRecord(formats []operandFormat) (values []uint64) {
	for i, format := range formats {
		if format.encoding != arrayEncoding || i+1 == len(formats) {
			values = append(values, r.readScalar(format))
			continue
		}
		for range min(r.readVariable(6), maxOperandCount) {
			values = append(values, r.readScalar(formats[i+1]))
		}
		break
	}
	return values
}

func (r *bitReader) readScalar(format operandFormat) uint64 {
	switch format.encoding {
	case fixedEncoding:
		return r.readFixed(format.value)
	case variableEncoding:
		return r.readVariable(format.value)
	case char6Encoding:
		return uint64(char6Alphabet[r.readFixed(6)])
	}
	return format.value
}

// findString returns the operands, as characters, of the first record with code in the current block, or "".
func (r *bitReader) findString(idWidth, code uint64) string {
	variable := operandFormat{variableEncoding, 6}
	abbreviations := [][]operandFormat{unabbreviatedRecord: {variable, {encoding: arrayEncoding}, variable}}
	for {
		switch id := r.readFixed(idWidth); {
		case id == endBlock || id >= uint64(len(abbreviations)):
			return ""
		case id == enterSubblock:
			_, _, r.position = r.readBlockHeader()
		case id == defineAbbreviation:
			abbreviations = append(abbreviations, r.readAbbreviation())
		default:
			if record := r.readRecord(abbreviations[id]); len(record) > 0 && record[0] == code {
				var text []byte
				for _, character := range record[1:] {
					text = append(text, byte(character))
				}
				return string(text)
			}
		}
	}
}

// IsBitcode reports whether data is the content of a bitcode file.
func IsBitcode(data []byte) bool { return bytes.HasPrefix(data, []byte(bitcodeMagic)) }

// readBitcodeHeader returns strings such as "LLVM23.1.0" and "amdgcn-amd-amdhsa", or empty ones if data is malformed.
func readBitcodeHeader(data []byte) (producer, triple string) {
	r := &bitReader{data, 8 * uint64(len(bitcodeMagic))}
	for r.readFixed(2) == enterSubblock {
		id, idWidth, end := r.readBlockHeader()
		switch id {
		case identificationBlock:
			producer = r.findString(idWidth, producerRecord)
		case moduleBlock:
			return producer, r.findString(idWidth, tripleRecord)
		}
		r.position = end
	}
	return producer, ""
}
