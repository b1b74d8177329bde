package openmp

// The environment variables of the host program that libomptarget reads.

import (
	"fmt"
	"slices"
	"strings"
)

// getEnv returns the value of the variable called name, or "".
func (rt *Runtime) getEnv(name string) string {
	for _, pair := range slices.Backward(rt.server.Environment) {
		if value, ok := strings.CutPrefix(pair, name); ok && strings.HasPrefix(value, "=") {
			return value[1:]
		}
	}
	return ""
}

// getEnvNumber returns the number in the variable called name, or 0.
func (rt *Runtime) getEnvNumber(name string) (n uint64) {
	if value := rt.getEnv(name); value != "" {
		_, _ = fmt.Sscan(value, &n) // libomptarget ignores a value that is not a number
	}
	return n
}

// getEnvFlag reports whether the variable called name has a value that libomptarget reads as true.
func (rt *Runtime) getEnvFlag(name string) bool {
	return slices.Contains([]string{"true", "yes", "on", "1"}, strings.ToLower(rt.getEnv(name)))
}
