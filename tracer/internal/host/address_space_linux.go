package host

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/wavesan/wavesan/tracer/internal/interp"
	"github.com/wavesan/wavesan/tracer/internal/memory"
)

// processMemory is the address space of the process that made the latest request.
type processMemory struct {
	pid int
	// The stub protects pages of the arena, so they are accessed through its alias.
	arena, alias, arenaSize uint64
	// refusal is set once the system has denied access to the process.
	refusal atomic.Pointer[interp.AbortError]
}

func (p *processMemory) SetAlias(addr, alias, size uint64) {
	p.arena, p.alias, p.arenaSize = addr, alias, size
}

func (p *processMemory) getVector(addr uint64, size int) unix.RemoteIovec {
	if addr-p.arena < p.arenaSize {
		addr += p.alias - p.arena
	}
	return unix.RemoteIovec{Base: uintptr(addr), Len: size}
}

// classifyError returns an abort if err says that the process may not be accessed at all, and otherwise invalid.
func (p *processMemory) classifyError(err, invalid error) error {
	if errors.Is(err, unix.ESRCH) { // a timeout or a signal has killed it, which says nothing about the address
		return &interp.AbortError{Reason: errHostEnded.Error()}
	}
	if !errors.Is(err, unix.EPERM) && !errors.Is(err, unix.ENOSYS) && !errors.Is(err, unix.EACCES) {
		return invalid
	}
	p.refusal.Store(&interp.AbortError{Reason: "this system does not let wavesan access the program's memory (process_vm_readv: " + err.Error() +
		"); it needs the permission to ptrace its own child, and the program must stay dumpable"})
	return p.refusal.Load()
}

func (p *processMemory) transfer(addr uint64, data []byte, systemCall func(int, []unix.Iovec, []unix.RemoteIovec, uint) (int, error)) error {
	for done := 0; done < len(data); {
		local := unix.Iovec{Base: &data[done]}
		local.SetLen(len(data) - done)
		n, err := systemCall(p.pid, []unix.Iovec{local}, []unix.RemoteIovec{p.getVector(addr+uint64(done), len(data)-done)}, 0)
		if err != nil || n == 0 {
			return p.classifyError(err, fmt.Errorf("the host memory %d bytes into it is not valid", done))
		}
		done += n
	}
	return nil
}

// Read copies from the process.
func (p *processMemory) Read(addr uint64, into []byte) error {
	return p.transfer(addr, into, unix.ProcessVMReadv)
}

func (p *processMemory) ReadEach(addrs []uint64, into []byte) error {
	remote, size := make([]unix.RemoteIovec, len(addrs)), len(into)/len(addrs)
	for i, addr := range addrs {
		remote[i] = p.getVector(addr, size)
	}
	local := unix.Iovec{Base: unsafe.SliceData(into)}
	local.SetLen(len(into))
	if n, err := unix.ProcessVMReadv(p.pid, []unix.Iovec{local}, remote, 0); err != nil || n != len(into) {
		return p.classifyError(err, errors.New("has map arrays that are not in valid memory"))
	}
	return nil
}

// Write succeeds on read-only memory that already equals from, such as a constant that is mapped tofrom.
func (p *processMemory) Write(addr uint64, from []byte) error {
	err := p.transfer(addr, from, unix.ProcessVMWritev)
	if err != nil {
		if current := make([]byte, len(from)); p.Read(addr, current) == nil && string(current) == string(from) {
			return nil
		}
	}
	return err
}

func (p *processMemory) WriteAll(writes []memory.HostWrite) error {
	const maxVectors = 1024
	for batch := range slices.Chunk(writes, maxVectors) {
		local, remote, total := make([]unix.Iovec, len(batch)), make([]unix.RemoteIovec, len(batch)), 0
		for i, w := range batch {
			local[i].Base, remote[i], total = &w.Data[0], p.getVector(w.Addr, len(w.Data)), total+len(w.Data)
			local[i].SetLen(len(w.Data))
		}
		if n, err := unix.ProcessVMWritev(p.pid, local, remote, 0); err != nil || n != total {
			return p.classifyError(err, errors.New("has a kernel that writes to host memory which is read-only"))
		}
	}
	return nil
}

// HasOneThread reports whether the process has no thread but the one that waits for the reply.
func (p *processMemory) HasOneThread() bool {
	threads, _ := os.ReadDir(fmt.Sprintf("/proc/%d/task", p.pid)) // if unknown, it may have several
	return len(threads) == 1
}

func (p *processMemory) FindRegion(addr uint64) (start, size uint64, ok bool) {
	table, _ := os.ReadFile(fmt.Sprintf("/proc/%d/maps", p.pid)) // a process that has exited has no memory
	var end uint64
	for line := range strings.Lines(string(table)) {
		var low, high uint64
		var access string
		if _, err := fmt.Sscanf(line, "%x-%x %s", &low, &high, &access); err != nil || access[0] != 'r' {
			continue
		}
		if low != end && addr < end && addr >= start {
			break
		}
		if low != end {
			start = low
		}
		end = high
	}
	return start, end - start, start <= addr && addr < end
}
