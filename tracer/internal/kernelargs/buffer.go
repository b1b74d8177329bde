package kernelargs

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strconv"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/wavesan/wavesan/hb/support/arena"
)

// A buffer is the contents of an array argument.
type buffer struct {
	data        []byte
	elementType scalarType
}

// String lists the elements, with a run of equal ones as "value*count".
func (b buffer) String() string {
	var words []string
	size := b.elementType.getSize()
	for data := b.data; len(data) > 0; {
		count := 1
		for count*size < len(data) && string(data[:size]) == string(data[count*size:][:size]) {
			count++
		}
		word := b.elementType.formatValue(data[:size])
		if count > 1 {
			word += "*" + strconv.Itoa(count)
		}
		words, data = append(words, word), data[count*size:]
	}
	return strings.Join(words, " ")
}

func (b buffer) initialize(initializer string) error {
	fillChunk := buffer.fillWithIndices
	switch {
	case initializer == "":
		return nil
	case initializer[0] == '@':
		return b.loadFile(initializer[1:])
	case !strings.EqualFold(initializer, "iota"):
		x, err := b.elementType.parseValue(initializer)
		if err != nil {
			return fmt.Errorf("%q is not a value of this type, iota or @file", initializer)
		}
		fillChunk = func(chunk buffer, _ int) { chunk.fillWithValue(x) }
	}
	// Page faults dominate the cost of filling, so chunks are filled in parallel.
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for start := 0; start < len(b.data); start += arena.HugePage {
		group.Go(func() error {
			fillChunk(buffer{b.data[start:min(start+arena.HugePage, len(b.data))], b.elementType}, start/b.elementType.getSize())
			return nil
		})
	}
	return group.Wait()
}

func (b buffer) fillWithValue(x uint64) {
	for filled := copy(b.data, binary.LittleEndian.AppendUint64(nil, x)[:b.elementType.getSize()]); filled < len(b.data); {
		filled += copy(b.data[filled:], b.data[:min(filled, 1<<14)]) // a source of 16 KiB stays in the cache
	}
}

// fillWithIndices sets each element to its index plus first.
func (b buffer) fillWithIndices(first int) {
	e, size, rest, i := b.elementType, b.elementType.getSize(), b.data, uint64(first)
	for ; size == 4 && e.class != 'f' && len(rest) >= 16; rest, i = rest[16:], i+4 {
		binary.LittleEndian.PutUint64(rest, (i+1)<<32|i)
		binary.LittleEndian.PutUint64(rest[8:], (i+3)<<32|(i+2))
	}
	var scratch [8]byte
	for ; len(rest) > 0; rest, i = rest[size:], i+1 {
		x := i
		if e.class == 'f' {
			x = e.encodeFloat(float64(i))
		}
		if len(rest) >= len(scratch) {
			binary.LittleEndian.PutUint64(rest, x) // the next element overwrites the excess
		} else {
			copy(rest, binary.LittleEndian.AppendUint64(scratch[:0], x))
		}
	}
}

func (b buffer) loadFile(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it was only read
	n, err := io.ReadFull(file, b.data)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("%s has %d bytes, but the array has %d", path, n, len(b.data))
	}
	if more, _ := file.Read(make([]byte, 1)); more > 0 {
		return fmt.Errorf("%s has more than the array's %d bytes", path, len(b.data))
	}
	return err
}
