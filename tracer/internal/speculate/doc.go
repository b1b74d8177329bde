// Package speculate executes a launch on all cores under the prefilter, and rolls it back unless that proves it free of races.
package speculate
