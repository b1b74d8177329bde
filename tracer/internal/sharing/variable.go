// Package sharing restores OpenMP's data-sharing attributes in device code.
//
// On a GPU, clang and flang give each thread its own copy of some variables that OpenMP shares: a scalar
// that is implicitly firstprivate on a target construct, and any variable of a target or teams region that
// all threads execute redundantly (SPMD mode). Such a copy is a replica. This package finds the replicas that
// are written, in unoptimized IR, and inserts a call to Marker for each. The interpreter then reports the
// accesses to all replicas of a variable at one address, and the race detector judges them as usual.
//
// Source: OpenMP 5.2, sections 5.1.1 (data-sharing attribute rules) and 17.2 (clauses on combined constructs).
// Invariant: each thread keeps the values of its own replica, so a program computes what it would on a GPU.
// Limits: a variable whose address only sequential code stores outside the stack is not followed.
package sharing

// The functions that instrumented code calls, which the interpreter supplies.
const (
	// Marker takes the address of a replica, and a Variable in JSON.
	Marker = "__wavesan_share"
	// Allocator and Deallocator replace __kmpc_alloc_shared and __kmpc_free_shared for a replica,
	// since a runtime may return a part of a larger object.
	Allocator   = "__wavesan_allocate_replica"
	Deallocator = "__wavesan_free_replica"
)

// RegionAttribute is the function attribute that identifies the body of a construct, and these are its values.
const (
	RegionAttribute = "wavesan-region"
	TeamsRegion     = "teams"
	ParallelRegion  = "parallel"
)
