// Package tracejit compiles the execution of one block into a trace for the blocks that take the same path.
//
// Source: trace specialization (Bala, Duesterwald and Banerjia, "Dynamo", 2000), with
// the binding times of partial evaluation.
// Invariant: a trace keeps only the ops that depend on the block's position or on memory that may change.
// A block that passes its guards takes the same branches and barriers as the recorded one, so the prefilter's
// result for those, and for LDS at fixed addresses, holds for it too. All other accesses are prefiltered again.
// Guards come first where possible. One that fails later rolls back the block's writes.
// Limits: a block with many data-dependent branches gets no trace.
package tracejit
