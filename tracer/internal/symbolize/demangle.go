package symbolize

import (
	"strings"

	"github.com/ianlancetaylor/demangle"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
)

var (
	outlinedName = lazyregexp.Regexp(`^__omp_offloading_[0-9a-f]+_[0-9a-f]+_(.+?)_l(\d+)($|[_.])`)
	fortranName  = lazyregexp.Regexp(`^_Q(?:[MSFPEQ][a-z0-9_]*)+$`)
	fortranTag   = lazyregexp.Regexp(`[A-Z]+`)
)

// KernelName adds to the name of an OpenMP kernel the line of its construct, as in main:12.
func KernelName(symbol string) string {
	if match := outlinedName().FindStringSubmatch(symbol); match != nil {
		return DisplayName(symbol) + ":" + match[2]
	}
	return DisplayName(symbol)
}

// DisplayName returns the name of a function or variable as the source has it.
func DisplayName(symbol string) string {
	if match := outlinedName().FindStringSubmatch(symbol); match != nil && !strings.HasSuffix(symbol, "_environment") {
		symbol = match[1]
	}
	if fortranName().MatchString(symbol) {
		return strings.TrimLeft(fortranTag().ReplaceAllString(symbol[1:], "::"), ":")
	}
	return strings.ReplaceAll(demangle.Filter(symbol, demangle.NoParams), "(anonymous namespace)::", "")
}
