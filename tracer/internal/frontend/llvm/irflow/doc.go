// Package irflow analyzes the control flow and data flow of one function of LLVM IR.
package irflow
