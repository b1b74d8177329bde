// Package panics converts a panic into an error. It is not part of the API.
package panics

import (
	"fmt"
	"runtime/debug"
)

// An InternalError describes a bug in wavesan, as opposed to one in its input.
type InternalError string

func (e InternalError) Error() string {
	return "internal fault, so nothing is known of the input: " + string(e)
}

// Recover, when deferred, stores a panic and its stack trace in *err as an InternalError.
func Recover(err *error) {
	if value := recover(); value != nil {
		*err = InternalError(fmt.Sprintf("%v\n%s", value, debug.Stack()))
	}
}
