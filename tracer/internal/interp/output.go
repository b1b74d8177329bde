package interp

import (
	"bytes"
	"io"

	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/deviceio"
	"github.com/wavesan/wavesan/tracer/internal/fault"
	"github.com/wavesan/wavesan/tracer/internal/memory"
	"github.com/wavesan/wavesan/tracer/internal/simd"
)

// maxText bounds a string that the device prints.
const maxText = 1 << 16

// getBytes returns the bytes at an address, of which there must be at least size.
func (c *builtinCall) getBytes(addr, size uint64) []byte {
	o := c.findObject(addr)
	if o == nil || o.IsFreed || !o.Contains(addr, size) {
		c.abortOnBadPointer(c.op, "load", 1<<c.lane, addr)
	}
	if o.Kind == memory.Private {
		o.Spill(c.interpreter.Current.RowShift)
	}
	start := uint64(c.lane) * o.LaneStride
	end := min(o.Size, addr-o.Base+max(size, maxText))
	o.Materialize(addr-o.Base, end-(addr-o.Base))
	return o.Data[start+addr-o.Base : min(start+end, uint64(len(o.Data)))]
}

func (c *builtinCall) readString(addr uint64) string {
	text, _, _ := bytes.Cut(c.getBytes(addr, 1), []byte{0})
	return string(text)
}

// readPackedArguments reads arguments from memory, each at its natural alignment up to the op's AlignmentMask.
func (c *builtinCall) readPackedArguments(addr uint64) deviceio.ArgumentList {
	offset := uint64(0)
	return func(size uint64) uint64 {
		offset = deviceio.SkipArgument(offset, size, c.op.AlignmentMask)
		value := memory.ReadScalar(c.getBytes(addr+offset-size, size), size)
		c.checkInitialized(addr+offset-size, size)
		return value
	}
}

// checkInitialized reports an argument of printf at addr that is uninitialized.
func (c *builtinCall) checkInitialized(addr, size uint64) {
	p := memory.Access{Object: c.findObject(addr), Lanes: 1 << c.lane, Addr: addr}
	c.reportTaint(c.op, c.getLoadTaint(c.op, &p, size), fault.UseAsOutput)
}

// readVariadicArguments reads the call's own arguments, from the one at an index.
func (c *builtinCall) readVariadicArguments(index int) deviceio.ArgumentList {
	return func(uint64) uint64 {
		if index++; index > len(c.op.Args) {
			c.trap(c.op, "The format of printf asks for more arguments than it was given.")
		}
		return c.getArg(index - 1)
	}
}

func (c *builtinCall) getRecord() *deviceio.Record {
	r := c.interpreter.records.Find(c.getArg(0))
	if r == nil {
		c.abortOnBadPointer(c.op, "output", 1<<c.lane, c.getArg(0))
	}
	return r
}

func (c *builtinCall) readBytes(addr, size uint64) []byte {
	if size == 0 {
		return nil
	}
	return c.getBytes(addr, size)[:size]
}

func (c *builtinCall) printf(format uint64, next deviceio.ArgumentList) uint64 {
	output, err := deviceio.FormatPrintf(c.readString(format), next, c.readString)
	if err != nil {
		c.abortUnsupported(c.op, err.Error())
	}
	if _, err := io.WriteString(c.interpreter.Stdout, output); err != nil {
		return ^uint64(0)
	}
	return uint64(len(output))
}

// newOutputBuiltin returns a builtin that adds an item to the Fortran record in its first argument.
func newOutputBuiltin(add func(*builtinCall, *deviceio.Record)) func(w *Wave, o *bytecode.Op, d *simd.Register) {
	return newPerLaneBuiltin(func(c *builtinCall) uint64 {
		add(c, c.getRecord())
		return 1
	})
}

func (c *builtinCall) endRecord() uint64 {
	c.getRecord()
	_, err := io.WriteString(c.interpreter.Stdout, c.interpreter.records.End(c.getArg(0)))
	return simd.Bit(err != nil)
}
