package report

import "github.com/wavesan/wavesan/hb/trace"

// A FixCode stands for a fix hint that the checker selects by source language.
// A trace.Fault carries it in Fix, in place of the text.
type FixCode string

// MapDataCode is the code of MapTheData. Stored traces may contain this value.
const MapDataCode FixCode = trace.FixMapData

// MapTheData is the fix hint in C for an access through a host address.
const MapTheData = "Map the data that the pointer points to, as in map(tofrom: p[0:n])."

// ParseFixCode returns the code in the Fix of a trace.Fault, or "" if fix is ordinary text.
func ParseFixCode(fix string) FixCode {
	// This spelling belongs to the trace format, and must not change when MapTheData is reworded.
	const storedMapDataText = "Map the data that the pointer points to, as in map(tofrom: p[0:n])."
	if FixCode(fix) == MapDataCode || fix == storedMapDataText {
		return MapDataCode
	}
	return ""
}
