package services

import (
	"io"
	"testing"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/memory"
)

// FuzzRPCServer sends arbitrary packets from one lane. The server must return each packet, or else an error.
func FuzzRPCServer(f *testing.F) {
	newPacket := func(size uint64, text string) []byte {
		return append(littleEndian.AppendUint64(nil, size), (text + string(make([]byte, slotBytes)))[:slotBytes-8]...)
	}
	for opcode := range uint8(len(opcodeNames) + 1) {
		f.Add(opcode, append(newPacket(12, "%*d %s %.2f"), newPacket(24, "\x02\x00\x00\x00argument")...))
	}
	f.Fuzz(func(t *testing.T, opcode uint8, packets []byte) {
		target := trace.Chip{WaveSize: 1}
		client := &bytecode.Global{Symbol: bytecode.RPCClientSymbol, Layout: &bytecode.Layout{}}
		for _, field := range clientFields {
			client.Layout.Members, client.Size = append(client.Layout.Members, bytecode.Member{Offset: field.Offset, Size: field.Size}), field.Offset+field.Size
		}
		deviceMemory := &memory.Memory{OnObject: func(trace.Object) {}}
		deviceMemory.LoadGlobals([]*bytecode.Global{client}, &target)
		deviceMemory.TotalBytes = memory.MaxMemory - 1<<20 // bounds what a request can allocate
		launch := Launch{host: NewHost(deviceMemory, nil, &target, false)}
		if !launch.host.connectClient(client) {
			t.Fatal("the client's layout is rejected")
		}
		server := launch.host.rpc
		littleEndian.PutUint64(server.headers.Data[maskOffset:], 1)
		littleEndian.PutUint32(server.headers.Data[opcodeOffset:], libcOpcodeBase+uint32(opcode))
		for len(packets) > 0 {
			packets = packets[copy(server.packets.Data[:slotBytes], packets):]
			server.outbox.Data[0] ^= 1
			hasServed, err := launch.Serve(&Context{Sites: &trace.Sites{}, Stdout: io.Discard, IsAlternate: true})
			if err != nil {
				return
			}
			if !hasServed || server.inbox.Data[0] != server.outbox.Data[0] {
				t.Fatalf("the server keeps the packet of opcode %d", opcode)
			}
		}
	})
}
