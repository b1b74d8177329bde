package services

// The requests of LLVM libc's RPC protocol.
//
// Source: libc/shared/rpc_opcodes.h, and the client's side of each request.
// Limit: there are no files. Standard error goes where standard output does, as all output of the device.

import (
	"bytes"
	"fmt"
	"io"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/deviceio"
	"github.com/wavesan/wavesan/tracer/internal/memory"
)

// libcOpcodeBase is the first opcode of libc, from which opcodeNames counts.
const libcOpcodeBase = 'c' << 24

var opcodeNames = []string{
	"NOOP", "EXIT", "WRITE_TO_STDOUT", "WRITE_TO_STDERR", "WRITE_TO_STREAM", "WRITE_TO_STDOUT_NEWLINE", "READ_FROM_STREAM", "READ_FGETS",
	"OPEN_FILE", "CLOSE_FILE", "MALLOC", "FREE", "HOST_CALL", "ABORT", "FEOF", "FERROR", "CLEARERR", "FSEEK", "FTELL", "FFLUSH", "UNGETC",
	"PRINTF_TO_STDOUT", "PRINTF_TO_STDERR", "PRINTF_TO_STREAM", "PRINTF_TO_STDOUT_PACKED", "PRINTF_TO_STDERR_PACKED", "PRINTF_TO_STREAM_PACKED",
	"REMOVE", "RENAME", "SYSTEM",
}

func (r *request) getFirstStep(opcode uint32) step {
	name := ""
	if index := opcode - libcOpcodeBase; index < uint32(len(opcodeNames)) {
		name = opcodeNames[index]
	}
	switch name {
	case "NOOP":
		return func() step { return nil }
	case "MALLOC":
		return r.forEachSlot(func(slot uint64) { r.store(slot, 8, r.allocate(r.load(slot, 8))) })
	case "FREE":
		return r.forEachSlot(func(slot uint64) { r.free(r.load(slot, 8)) })
	case "FFLUSH": // nothing is buffered
		return r.forEachSlot(func(slot uint64) { r.store(slot, 8, 0) })
	case "EXIT": // the first step only tells the client that the server is listening
		return func() step {
			return r.forEachSlot(func(slot uint64) { panicTrap("The kernel called exit with status %d.", int32(r.load(slot, 4))) })
		}
	case "ABORT":
		return func() step { return r.forEachSlot(func(uint64) { panicTrap("The kernel called abort.") }) }
	case "WRITE_TO_STDOUT", "WRITE_TO_STDERR":
		return r.receiveOutput("")
	case "WRITE_TO_STDOUT_NEWLINE":
		return r.receiveOutput("\n")
	case "PRINTF_TO_STDOUT", "PRINTF_TO_STDERR":
		return r.receiveFormats(7)
	case "PRINTF_TO_STDOUT_PACKED", "PRINTF_TO_STDERR_PACKED":
		return r.receiveFormats(0)
	case "":
		panic(unsupportedError(fmt.Sprintf("the RPC opcode %#x", opcode)))
	}
	panic(unsupportedError(fmt.Sprintf("the RPC opcode %#x (LIBC_%s)", opcode, name)))
}

// forEachSlot returns a last step that calls serve with the address of each lane's slot.
func (r *request) forEachSlot(serve func(slot uint64)) step {
	return func() step {
		for lane := range r.lanes.Lanes() {
			serve(r.getSlot(lane))
		}
		return nil
	}
}

func (r *request) receiveOutput(suffix string) step {
	return r.receiveBytes(func(texts *laneBytes) step {
		for lane := range r.lanes.Lanes() {
			count, _ := io.WriteString(r.Stdout, string(texts[lane])+suffix) // the client sees an error as a short count
			r.store(r.getSlot(lane), 8, uint64(count))
		}
		return nil
	})
}

// A printfCall is one lane's call, as far as the server has received it.
type printfCall struct {
	format    string
	arguments []byte
	// alignmentMask is the greatest alignment of an argument, less 1.
	alignmentMask uint64
	// texts holds the arguments of %s by their address.
	texts map[uint64]string
}

// formatOutput returns the text of c, the size of its arguments, and the address of a string that is still missing, or 0.
func (c *printfCall) formatOutput() (output string, argumentBytes, missingAddress uint64) {
	readArgument := func(size uint64) uint64 {
		if argumentBytes = deviceio.SkipArgument(argumentBytes, size, c.alignmentMask); argumentBytes > uint64(len(c.arguments)) {
			return 0
		}
		return memory.ReadScalar(c.arguments[argumentBytes-size:], size)
	}
	output, err := deviceio.FormatPrintf(c.format, readArgument, func(address uint64) string {
		text, isReceived := c.texts[address]
		if !isReceived {
			missingAddress = address
		}
		return text
	})
	if err != nil {
		panicUnsupported("%v", err)
	}
	return output, argumentBytes, missingAddress
}

func cutAtNull(data []byte) string {
	text, _, _ := bytes.Cut(data, []byte{0})
	return string(text)
}

// receiveFormats returns the first step of a printf. Its answer tells each lane how many bytes of its va_list to send.
func (r *request) receiveFormats(alignmentMask uint64) step {
	var calls [trace.MaxLanes]printfCall
	return r.receiveBytes(func(formats *laneBytes) step {
		for lane := range r.lanes.Lanes() {
			calls[lane] = printfCall{format: cutAtNull(formats[lane]), alignmentMask: alignmentMask, texts: map[uint64]string{0: "(null)"}}
			_, argumentBytes, _ := calls[lane].formatOutput()
			r.store(r.getSlot(lane), 8, argumentBytes)
		}
		return r.receiveBytes(func(arguments *laneBytes) step {
			for lane := range r.lanes.Lanes() {
				calls[lane].arguments = arguments[lane]
			}
			return r.completePrintf(&calls)
		})
	})
}

// completePrintf asks each lane for a string that is missing. Once none is, it prints.
func (r *request) completePrintf(calls *[trace.MaxLanes]printfCall) step {
	var outputs [trace.MaxLanes]string
	var missingAddresses [trace.MaxLanes]uint64
	for lane := range r.lanes.Lanes() {
		outputs[lane], _, missingAddresses[lane] = calls[lane].formatOutput()
		r.store(r.getSlot(lane)+8, 8, missingAddresses[lane])
	}
	if missingAddresses == [trace.MaxLanes]uint64{} {
		for lane := range r.lanes.Lanes() {
			count, err := io.WriteString(r.Stdout, outputs[lane])
			if err != nil {
				count = -1
			}
			r.store(r.getSlot(lane), 8, uint64(count))
		}
		return nil
	}
	return r.receiveBytes(func(texts *laneBytes) step {
		for lane := range r.lanes.Lanes() {
			if address := missingAddresses[lane]; address != 0 {
				calls[lane].texts[address] = cutAtNull(texts[lane])
			}
		}
		return r.completePrintf(calls)
	})
}
