// Package compression configures Zstandard for recordings that one process writes once and reads repeatedly.
// It is not part of the API.
package compression

import (
	"io"

	"github.com/klauspost/compress/zstd"
)

// windowSize is small enough for the decoder's history to stay in the CPU cache.
const windowSize = 1 << 17

// NewWriter returns a compressor that favors decoding speed over size. Its output is complete after Close.
func NewWriter(output io.Writer) io.WriteCloser {
	encoder, _ := zstd.NewWriter(output, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithWindowSize(windowSize), // only an invalid option is an error
		zstd.WithNoEntropyCompression(true), zstd.WithEncoderCRC(false))
	return encoder
}

// NewReader returns a decompressor. It starts no goroutine, so it does not have to be closed.
func NewReader(input io.Reader) io.Reader {
	decoder, _ := zstd.NewReader(input, zstd.WithDecoderConcurrency(1)) // only an invalid option is an error
	return decoder
}
