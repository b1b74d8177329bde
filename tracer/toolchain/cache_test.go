package toolchain

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/wavesan/wavesan/hb/trace"
)

// An unknown input is safe, so only this test notices if ordinary sources are no longer cached.
func TestCacheIsUsedAfterAnUnrelatedFileAppears(t *testing.T) {
	tools, err := Find("", "clang++")
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	if err := os.WriteFile("main.cpp", []byte("#include <cmath>\nint main() {}\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	isCompiled := func() bool {
		b := &Build{Toolchain: tools, Chip: trace.Chips()[0], Sources: []string{"main.cpp"}, Dir: t.TempDir(), Cache: true}
		if _, err := b.Device(t.Context(), true); err != nil {
			t.Fatal(err)
		}
		outputs, _ := filepath.Glob(filepath.Join(b.Dir, "side*")) // the pattern is well formed
		return outputs != nil
	}
	if !isCompiled() {
		t.Fatal("the first build did not compile")
	}
	if err := os.WriteFile("report.json", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if isCompiled() {
		t.Error("the second build compiled again")
	}
}
