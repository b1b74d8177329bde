package attribution

import (
	"testing"

	"github.com/wavesan/wavesan/hb/report"
)

func TestCriticalRegionDefectIsRecognizedInStoredTraces(t *testing.T) {
	const storedExplanation = "This is inside a critical region, which a whole wave entered at once: " +
		"the runtime takes the lock for one lane, and the compiler did not give the lanes turns."
	for why, expected := range map[string]string{
		storedExplanation: "https://github.com/llvm/llvm-project/pull/215009",
		"Another cause.":  "",
	} {
		f := report.Finding{Kind: report.DataRace, Origin: report.Compiler, Why: why}
		if LinkKnownDefect(&f, 0); f.Upstream != expected {
			t.Errorf("Upstream for %q is %q, expected %q", why, f.Upstream, expected)
		}
	}
}
