package main

import (
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/wavesan/wavesan/hb/report"
)

// A progressLine is one line of standard error that is rewritten while a run is long.
type progressLine struct {
	mutex sync.Mutex
	text  func() string
	shown bool
	stop  func()
}

// startProgress returns nil unless standard error is a terminal.
func startProgress() *progressLine {
	if !isTerminal(os.Stderr) {
		return nil
	}
	p, done, start := &progressLine{}, make(chan struct{}), time.Now()
	var drawer sync.WaitGroup
	drawer.Go(func() {
		for wait := time.Second; ; wait = 200 * time.Millisecond {
			select {
			case <-done:
				return
			case <-time.After(wait):
				p.draw(time.Since(start))
			}
		}
	})
	p.stop = func() {
		close(done)
		if drawer.Wait(); p.shown {
			fmt.Fprint(os.Stderr, clearLine)
		}
	}
	return p
}

const clearLine = "\x1b[K"

// set says what to show. text is called only when the line is drawn.
func (p *progressLine) set(text func() string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.text = text
}

// draw leaves the cursor at the start of the line, so that the program's own output replaces it.
func (p *progressLine) draw(elapsed time.Duration) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.text != nil {
		p.shown = true
		fmt.Fprintf(os.Stderr, "%s%.70s, %v\r", clearLine, report.Printable(p.text()), elapsed.Round(time.Second))
	}
}
