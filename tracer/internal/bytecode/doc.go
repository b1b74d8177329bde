// Package bytecode defines the program representation that engines execute and frontends produce.
//
// A function is flat code over registers, each of which holds one scalar for every lane of a wave. The
// opcode table (opcode.go) gives the operands and effects of each opcode to liveness, taint tracking,
// trace recording and the tests for synchronization. The order of the code decides where lanes reconverge:
// every jump goes forward, except an OpLatch.
package bytecode
