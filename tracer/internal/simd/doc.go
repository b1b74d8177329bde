// Package simd computes on registers that hold one scalar for each lane of a wave.
package simd
