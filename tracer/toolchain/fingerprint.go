package toolchain

// Recording the state of a result's inputs, and checking it again.

import (
	"fmt"
	"iter"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

const (
	// moduleListing, as the last component of an input, stands for the names of the module files in its directory.
	moduleListing = "*.mod"
	// timestampResolution is the age from which a change is sure to give a file another timestamp.
	timestampResolution = 2 * time.Second
)

// A fingerprint tells whether a file has changed.
type fingerprint struct {
	Path   string `json:"Path"`
	Status string `json:"Status"`
	// Contents is a hash, for a file so new that its next change could have the same time.
	Contents string `json:"Contents,omitempty"`
}

// An absentNames tells whether a file has appeared in a directory. Most searches fail, so there are thousands.
type absentNames struct {
	Directory string `json:"Directory"`
	// Status is the directory's. While it is the same, no name has to be looked up.
	Status string `json:"Status"`
	// Names is joined by slashes.
	Names string `json:"Names"`
}

// statusOf includes the inode, which clang puts into the names of kernels.
func statusOf(path string) (status string, changed time.Time) {
	var s unix.Stat_t
	if directory, name := filepath.Split(path); name == moduleListing {
		return hashOf(listModuleFiles(directory)...), changed
	}
	if unix.Stat(path, &s) != nil {
		return "", changed
	}
	return fmt.Sprint(s.Dev, s.Ino, s.Size, s.Ctim.Nano()), time.Unix(s.Ctim.Unix())
}

func contentsOf(path string) string {
	data, _ := os.ReadFile(path) // what cannot be read is empty
	return hashOf(string(data))
}

// hasEntry is true for a dangling symbolic link too, whose target may appear with no change to its directory.
func hasEntry(path string) bool {
	var s unix.Stat_t
	return unix.Lstat(path, &s) == nil
}

func (f fingerprint) hasChanged() bool {
	status, _ := statusOf(f.Path)
	return status != f.Status || f.Contents != "" && f.Contents != contentsOf(f.Path)
}

func (a absentNames) hasChanged() bool {
	if status, _ := statusOf(a.Directory); status != "" && status == a.Status {
		return false
	}
	return slices.ContainsFunc(strings.Split(a.Names, "/"), func(name string) bool { return hasEntry(joinPath(a.Directory, name)) })
}

func (r *result) isStale() bool {
	return slices.ContainsFunc(r.Inputs, fingerprint.hasChanged) || slices.ContainsFunc(r.Absent, absentNames.hasChanged)
}

// record reports whether the inputs are known, and have stood still since a time.
func (r *result) record(inputs []string, start time.Time) bool {
	if slices.Contains(inputs, unknownInput) {
		return false
	}
	files, absent := classifyInputs(inputs)
	for _, path := range files {
		status, changed := statusOf(path)
		if changed.After(start) {
			return false
		}
		f := fingerprint{Path: path, Status: status}
		if start.Sub(changed) < timestampResolution {
			f.Contents = contentsOf(path)
		}
		r.Inputs = append(r.Inputs, f)
	}
	for _, directory := range slices.Sorted(maps.Keys(absent)) {
		status, changed := statusOf(directory)
		if start.Sub(changed) < timestampResolution {
			status = ""
		}
		r.Absent = append(r.Absent, absentNames{directory, status, strings.Join(sortedSet(absent[directory]), "/")})
	}
	return true
}

// classifyInputs returns the inputs that exist and, by directory, the first missing component of each of the others.
func classifyInputs(inputs []string) (files []string, absent map[string][]string) {
	absent = map[string][]string{}
	isPresent := map[string]bool{}
	for _, path := range sortedSet(inputs) {
		last := path
		for directory, name := range splitComponents(path) {
			last = joinPath(directory, name)
			present, isKnown := isPresent[last]
			if !isKnown {
				present = name == moduleListing || hasEntry(last)
				isPresent[last] = present
			}
			if !present {
				absent[directory] = append(absent[directory], name)
				break
			}
		}
		if isPresent[last] {
			files = append(files, path)
		}
	}
	return files, absent
}

// splitComponents yields each component of path with the directory that it is in.
func splitComponents(path string) iter.Seq2[string, string] {
	return func(yield func(directory, name string) bool) {
		directory := "."
		if filepath.IsAbs(path) {
			directory = "/."
		}
		for name := range strings.SplitSeq(path, "/") {
			if name == "" {
				continue
			}
			if !yield(directory, name) {
				return
			}
			directory = joinPath(directory, name)
		}
	}
}
