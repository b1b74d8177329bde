package tracer

// The types of a program's variables. The code that runs has line tables only, so they come
// from a second compilation with full debug info, which runs only for a report that needs it.

import (
	"context"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
	"github.com/wavesan/wavesan/tracer/toolchain"
)

// unitVariables caches the variables of each translation unit, by unit id.
type unitVariables map[string][]llvmir.Variable

// maxTypedUnits bounds the compilations for a finding whose frames are all in headers.
const maxTypedUnits = 4

// loadVariables returns the variables of the translation units that contain frames.
func (c *check) loadVariables(ctx context.Context, frames []trace.Frame) (all []llvmir.Variable) {
	units := slices.DeleteFunc(slices.Clone(c.units), func(unit toolchain.Unit) bool {
		return !slices.ContainsFunc(frames, func(f trace.Frame) bool { return filepath.Base(f.File) == filepath.Base(unit.Source) })
	})
	if len(units) == 0 && len(c.units) <= maxTypedUnits {
		units = c.units
	}
	for _, unit := range units {
		if c.typed == nil {
			c.typed = unitVariables{}
		}
		if _, done := c.typed[unit.ID()]; !done {
			c.typed[unit.ID()] = c.compileVariables(ctx, unit)
		}
		all = append(all, c.typed[unit.ID()]...)
	}
	return all
}

// compileVariables returns nil if the source or the compiler is missing, since element names are optional.
func (r *run) compileVariables(ctx context.Context, unit toolchain.Unit) (all []llvmir.Variable) {
	own := &run{Job: r.Job, chip: r.chip, llvm: unit.Bin} // the scratch directory of r has been removed
	defer own.removeScratch()
	build, err := own.build(unit.Driver)
	if err != nil {
		return nil
	}
	build.Warnings = io.Discard // the first compilation has shown them
	for _, text := range build.WithTypes(ctx, []toolchain.Unit{unit}) {
		if module, err := llvmir.Parse(text.Name, text.Text); err == nil {
			all = append(all, module.Variables()...)
		}
	}
	// In these copies of a region, clang describes each shared variable as a pointer to it.
	return slices.DeleteFunc(all, func(v llvmir.Variable) bool { return v.Parameter != 0 && strings.HasSuffix(v.Function, "_debug__") })
}
