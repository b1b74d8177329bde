package diagram_test

import (
	"context"
	"fmt"
	"io"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/google/go-cmp/cmp"

	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/scenarios"
)

// A tab is a page open in headless Chromium.
type tab struct {
	*testing.T
	ctx context.Context
}

func startBrowser(t *testing.T) context.Context {
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not installed")
	}
	// The defaults stop background networking, and drop the sandbox only for root.
	ctx, cancel := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.WindowSize(1440, 1000),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND"))...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	must(t, chromedp.Do(ctx))
	return ctx
}

// open loads a page. The test fails if the page logs anything, throws, or asks for another resource.
func open(t *testing.T, browser context.Context, write func(io.Writer) error) tab {
	page := url.URL{Scheme: "file", Path: filepath.Join(t.TempDir(), "report.html")}
	must(t, os.WriteFile(page.Path, render(t, write), 0o666))
	ctx, cancel := chromedp.NewContext(browser)
	must(t, chromedp.Do(ctx))
	var mutex sync.Mutex
	var seen []string
	must(t, chromedp.Listen(ctx, func(event any) {
		mutex.Lock()
		defer mutex.Unlock()
		switch e := event.(type) {
		case *network.EventRequestWillBeSent:
			seen = append(seen, "request "+e.Request.URL)
		case *runtime.EventExceptionThrown:
			seen = append(seen, "exception "+e.ExceptionDetails.Exception.Description)
		case *runtime.EventConsoleAPICalled:
			seen = append(seen, fmt.Sprint("console ", e.Type))
		case *log.EventEntryAdded:
			seen = append(seen, "log "+e.Entry.Text)
		}
	}))
	t.Cleanup(func() {
		tab{t, ctx}.texts("body") // its answer comes after every earlier event
		cancel()
		mutex.Lock()
		defer mutex.Unlock()
		if diff := cmp.Diff([]string{"request " + page.String()}, seen); diff != "" {
			t.Error(diff)
		}
	})
	must(t, chromedp.Do(ctx, chromedp.Navigate(page.String())))
	return tab{t, ctx}
}

func (p tab) texts(selector string) []string {
	texts, err := chromedp.Run(p.ctx, chromedp.Evaluate[[]string](fmt.Sprintf("[...document.querySelectorAll(%q)].map((e) => e.textContent)", selector)))
	must(p.T, err)
	return texts
}

func (p tab) click(selector string) {
	p.Helper()
	if len(p.texts(selector)) == 0 { // Click would wait for it
		p.Fatalf("there is no %s to click", selector)
	}
	must(p.T, chromedp.Do(p.ctx, chromedp.Click(chromedp.CSS(selector))))
}

func (p tab) expect(selector string, want ...string) {
	p.Helper()
	if got := p.texts(selector); !slices.Equal(got, want) {
		p.Errorf("%s is %q, want %q", selector, got, want)
	}
}

func TestPage(t *testing.T) {
	browser := startBrowser(t)
	t.Run("a click shows what is ordered before", func(t *testing.T) {
		r, _ := drawTrace(t, weakBarrier)
		p := open(t, browser, r.WriteHTML)
		p.expect(".label.missing", "has relaxed, needs acq_rel")
		p.click(".node.access ~ .node.access")
		p.expect("aside h3", "2load late")
		p.expect(".node.before-all .second", "a.c:2")
		p.expect(".node.before-none .second", "a.c:4")
	})
	for name, source := range map[string]string{
		"init-barrier-broken": "team.level = 0", "critical-lanes-broken": "++*visits", "parallel-level-no-first-barrier": "team.level = 1",
		"reduction-buffer-broken": "buffer[slot] = **list", "state-machine-spare-lanes-in": "bare_barrier()",
	} {
		t.Run(name, func(t *testing.T) {
			all, err := scenarios.Load([]string{name})
			must(t, err)
			p := open(t, browser, drawScenario(t, all[0], "gfx90a").WriteHTML)
			p.click(".node.access")
			if line := p.texts(".source .here"); len(line) != 1 || !strings.Contains(line[0], source) {
				t.Errorf("the source shown is %q, want %q", line, source)
			}
		})
	}
	t.Run("an incomplete check says so", func(t *testing.T) {
		r, _ := drawTrace(t, `{"wavesan": 1, "recorded": true, "target": "gfx90a", "blocks": 1, "threads": 1}`+"\n"+`{"op": "load", "addr": 0}`+"\n")
		p := open(t, browser, r.WriteHTML)
		p.expect("header.incomplete ~ main .remark .tag", "incomplete")
	})
	t.Run("markup stays text", func(t *testing.T) {
		r, _ := drawMarkup(t)
		p := open(t, browser, r.WriteHTML)
		p.expect("h1 ~ *, body img, body u, body a, body script ~ script ~ script")
		p.expect("aside h3", "2store "+markup)
		p.expect(".frame span", markupFile+":1")
		p.expect(".source .here", "1"+markup)
	})
	t.Run("gate", func(t *testing.T) {
		r, _ := drawMarkup(t)
		gate := &report.Gate{Scenarios: []*report.Outcome{
			{Name: "good", Target: "gfx90a", Status: report.Passed},
			{Name: markup, Target: "sm_80", Status: report.Failed, Detail: markup, Findings: r.Findings},
		}}
		gate.Scenarios[1].Findings[0].Diagram = nil
		gate.Conclude()
		p := open(t, browser, gate.WriteHTML)
		p.expect("thead th", "scenario", "gfx90a", "sm_80")
		p.expect("tbody th b", markup, "good")
		p.expect("tbody td", "", "FAIL", "clean", "")
		p.click(".cell.fail")
		p.expect("dialog pre.detail", markup)
		p.expect("dialog .label.unordered", "not ordered")
		p.expect("body img, body u")
	})
}
