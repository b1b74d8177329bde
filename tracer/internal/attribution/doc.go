// Package attribution decides whether the program, the compiler or the device runtime causes a finding.
//
// Its evidence is a rerun on a reference build, a finding inside the reference runtime, a violation of the OpenMP ABI, or the signature of a known defect.
package attribution
