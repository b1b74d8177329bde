package toolchain

import (
	"context"
	"errors"
	"os"
	"slices"
	"strconv"
)

// Recompile compiles the device code of unit again, at the optimization level opt.
func (b *Build) Recompile(ctx context.Context, unit Unit, opt int) (IR, error) {
	own, compilation := *b, unit.Compilation
	if own.Opt = opt; opt != unit.Opt {
		// The macro keeps the source on the branches of the original build.
		compilation.Flags = slices.Concat(unit.Flags, []string{"-O" + strconv.Itoa(opt), "-D__OPTIMIZE__"})
	}
	all := []Compilation{compilation}
	made, err := own.cached(append(own.key(deviceSide, all), "recompiled"), func(path string) (string, []string, error) {
		inputs, err := own.eachSource(ctx, deviceSide, all, func(c *Compilation, output string, extra []string) error {
			recompiled, err := own.compileUnit(ctx, c, output, extra...)
			return errors.Join(err, os.WriteFile(path, []byte(recompiled.Text), 0o600))
		})
		return "", inputs, err
	})
	if err != nil {
		return IR{}, err
	}
	return readIR(unit.IR().Name, made.Path)
}
