package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"
)

// browser is the least that is needed to play.
type browser interface {
	visit(url string) error
	// text evaluates an expression.
	text(expression string) (string, error)
	click(at point) error
}

// page does what a player does, and waits for what a player would see.
type page struct {
	*site
	browser
	t     *testing.T
	ctx   context.Context
	touch bool
}

func (p *page) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// run evaluates an expression once, and returns its value as text.
func (p *page) run(expression string) string {
	p.t.Helper()
	text, err := p.text(expression)
	if err != nil {
		p.t.Fatalf("%s: %v", expression, err)
	}
	return text
}

func (p *page) open(query string) *page {
	p.t.Helper()
	return p.follow(p.url + "/play?" + query)
}

func (p *page) follow(link string) *page {
	p.t.Helper()
	p.must(p.visit(link))
	p.settle()
	return p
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
		if text, err := p.text(expression); err == nil {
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
	p.expect(textOf(selector), func(got string) bool { return strings.Contains(got, part) }, part)
}

func textOf(selector string) string {
	return fmt.Sprintf("(e => e.matches('input, textarea') ? e.value : e.innerText)(document.querySelector(%q))", selector)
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
	var at point
	p.must(json.Unmarshal([]byte(p.run(fmt.Sprintf(`(e => {
		e.scrollIntoView({block: "nearest"});
		const box = e.getBoundingClientRect();
		return JSON.stringify({X: box.x + box.width / 2, Y: box.y + box.height / 2});
	})(document.querySelector(%q))`, selector))), &at))
	return at
}

// press clicks or taps each element in turn.
func (p *page) press(selectors ...string) {
	p.t.Helper()
	for _, selector := range selectors {
		for !p.hit(selector + ":not(:disabled)") {
			p.t.Logf("%s moved from under the pointer", selector)
		}
	}
}

// hit presses an element, unless an answer has moved it since the pointer was
// aimed. A player would see that and aim again, so the page is not told of the miss.
func (p *page) hit(selector string) bool {
	p.t.Helper()
	at := p.centre(selector)
	p.run(fmt.Sprintf(`(() => {
		const aim = window.aim = new AbortController();
		const guard = event => {
			if (event.type === "pointerdown") {
				const box = document.querySelector(%q)?.getBoundingClientRect();
				aim.missed = !(box && box.left <= event.x && event.x <= box.right && box.top <= event.y && event.y <= box.bottom);
			}
			if (aim.missed) event.preventDefault(), event.stopImmediatePropagation();
		};
		for (const type of ["pointerdown", "pointerup", "click"]) addEventListener(type, guard, {capture: true, signal: aim.signal});
	})()`, selector))
	p.must(p.click(at))
	return p.run("(window.aim?.abort(), window.aim?.missed)") != "true"
}

// move presses two squares, as in "e2e4", and waits for the answer.
func (p *page) move(squares string) {
	p.t.Helper()
	p.press(square(squares[:2]), square(squares[2:]))
	p.settle()
}

// confirm presses a button, and presses it again once it has asked "Sure?".
func (p *page) confirm(button string) {
	p.t.Helper()
	p.press(button, button+".armed")
}

// fill replaces the text of a field, as pasting would.
func (p *page) fill(selector, text string) {
	p.t.Helper()
	p.see(selector)
	// React, which Swagger UI uses, ignores a value that is set on the element itself.
	p.run(fmt.Sprintf(`(e => {
		e.focus();
		Reflect.set(Object.getPrototypeOf(e), "value", %q, e);
		for (const type of ["input", "change"]) e.dispatchEvent(new Event(type, {bubbles: true}));
	})(document.querySelector(%q))`, text, selector))
}

// load pastes text into the dialog for it.
func (p *page) load(text string) {
	p.t.Helper()
	p.press("#open-load")
	p.fill("#load-text", text)
	p.press("#load-it")
}

// skip has time pass in an instant, for the page and for the server.
func (p *page) skip(span time.Duration) {
	p.t.Helper()
	p.skipped.Add(int64(span))
	p.run(fmt.Sprintf("performance.now = (now => () => now() + %d)(performance.now.bind(performance))", span.Milliseconds()))
}
