// Package lazyregexp puts off work that would otherwise slow the start of every command.
//
// It is not API. It is importable only because packages outside hb use it.
package lazyregexp

import (
	"regexp"
	"sync"
)

// Regexp returns a function that compiles a pattern on its first call.
func Regexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
