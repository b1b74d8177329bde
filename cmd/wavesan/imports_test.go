package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// maxSourceLineCount is the limit of about 4,000 lines for a package, with a tolerance of 10%.
const maxSourceLineCount = 4400

// An importRule forbids the non-test code of some packages to depend on others, even indirectly.
// Patterns are relative to the module, and "/..." also matches the packages below a directory.
type importRule struct {
	importers, forbidden []string
}

var importRules = []importRule{
	{importers: []string{"scenarios/..."}, forbidden: []string{"cmd/..."}},
	{importers: []string{"tracer/..."}, forbidden: []string{"cmd/...", "scenarios/..."}},
	{importers: []string{"hb/..."}, forbidden: []string{"cmd/...", "scenarios/...", "tracer/...", "litmus/..."}},
	// An oracle must share no logic with the engine that it tests.
	{importers: []string{"litmus/reference"}, forbidden: []string{"hb", "hb/internal/...", "hb/model", "hb/prefilter"}},
	{
		importers: []string{"tracer/internal/bytecode", "tracer/internal/interp", "tracer/internal/speculate", "tracer/internal/tracejit"},
		forbidden: []string{"tracer/internal/llvmir", "tracer/internal/frontend/...", "hb", "hb/report"},
	},
	{importers: []string{"tracer/internal/bytecode", "tracer/internal/simd"}, forbidden: []string{"tracer/internal/memory", "hb/prefilter"}},
	{importers: []string{"hb/internal/detector"}, forbidden: []string{"hb/internal/diagnose", "hb/report"}},
	{importers: []string{"tracer/explore"}, forbidden: []string{"litmus/..."}},
	{importers: []string{"tracer/internal/frontend/..."}, forbidden: []string{"tracer/internal/interp"}},
	{importers: []string{"tracer/internal/host", "tracer/internal/host/cuda"}, forbidden: []string{"tracer/internal/host/openmp"}},
	{importers: []string{"tracer/internal/host", "tracer/internal/host/openmp"}, forbidden: []string{"tracer/internal/host/cuda"}},
}

// A listedPackage is a package in the output of go list.
type listedPackage struct {
	ImportPath string   `json:"ImportPath"`
	Dir        string   `json:"Dir"`
	Imports    []string `json:"Imports"`
	Deps       []string `json:"Deps"`
	GoFiles    []string `json:"GoFiles"`
	SFiles     []string `json:"SFiles"`
}

func listPackages(t *testing.T) (listed []listedPackage) {
	t.Helper()
	command := exec.CommandContext(t.Context(), "go", "list", "-json=ImportPath,Dir,Imports,Deps,GoFiles,SFiles", modulePath+"/...")
	command.Stderr = t.Output()
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%v: %v", command, err)
	}
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var p listedPackage
		if err := decoder.Decode(&p); err != nil {
			t.Fatal(err)
		}
		listed = append(listed, p)
	}
	return listed
}

func matchesAny(importPath string, patterns ...string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		directory, isRecursive := strings.CutSuffix(modulePath+"/"+pattern, "/...")
		return importPath == directory || isRecursive && strings.HasPrefix(importPath, directory+"/")
	})
}

func TestImportRules(t *testing.T) {
	listed := listPackages(t)
	for _, rule := range importRules {
		// A pattern that a rename has made obsolete would forbid nothing.
		for _, pattern := range slices.Concat(rule.importers, rule.forbidden) {
			if !slices.ContainsFunc(listed, func(p listedPackage) bool { return matchesAny(p.ImportPath, pattern) }) {
				t.Errorf("pattern %s of importRules matches no package", pattern)
			}
		}
		for _, p := range listed {
			if !matchesAny(p.ImportPath, rule.importers...) {
				continue
			}
			for _, dependency := range p.Deps {
				isDirect := slices.Contains(p.Imports, dependency)
				if matchesAny(dependency, rule.forbidden...) {
					t.Errorf("%s must not depend on %s (direct import: %t)", p.ImportPath, dependency, isDirect)
				}
			}
		}
	}
}

func TestPackageSizes(t *testing.T) {
	for _, p := range listPackages(t) {
		lineCount := 0
		for _, name := range slices.Concat(p.GoFiles, p.SFiles) {
			source, err := os.ReadFile(filepath.Join(p.Dir, name))
			if err != nil {
				t.Fatal(err)
			}
			lineCount += bytes.Count(source, []byte("\n"))
		}
		if lineCount > maxSourceLineCount {
			t.Errorf("%s has %d lines of source without its tests, expected at most %d", p.ImportPath, lineCount, maxSourceLineCount)
		}
	}
}
