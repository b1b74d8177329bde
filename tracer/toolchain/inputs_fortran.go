package toolchain

// The files that a compilation by flang depends on, for the cache.

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
)

// Fixed form allows blanks in a keyword, and a sentinel for conditional compilation before it.
var fortranInclude = lazyregexp.Regexp(`(?im)^(?:[c*]\$)?[\s#!$]*i *n *c *l *u *d *e(?:\b|\d)\s*(?:"([^"\n]+)"|'([^'\n]+)'|<([^>\n]+)>)?`)

// listFortranInputs searches the text for includes, since flang lists nothing. A USE statement can be
// split or named by a macro, so every module file in the search path counts.
func listFortranInputs(c *Compilation, directories []string) []string {
	texts, names := []string{formatDefines(c.Flags)}, []string{}
	isVisited := map[string]bool{}
	for pending := []string{c.resolvePath(c.Source)}; len(pending) > 0; {
		for _, file := range pending {
			isVisited[file] = true
			data, err := os.ReadFile(file)
			if err != nil {
				continue // most directories have no such file
			}
			texts, directories = append(texts, string(data)), append(directories, resolveDirectory(file))
			for _, match := range fortranInclude().FindAllStringSubmatch(string(data), -1) {
				names = append(names, match[1]+match[2]+match[3])
			}
		}
		if slices.Contains(names, "") { // a macro names the file
			return []string{unknownInput}
		}
		pending = slices.DeleteFunc(combinePaths(directories, names), func(path string) bool { return isVisited[path] })
	}
	probed, areKnown := findProbedHeaders(texts)
	if !areKnown {
		return []string{unknownInput}
	}
	inputs := append(combinePaths(directories, slices.Concat(names, probed, []string{moduleListing})), c.resolvePath(c.Source))
	for _, directory := range sortedSet(directories) {
		inputs = append(inputs, combinePaths([]string{directory}, listModuleFiles(directory))...)
	}
	return inputs
}

// resolveDirectory returns one spelling for the directory of file, so that includes through ".." give finitely many.
func resolveDirectory(file string) string {
	directory, err := filepath.EvalSymlinks(getDirectory(file))
	if err != nil {
		return getDirectory(file)
	}
	return directory
}

func listModuleFiles(directory string) (names []string) {
	entries, _ := os.ReadDir(directory) // a search directory need not exist
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == ".mod" {
			names = append(names, entry.Name())
		}
	}
	return names
}
