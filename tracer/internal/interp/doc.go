// Package interp executes bytecode on simulated waves and emits their events.
//
// One dispatch executes an op for a whole wave (execute.go), whose diverged lanes form wave splits
// (divergence.go). Blocks run one after another, and concurrently only when one waits for another (schedule.go).
package interp
