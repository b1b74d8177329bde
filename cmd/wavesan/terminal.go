package main

import (
	"io"
	"os"

	"golang.org/x/term"

	"github.com/wavesan/wavesan/hb/report"
)

// isTerminal reports whether a stream can take colour and cursor movement.
func isTerminal(stream io.Writer) bool {
	if output, ok := stream.(*outputFile); ok {
		stream = output.Writer
	}
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// writeText uses colour on a terminal, unless NO_COLOR is set.
func writeText(r result, w io.Writer) error {
	if os.Getenv("NO_COLOR") == "" && isTerminal(w) {
		w = report.ColourTerminal{Writer: w}
	}
	return r.WriteText(w)
}
