// Package llvm lowers LLVM IR for AMDGPU and NVPTX to bytecode.
package llvm
