package tracer

// What attribution needs to know of the program's code: its reference builds, and which objects are its own.

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/wavesan/wavesan/hb/query"
	"github.com/wavesan/wavesan/tracer/devrt"
	"github.com/wavesan/wavesan/tracer/internal/attribution"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
	"github.com/wavesan/wavesan/tracer/internal/objectname"
	"github.com/wavesan/wavesan/tracer/internal/symbolize"
	"github.com/wavesan/wavesan/tracer/toolchain"
)

// canBeUnoptimized reports whether unit has a form at -O0 that is evidence. That of flang has defects of its own.
func canBeUnoptimized(unit toolchain.Unit) bool {
	return unit.Opt > 0 && unit.Dialect == toolchain.OpenMP && strings.HasPrefix(unit.Driver, "clang")
}

// listReferenceBuilds returns the builds that differ from the code of c.
func (c *check) listReferenceBuilds() (builds []attribution.Build) {
	if c.code.unlinked != nil || c.Patch != "" {
		builds = append(builds, attribution.SameCode)
	}
	if c.code.plain != nil {
		builds = append(builds, attribution.WithoutDebugInfo)
	}
	if slices.ContainsFunc(c.units, canBeUnoptimized) {
		builds = append(builds, attribution.Unoptimized)
	}
	return builds
}

// getReferenceBuild returns the units of build, or nil if they cannot be compiled.
func (c *check) getReferenceBuild(ctx context.Context, build attribution.Build) []toolchain.IR {
	switch {
	case build == attribution.WithoutDebugInfo:
		return c.code.plain
	case build == attribution.Unoptimized:
		if !c.code.wasRecompiled {
			c.code.unoptimized, c.code.wasRecompiled = c.compileUnoptimized(ctx), ctx.Err() == nil
		}
		return c.code.unoptimized
	case c.code.unlinked != nil:
		return c.code.unlinked
	}
	texts, _ := c.deviceTexts(ctx) // they have been read once
	return texts
}

// compileUnoptimized returns nil if a source or its compiler is missing, or if the source has changed since the executable was built.
func (c *check) compileUnoptimized(ctx context.Context) []toolchain.IR {
	texts, err := c.deviceTexts(ctx)
	for i := 0; i < len(c.units) && err == nil; i++ {
		if canBeUnoptimized(c.units[i]) {
			texts[i], err = c.recompileUnoptimized(ctx, c.units[i])
		}
	}
	if err != nil {
		return nil
	}
	return texts
}

var errSourceChanged = errors.New("the source has changed since the executable was built")

func (r *run) recompileUnoptimized(ctx context.Context, unit toolchain.Unit) (toolchain.IR, error) {
	own := &run{Job: r.Job, chip: r.chip, llvm: unit.Bin} // the scratch directory of r has been removed
	defer own.removeScratch()
	build, err := own.build(unit.Driver)
	if err != nil {
		return toolchain.IR{}, err
	}
	if build.Warnings = io.Discard; toolchain.IsExecutable(r.Inputs[0]) {
		if current, err := build.Recompile(ctx, unit, unit.Opt); err != nil || current.Text != unit.Text {
			return toolchain.IR{}, cmp.Or(err, errSourceChanged)
		}
	}
	return build.Recompile(ctx, unit, 0)
}

// isProgramObject reports whether name is neither a variable of the runtime nor memory that the host provides to the runtime.
func (c *check) isProgramObject(name string) bool {
	if slices.Contains([]string{"", objectname.ReductionBuffer, objectname.LaunchEnvironment, objectname.DeviceHeap}, name) {
		return false
	}
	isNamed := func(g *llvmir.Global) bool { return symbolize.DisplayName(g.Name) == name }
	if !slices.ContainsFunc(c.code.Module.Globals, isNamed) {
		return true
	}
	if c.code.original != nil {
		return slices.ContainsFunc(c.code.original.Globals, isNamed)
	}
	if c.code.referenceGlobals == nil {
		runtime, err := devrt.Load(c.chip.Vendor, nil)
		if err != nil {
			return false
		}
		c.code.referenceGlobals = runtime.Globals
	}
	return !slices.ContainsFunc(c.code.referenceGlobals, isNamed)
}

// attributeMisuse attributes the findings inside an unpatched reference runtime. The caller holds the guard.
func (c *check) attributeMisuse() {
	if c.code.runtime == devrt.Name && c.Patch == "" {
		c.pipe.Drain()
		attribution.AttributeMisuse(c.guard.sink, &c.sites, query.Checker{Checker: c.checker}.TakeCandidates(&query.Cursor{}), c.isProgramObject)
	}
}
