package toolchain

// The format of unitSection. The linker concatenates the sections of all object files, so each
// record is a 64-bit little-endian length followed by that many bytes of compressed JSON.

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/klauspost/compress/snappy"
	"github.com/klauspost/compress/zstd"
)

const recordHeaderSize = 8

// zstdMagic cannot start a Snappy block, where it would mean a copy before any literal.
const zstdMagic = "\x28\xb5\x2f\xfd"

// encodeUnits returns one record.
func encodeUnits(units []Unit) []byte {
	encoded, _ := json.Marshal(units)                                                                           // the type is plain data
	encoder, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1)) // the options are valid
	compressed := encoder.EncodeAll(encoded, nil)
	return append(binary.LittleEndian.AppendUint64(nil, uint64(len(compressed))), compressed...)
}

// decodeUnits returns the units of all the records in section.
func decodeUnits(section []byte) (all []Unit, err error) {
	for len(section) > 0 {
		if len(section) < recordHeaderSize || binary.LittleEndian.Uint64(section) > uint64(len(section)-recordHeaderSize) {
			return nil, errors.New("its device code is cut off")
		}
		end := recordHeaderSize + binary.LittleEndian.Uint64(section)
		encoded, err := decompressRecord(section[recordHeaderSize:end])
		var units []Unit
		if err == nil {
			err = json.Unmarshal(encoded, &units)
		}
		if err != nil {
			return nil, fmt.Errorf("its device code is damaged: %w", err)
		}
		all, section = append(all, units...), section[end:]
	}
	return all, nil
}

// decompressRecord also accepts Snappy, which object files from earlier versions contain.
func decompressRecord(compressed []byte) ([]byte, error) {
	if !bytes.HasPrefix(compressed, []byte(zstdMagic)) {
		return snappy.Decode(nil, compressed)
	}
	decoder, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1)) // the option is valid
	defer decoder.Close()
	return decoder.DecodeAll(compressed, nil)
}
