package audit

import (
	"slices"

	"github.com/wavesan/wavesan/hb/trace"
)

// A locator returns the key of the operation that the instruction with stack belongs to, and the part of stack
// that describes it, which is empty if it belongs to none.
type locator func(stack trace.Stack) (key trace.Frame, prefix trace.Stack)

// A reachedOperation is an operation as one trace executes it.
type reachedOperation struct {
	summary
	key      trace.Frame
	sites    map[trace.SiteID]bool
	isGlobal bool
}

// An operationCollector lists the operations of the runtime in a trace, in order of first execution.
type operationCollector struct {
	trace.Sink
	locate     locator
	sites      *trace.Sites
	operations []*reachedOperation
	bySite     map[trace.SiteID]locatedSite
}

// A locatedSite has the operation of a site, which is nil in the program, and its stack up to the operation's call site.
type locatedSite struct {
	operation *reachedOperation
	stack     trace.Stack
}

func (c *operationCollector) Event(e *trace.Event) {
	if c.Sink.Event(e); !isSynchronization(e) {
		return
	}
	site, isKnown := c.bySite[e.Site]
	if !isKnown {
		site = c.locateSite(e.Site)
		c.bySite[e.Site] = site
	}
	if o := site.operation; o != nil {
		o.add(e, site.stack)
		o.isGlobal = o.isGlobal || e.Space == trace.Global
	}
}

func (c *operationCollector) locateSite(site trace.SiteID) locatedSite {
	key, stack := c.locate(c.sites.Stack(site))
	if len(stack) == 0 {
		return locatedSite{}
	}
	index := slices.IndexFunc(c.operations, func(o *reachedOperation) bool { return o.key == key })
	if index < 0 {
		index, c.operations = len(c.operations), append(c.operations, &reachedOperation{key: key, sites: map[trace.SiteID]bool{}})
	}
	c.operations[index].sites[site] = true
	return locatedSite{c.operations[index], stack}
}
