// Package memory stores the bytes of a simulated device, with their initialization state and their checkpoints.
package memory
