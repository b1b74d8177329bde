package inventory

// A wrapper is a source function whose only effect is one barrier with its fences, one atomic, or fences alone.
// The bodies of source functions are reconstructed from the inlined frames of all their copies.

import (
	"github.com/wavesan/wavesan/hb/audit"
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/bytecode"
)

// An effect is what a statement or a whole function does.
type effect uint8

const (
	noEffect effect = iota
	fenceEffect
	barrierEffect
	atomicEffect
	otherEffect
)

// A statement has an effect of its own, or calls callee.
type statement struct {
	position trace.Frame
	effect   effect
	callee   audit.SourceFunction
}

type wrapperFinder struct {
	bodies  map[audit.SourceFunction][]statement
	effects map[audit.SourceFunction]effect
}

func findWrappers(steps map[*bytecode.Function][]step) map[audit.SourceFunction]bool {
	finder := wrapperFinder{map[audit.SourceFunction][]statement{}, map[audit.SourceFunction]effect{}}
	for _, body := range steps {
		for _, s := range body {
			own := statement{effect: classifyEvent(s.event)}
			if s.callee != nil {
				own = statement{callee: getOwnFunction(steps[s.callee])}
			}
			for _, own.position = range s.stack {
				function := audit.GetSourceFunction(own.position)
				finder.bodies[function] = append(finder.bodies[function], own)
				own = statement{callee: function}
			}
		}
	}
	wrappers := map[audit.SourceFunction]bool{}
	for function := range finder.bodies {
		if e := finder.getEffect(function); e != noEffect && e != otherEffect {
			wrappers[function] = true
		}
	}
	return wrappers
}

func classifyEvent(e *trace.Event) effect {
	switch {
	case e == nil:
		return otherEffect
	case e.Op == trace.Fence:
		return fenceEffect
	case e.Op.IsBarrier():
		return barrierEffect
	}
	return atomicEffect
}

func (w *wrapperFinder) getEffect(function audit.SourceFunction) effect {
	if known, isKnown := w.effects[function]; isKnown {
		return known
	}
	w.effects[function] = otherEffect // a recursive function is no wrapper
	result, hasFence, positions := noEffect, false, map[trace.Frame]bool{}
	for _, s := range w.bodies[function] {
		own := s.effect
		// Line tables omit namespaces, so a function that forwards to another of its name in its file seems to call itself.
		if own == noEffect && s.callee != function {
			own = w.getEffect(s.callee)
		}
		result, hasFence = max(result, own), hasFence || own == fenceEffect
		// The optimizer gives line 0 to the merged variants of one operation.
		if own > fenceEffect && (s.position.Line != 0 || s.position.File == "") {
			positions[s.position] = true
		}
	}
	if len(positions) > 1 || result == atomicEffect && hasFence {
		result = otherEffect
	}
	w.effects[function] = result
	return result
}
