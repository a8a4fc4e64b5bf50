package e2e

import (
	"context"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// chromium is the browser that most tests use, as it can also drag, touch and type.
type chromium struct {
	ctx   context.Context
	touch bool
}

func (c chromium) visit(url string) error {
	return chromedp.Do(c.ctx, chromedp.Navigate(url))
}

func (c chromium) text(expression string) (string, error) {
	return chromedp.Run(c.ctx, chromedp.Evaluate[string]("String("+expression+")"))
}

func (c chromium) click(at point) error {
	if c.touch {
		return chromedp.Do(c.ctx, chromedp.TapXY(at.X, at.Y))
	}
	return chromedp.Do(c.ctx, chromedp.MouseClickXY(at.X, at.Y))
}

// onDesktop opens the board with a query, in a window with a mouse.
func onDesktop(t *testing.T, query string) *page {
	t.Helper()
	return inWindow(t).open(query)
}

func inWindow(t *testing.T) *page {
	t.Helper()
	return inChromium(t, false, chromedp.EmulateViewport(1100, 760))
}

// onPhone opens the board with a query, on what a small phone's browser leaves of its touch screen.
func onPhone(t *testing.T, query string) *page {
	t.Helper()
	return inChromium(t, true, chromedp.EmulateViewport(375, 553, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulatePortrait)).open(query)
}

// inAnotherProfile is a window that shares no storage with the others.
func inAnotherProfile(t *testing.T) *page {
	t.Helper()
	ctx, closeProfile := chromedp.NewContext(sharedTab(t), chromedp.WithNewBrowserContext())
	t.Cleanup(closeProfile)
	if err := shortenPauses(ctx); err != nil {
		t.Fatal(err)
	}
	return inTab(ctx, t, false, chromedp.EmulateViewport(1100, 760))
}

func inChromium(t *testing.T, touch bool, screen chromedp.Action[chromedp.Void]) *page {
	t.Helper()
	return inTab(sharedTab(t), t, touch, screen)
}

func inTab(tabContext context.Context, t *testing.T, touch bool, screen chromedp.Action[chromedp.Void]) *page {
	t.Helper()
	ctx, cancel := context.WithTimeout(tabContext, patience)
	t.Cleanup(cancel)
	p := &page{site: sharedSite(t), browser: chromium{ctx, touch}, t: t, ctx: ctx, touch: touch}
	failOnConsoleErrors(ctx, t)
	p.do(screen)
	t.Cleanup(func() { _, _ = chromedp.Run(tabContext, chromedp.Evaluate[bool]("!localStorage.clear()")) })
	return p
}

func (p *page) do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	p.must(chromedp.Do(p.ctx, actions...))
}

func (p *page) reload() {
	p.t.Helper()
	p.do(chromedp.Reload())
	p.settle()
}

// back presses the browser's Back button, within one page.
func (p *page) back() {
	p.t.Helper()
	p.run(`(window.popped = false, addEventListener("popstate", () => window.popped = true, {once: true}), history.back())`)
	p.equal("window.popped", "true")
	p.settle()
}

// carry picks up the piece on one square and holds it over another.
func (p *page) carry(from, to string) (drop func()) {
	p.t.Helper()
	start, end := p.centre(square(from)), p.centre(square(to))
	if p.touch {
		p.finger(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: start.X, Y: start.Y})
		p.finger(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: end.X, Y: end.Y})
		return func() { p.finger(input.DispatchTouchEventTypeTouchEnd) }
	}
	p.do(chromedp.MouseEvent(chromedp.MousePressed, start.X, start.Y, chromedp.ButtonLeft, chromedp.ClickCount(1)),
		chromedp.MouseEvent(chromedp.MouseMoved, end.X, end.Y, chromedp.ButtonLeft))
	return func() {
		p.do(chromedp.MouseEvent(chromedp.MouseReleased, end.X, end.Y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	}
}

func (p *page) finger(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
	p.t.Helper()
	params := input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)}
	if _, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, params); err != nil {
		p.t.Fatal(err)
	}
}

func (p *page) keys(keys string) {
	p.t.Helper()
	p.do(chromedp.KeyEvent(keys))
}

func (p *page) typeMove(move string) {
	p.t.Helper()
	p.do(chromedp.Focus(chromedp.CSS("#move")))
	p.keys(move + kb.Enter)
}
