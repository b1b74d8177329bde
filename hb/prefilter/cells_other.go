//go:build !amd64

package prefilter

func visitAll(cells []cell, t interval, me, step cell, writes bool) bool {
	return visitAllPortable(cells, t, me, step, writes)
}

func collide(a, b *page) bool { return collidePortable(a, b) }
