package main

// Refusing a command that would write over one of its inputs, or write two outputs to one file.

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// maxSymlinkDepth is Linux's limit on the links in one path.
const maxSymlinkDepth = 40

// An outputPath is a file that a flag names. An empty path is none.
type outputPath struct{ flag, path string }

// resolveOutput follows symbolic links to the file that a write would create or replace.
// isStream is true for a pipe, a device or an open descriptor such as /dev/stdout, which are written in place.
func resolveOutput(path string) (target string, isStream bool) {
	for range maxSymlinkDepth {
		directory, name := filepath.Split(path)
		directory, err := filepath.EvalSymlinks(directory + ".")
		if err != nil {
			return path, false // creating the file will say what is wrong
		}
		path = filepath.Join(directory, name)
		if directory == "/dev/fd" || strings.HasPrefix(directory, "/proc/") && filepath.Base(directory) == "fd" {
			return path, true
		}
		link, err := os.Readlink(path)
		if err != nil {
			info, err := os.Stat(path)
			return path, err == nil && !info.Mode().IsRegular()
		}
		if path = link; !filepath.IsAbs(link) {
			path = directory + "/" + link
		}
	}
	return path, true // opening it will report the loop
}

// isSameFile reports whether two paths name one regular file, or would once it is created.
func isSameFile(first, second string) bool {
	firstInfo, firstErr := os.Stat(first)
	secondInfo, secondErr := os.Stat(second)
	if firstErr == nil || secondErr == nil {
		return firstErr == nil && secondErr == nil && firstInfo.Mode().IsRegular() && os.SameFile(firstInfo, secondInfo)
	}
	first, _ = resolveOutput(first)
	second, _ = resolveOutput(second)
	firstInfo, firstErr = os.Stat(filepath.Dir(first))
	secondInfo, secondErr = os.Stat(filepath.Dir(second))
	return filepath.Base(first) == filepath.Base(second) && firstErr == nil && secondErr == nil && os.SameFile(firstInfo, secondInfo)
}

// checkCollisions refuses an output that is also an input, another output, or a file to which a standard stream is redirected.
func checkCollisions(outputs []outputPath, inputs []string) error {
	for i, output := range outputs {
		if output.path == "" {
			continue
		}
		for _, input := range inputs {
			if input != "" && isSameFile(output.path, input) {
				return fmt.Errorf("%s %s: %s is an input, and would be overwritten", output.flag, output.path, input)
			}
		}
		for _, other := range outputs[:i] {
			if other.path != "" && isSameFile(output.path, other.path) {
				return fmt.Errorf("%s %s and %s %s name the same file, so one would be overwritten", other.flag, other.path, output.flag, output.path)
			}
		}
		_, isStream := resolveOutput(output.path)
		for i, name := range []string{"input", "output", "error"} {
			if (i == 0 || !isStream) && isSameFile(output.path, fmt.Sprint("/dev/fd/", i)) {
				return fmt.Errorf("%s %s: standard %s is redirected to that file, and would be overwritten", output.flag, output.path, name)
			}
		}
	}
	return nil
}

// listHeaders returns the files that the job includes. That takes a run of the preprocessor, so it
// is done only if an output exists already and does not have the suffix of a report or a trace.
func (f *outputFlags) listHeaders(ctx context.Context) []string {
	reportSuffixes := []string{".json", ".sarif", ".xml", ".html", ".dot", ".jsonl", ".zst"}
	if f.job == nil || !slices.ContainsFunc(f.listOutputs(), func(output outputPath) bool {
		info, err := os.Stat(output.path)
		return err == nil && info.Mode().IsRegular() && !slices.Contains(reportSuffixes, filepath.Ext(output.path))
	}) {
		return nil
	}
	files, _ := f.job.ListUserFiles(ctx) // the run reports the same error
	return files
}
