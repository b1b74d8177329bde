//go:build !linux

package host

import (
	"context"
	"errors"
)

// Run fails, since only Linux lets wavesan read the host program's memory.
func (*Program) Run(context.Context) error {
	return errors.New("running a host program needs Linux; traces and device IR work here")
}
