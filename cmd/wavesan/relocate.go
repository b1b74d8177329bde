package main

// Finding the files of a saved command after their directory has moved, as from CI to a laptop.

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/tracer"
)

// A relocation says that oldDirectory is now newDirectory. Both are empty if no move is known.
type relocation struct{ oldDirectory, newDirectory, reportDirectory string }

func fileExists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// inferRelocation takes the first absolute path that no longer exists, and looks for its longest suffix
// under the working directory, the report's directory, and then the ancestors of the working directory.
func inferRelocation(paths []string, reportDirectory string) relocation {
	workingDirectory, _ := os.Getwd() // without it, only the report's directory is searched
	roots := []string{workingDirectory, reportDirectory}
	for directory := workingDirectory; directory != filepath.Dir(directory); directory = filepath.Dir(directory) {
		roots = append(roots, filepath.Dir(directory))
	}
	for _, path := range paths {
		if !filepath.IsAbs(path) || fileExists(path) {
			continue
		}
		for _, root := range roots {
			for i := range len(path) - 1 {
				if path[i] == filepath.Separator && fileExists(filepath.Join(root, path[i+1:])) {
					return relocation{path[:i+1], root, reportDirectory}
				}
			}
		}
	}
	return relocation{reportDirectory: reportDirectory}
}

// relocatePath returns path unchanged unless it is missing and exists after the move.
func (r relocation) relocatePath(path string) string {
	moved := filepath.Join(r.reportDirectory, path)
	if filepath.IsAbs(path) {
		relative, err := filepath.Rel(r.oldDirectory, path)
		if err != nil {
			return path
		}
		moved = filepath.Join(r.newDirectory, relative)
	}
	if path == "" || fileExists(path) || !fileExists(moved) {
		return path
	}
	return moved
}

// relocateJob updates the paths in job and in args, which are the operands of the saved command.
func relocateJob(job *tracer.Job, args []string, saved *report.Report, reportPath string) {
	paths := slices.Concat(args, job.ListFiles())
	for _, f := range saved.Findings {
		for _, access := range f.Accesses {
			for _, frame := range access.Stack {
				paths = append(paths, frame.File)
			}
		}
	}
	r := inferRelocation(paths, filepath.Dir(reportPath))
	for _, list := range [][]string{args, job.Includes} {
		for i, path := range list {
			list[i] = r.relocatePath(path)
		}
	}
	for i, arg := range job.Launch.Args {
		if array, file, ok := strings.Cut(arg, "@"); ok {
			job.Launch.Args[i] = array + "@" + r.relocatePath(strings.TrimSpace(file))
		}
	}
	if tracer.IsRuntimeFile(job.Runtime) {
		job.Runtime = r.relocatePath(job.Runtime)
	}
	if strings.ContainsRune(job.LLVM, filepath.Separator) {
		job.LLVM = r.relocatePath(job.LLVM)
	}
}
