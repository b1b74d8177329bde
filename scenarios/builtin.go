package scenarios

import (
	"embed"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer"
	"github.com/wavesan/wavesan/tracer/devrt"
)

// BuiltInDir holds the built-in scenarios, and starts the file names in their frames.
const BuiltInDir = "builtin"

//go:embed builtin
var embedded embed.FS

func readBuiltIn(file string) *Scenario {
	data, err := embedded.ReadFile(file)
	if err != nil {
		return nil
	}
	s, err := Parse(file, data)
	if err != nil {
		panic(err) // a test reads them all
	}
	s.builtIn = true
	return s
}

// Find returns the built-in scenario with a name, or nil.
func Find(name string) *Scenario {
	name = strings.ToLower(name)
	if strings.HasPrefix(name, conformancePrefix) {
		for _, s := range listConformanceScenarios() {
			if s.name == name {
				return s
			}
		}
	}
	return readBuiltIn(BuiltInDir + "/" + name + Suffix)
}

// BuiltIn returns every built-in scenario, by name.
func BuiltIn() (all []*Scenario) {
	files, _ := fs.Glob(embedded, BuiltInDir+"/*"+Suffix) // the pattern is well formed
	for _, file := range files {
		all = append(all, readBuiltIn(file))
	}
	all = append(all, listConformanceScenarios()...)
	slices.SortFunc(all, func(a, b *Scenario) int { return strings.Compare(a.name, b.name) })
	return all
}

// ReadSource returns a source file of a built-in scenario or of the reference
// runtime, by the name that its frames give, or nil.
func ReadSource(name string) []byte {
	files := fs.FS(embedded)
	if rest, ok := strings.CutPrefix(name, devrt.SourceDir+"/"); ok {
		files, name = devrt.Sources(), rest
	}
	data, _ := fs.ReadFile(files, name) // other files are not ours
	return data
}

// A Unit is one compilation that `make generate` does for the built-in scenarios.
type Unit struct {
	// Source is relative to BuiltInDir.
	Source  string
	IsPatch bool
	Defines []string
	Opt     int
	Vendor  trace.Vendor
}

// File returns where the unit's IR is kept, relative to BuiltInDir.
func (u Unit) File() string {
	return fmt.Sprintf("ir/%s-%s-%08x.ll", stem(u.Source), u.Vendor, crc32.ChecksumIEEE(fmt.Append(nil, u.Opt, u.Defines)))
}

// Units returns what a built-in scenario needs compiled ahead, which is nothing if it needs a toolchain anyway.
func (s *Scenario) Units(vendor trace.Vendor) []Unit {
	if s.LLVM != "" || s.IsConformance() {
		return nil
	}
	unit := func(source string, isPatch bool) Unit {
		text := string(ReadSource(path.Join(BuiltInDir, source)))
		// A macro that a file does not mention would only multiply its IR.
		defines := slices.DeleteFunc(slices.Clone(s.Defines), func(define string) bool {
			return !strings.Contains(text, strings.Split(define, "=")[0])
		})
		return Unit{Source: source, IsPatch: isPatch, Defines: defines, Opt: *s.Opt, Vendor: vendor}
	}
	if s.Patch == "" {
		return []Unit{unit(s.Source, false)}
	}
	return []Unit{unit(s.Source, false), unit(s.Patch, true)}
}

// prepareBuiltIn gives a job the embedded IR or, if it must compile, a folder with the sources.
func (s *Scenario) prepareBuiltIn(job *tracer.Job) (dir string, release func(), err error) {
	chip, err := trace.FindChip(job.Target)
	if err != nil {
		return "", nil, err
	}
	if s.LLVM == "" && job.Runtime == devrt.Name {
		job.Compiled = map[string]string{}
		for _, unit := range s.Units(chip.Vendor) {
			job.Compiled[path.Join(BuiltInDir, unit.Source)] = string(ReadSource(path.Join(BuiltInDir, unit.File())))
		}
		if job.Compiled[path.Join(BuiltInDir, s.Source)] != "" {
			return BuiltInDir, func() {}, nil
		}
	}
	root, err := os.MkdirTemp("", "wavesan")
	if err != nil {
		return "", nil, err
	}
	release = func() { _ = os.RemoveAll(root) }       // a leftover in the temporary folder is no reason to fail
	sources, _ := fs.Sub(embedded, BuiltInDir+"/src") // the name is valid
	if err := os.CopyFS(path.Join(root, BuiltInDir, "src"), sources); err != nil {
		release()
		return "", nil, err
	}
	job.SourceRoot = root
	return path.Join(root, BuiltInDir), release, nil
}
