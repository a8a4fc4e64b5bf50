package e2e

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// page does what a player does, and waits for what a player would see.
type page struct {
	*site
	t     *testing.T
	ctx   context.Context
	touch bool
}

// onDesktop opens the board with a query, in a window with a mouse.
func onDesktop(t *testing.T, query string) *page {
	t.Helper()
	return newPage(t, chromedp.EmulateViewport(1100, 760)).open(query)
}

// onPhone opens the board with a query, on a small touch screen.
func onPhone(t *testing.T, query string) *page {
	t.Helper()
	p := newPage(t, chromedp.EmulateViewport(375, 667, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulatePortrait))
	p.touch = true
	return p.open(query)
}

func newPage(t *testing.T, screen chromedp.Action[chromedp.Void]) *page {
	t.Helper()
	ctx, cancel := context.WithTimeout(sharedTab(t), patience)
	t.Cleanup(cancel)
	p := &page{site: sharedSite(t), t: t, ctx: ctx}
	failOnConsoleErrors(ctx, t)
	p.do(screen)
	t.Cleanup(func() { _, _ = chromedp.Run(tab.ctx, chromedp.Evaluate[bool]("!localStorage.clear()")) })
	return p
}

func (p *page) do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	if err := chromedp.Do(p.ctx, actions...); err != nil {
		p.t.Fatal(err)
	}
}

func evaluate[T any](p *page, expression string) T {
	p.t.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](expression))
	if err != nil {
		p.t.Fatalf("%s: %v", expression, err)
	}
	return value
}

func (p *page) open(query string) *page {
	p.t.Helper()
	p.do(chromedp.Navigate(p.url + "/play?" + query))
	p.settle()
	return p
}

func (p *page) reload() {
	p.t.Helper()
	p.do(chromedp.Reload())
	p.settle()
}

// settle waits until the board is ready for a move.
func (p *page) settle() {
	p.t.Helper()
	p.see(`#board[aria-busy="false"]`)
}

// expect waits for the value of an expression, as text, to pass a test.
func (p *page) expect(expression string, holds func(got string) bool, want string) {
	p.t.Helper()
	var got string
	for p.ctx.Err() == nil {
		// An error is a page that is still loading, or the deadline.
		if text, err := chromedp.Run(p.ctx, chromedp.Evaluate[string]("String("+expression+")")); err == nil {
			if got = text; holds(got) {
				return
			}
		}
		time.Sleep(10 * time.Millisecond)
	}
	p.t.Fatalf("%s is %q, want %q", expression, got, want)
}

// equal waits for an expression to have a value.
func (p *page) equal(expression, want string) {
	p.t.Helper()
	p.expect(expression, func(got string) bool { return got == want }, want)
}

// count waits for a number of visible elements to match a selector.
func (p *page) count(selector string, want int) {
	p.t.Helper()
	p.equal(fmt.Sprintf("[...document.querySelectorAll(%q)].filter(e => e.checkVisibility()).length", selector), fmt.Sprint(want))
}

func (p *page) see(selector string) {
	p.t.Helper()
	p.count(selector, 1)
}

// read waits for a visible element to hold some text.
func (p *page) read(selector, part string) {
	p.t.Helper()
	p.see(selector)
	p.expect(fmt.Sprintf("(e => e.matches('input, textarea') ? e.value : e.innerText)(document.querySelector(%q))", selector),
		func(got string) bool { return strings.Contains(got, part) }, part)
}

// address waits for a parameter in the address bar; "null" if it is absent.
func (p *page) address(name, want string) {
	p.t.Helper()
	p.equal(fmt.Sprintf("new URLSearchParams(location.search).get(%q)", name), want)
}

func square(name string) string { return `[data-square="` + name + `"]` }

func (p *page) seePiece(piece, on string) {
	p.t.Helper()
	p.see(square(on) + ` .piece[data-piece="` + piece + `"]`)
}

type point struct{ X, Y float64 }

// centre scrolls an element into view and returns its middle.
func (p *page) centre(selector string) point {
	p.t.Helper()
	p.see(selector)
	return evaluate[point](p, fmt.Sprintf(`(e => {
		e.scrollIntoView({block: "nearest"});
		const box = e.getBoundingClientRect();
		return {X: box.x + box.width / 2, Y: box.y + box.height / 2};
	})(document.querySelector(%q))`, selector))
}

// press clicks or taps each element in turn.
func (p *page) press(selectors ...string) {
	p.t.Helper()
	for _, selector := range selectors {
		at := p.centre(selector + ":not(:disabled)")
		if p.touch {
			p.do(chromedp.TapXY(at.X, at.Y))
		} else {
			p.do(chromedp.MouseClickXY(at.X, at.Y))
		}
	}
}

// move presses two squares, as in "e2e4", and waits for the answer.
func (p *page) move(squares string) {
	p.t.Helper()
	p.press(square(squares[:2]), square(squares[2:]))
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

// fill replaces the text of a field, as pasting would.
func (p *page) fill(selector, text string) {
	p.t.Helper()
	p.press(selector)
	p.equal("(document.activeElement.select(), true)", "true")
	if _, err := chromedp.Call(p.ctx, input.InsertText, input.InsertTextParams{Text: text}); err != nil {
		p.t.Fatal(err)
	}
}

func (p *page) typeMove(move string) {
	p.t.Helper()
	p.fill("#move", move)
	p.keys(kb.Enter)
}
