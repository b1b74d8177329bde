package scenarios

import (
	"crypto/md5"
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/mod/sumdb/dirhash"

	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/trace"
)

func TestBuiltInScenariosHoldUnderTwentySeeds(t *testing.T) {
	all := slices.DeleteFunc(BuiltIn(), (*Scenario).IsConformance)
	for _, s := range all {
		s.Seeds = 20
	}
	result, err := (&Gate{Jobs: runtime.GOMAXPROCS(0)}).Run(t.Context(), all)
	if err != nil {
		t.Fatal(err)
	}
	for _, o := range result.Scenarios {
		if o.Status != report.Passed {
			t.Errorf("%s on %s: %s: %s", o.Name, o.Target, o.Status, o.Detail)
		}
	}
}

// Clang records the checksum of each source file in the IR for AMDGPU, which is generated with the rest.
var checksum = regexp.MustCompile(`DIFile\(filename: "([^"]+)", directory: "[^"]*", checksumkind: CSK_MD5, checksum: "(\w+)"`)

func TestGeneratedIRIsUpToDate(t *testing.T) {
	libraryHash, err := dirhash.HashDir("../tracer/devrt/lib", "", dirhash.Hash1)
	if err != nil {
		t.Fatal(err)
	}
	texts := map[string][]byte{}
	for _, vendor := range []string{"amdgpu", "nvptx"} {
		libraryPath := "../tracer/devrt/ir/" + vendor + "-library.ll"
		if library, err := os.ReadFile(libraryPath); err != nil {
			t.Error(err)
		} else if !strings.Contains(string(library), libraryHash) {
			t.Errorf("%s was not generated from the current devrt/lib (hash %s); run make generate", libraryPath, libraryHash)
		}
		texts[vendor], _ = os.ReadFile("../tracer/devrt/ir/" + vendor + ".ll") // nothing is reported below
	}
	for _, s := range BuiltIn() {
		for _, target := range s.Targets {
			chip, _ := trace.FindChip(target)
			for _, unit := range s.Units(chip.Vendor) {
				texts[unit.File()] = ReadSource(path.Join(BuiltInDir, unit.File()))
			}
		}
	}
	if files, _ := fs.Glob(embedded, BuiltInDir+"/ir/*"); len(files) != len(texts)-2 {
		t.Errorf("%d files of IR, but %d are needed; run make generate", len(files), len(texts)-2)
	}
	for name, text := range texts {
		checked := 0
		for _, match := range checksum.FindAllStringSubmatch(string(text), -1) {
			if source := ReadSource(path.Clean(match[1])); source != nil {
				if checked++; fmt.Sprintf("%x", md5.Sum(source)) != match[2] {
					t.Errorf("%s is older than %s; run make generate", name, match[1])
				}
			}
		}
		if checked == 0 && !strings.Contains(name, "nvptx") || len(text) == 0 {
			t.Errorf("%s names none of its sources; run make generate", name)
		}
	}
}
