package e2e

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/dchess/dchess/internal/testenv"
)

type object = map[string]any

// webDriver drives a browser by the W3C's protocol, of which the tests need five commands.
type webDriver struct{ url string }

func (d webDriver) command(method, path string, params, result any) error {
	body, err := json.Marshal(params)
	if err != nil {
		return err
	}
	request, err := http.NewRequest(method, d.url+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", path, answer.Value)
	}
	return json.Unmarshal(answer.Value, result)
}

func (d webDriver) visit(url string) error {
	return d.command(http.MethodPost, "/url", object{"url": url}, new(any))
}

func (d webDriver) text(expression string) (text string, err error) {
	err = d.command(http.MethodPost, "/execute/sync", object{"script": "return String(" + expression + ")", "args": []any{}}, &text)
	return text, err
}

func (d webDriver) click(at point) error {
	mouse := object{"type": "pointer", "id": "mouse", "actions": []object{
		{"type": "pointerMove", "x": int(at.X), "y": int(at.Y)}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0},
	}}
	return d.command(http.MethodPost, "/actions", object{"actions": []object{mouse}}, new(any))
}

// drive starts a driver, which starts its browser.
func drive(t *testing.T, driver string, capabilities object, environment ...string) *page {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	listener.Close()
	command := exec.Command(testenv.Program(t, driver), "--host=127.0.0.1", "--port="+port)
	command.Env = append(os.Environ(), environment...)
	start(t, command)

	ctx, cancel := context.WithTimeout(t.Context(), 2*patience)
	t.Cleanup(cancel)
	d := webDriver{"http://127.0.0.1:" + port}
	for d.command(http.MethodGet, "/status", nil, new(any)) != nil && ctx.Err() == nil {
		time.Sleep(50 * time.Millisecond)
	}
	p := &page{site: sharedSite(t), t: t, ctx: ctx}
	var session struct{ SessionID string }
	p.must(d.command(http.MethodPost, "/session", object{"capabilities": object{"alwaysMatch": capabilities}}, &session))
	d.url += "/session/" + session.SessionID
	t.Cleanup(func() { _ = d.command(http.MethodDelete, "", nil, new(any)) })
	p.browser = d
	return p
}

func start(t *testing.T, command *exec.Cmd) {
	t.Helper()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = command.Process.Signal(os.Interrupt)
		defer time.AfterFunc(5*time.Second, func() { _ = command.Process.Kill() }).Stop()
		_ = command.Wait()
	})
}

func inFirefox(t *testing.T) *page {
	t.Helper()
	// Its driver switches off updates, telemetry and most else that would call home.
	quiet := object{"network.captive-portal-service.enabled": false, "network.connectivity-service.enabled": false, "network.dns.disabled": true}
	options := object{"binary": testenv.Program(t, "firefox-esr", "firefox"), "args": []string{"--headless"}, "prefs": quiet}
	return drive(t, "geckodriver", object{"moz:firefoxOptions": options})
}

// inWebKit gives the browser a screen of its own, as it cannot do without.
func inWebKit(t *testing.T) *page {
	t.Helper()
	screen := exec.Command(testenv.Program(t, "Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24")
	output, err := screen.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	start(t, screen)
	display, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return drive(t, "WebKitWebDriver", object{}, "DISPLAY=:"+strings.TrimSpace(display), "WEBKIT_DISABLE_COMPOSITING_MODE=1")
}

func TestAGameALoadAndAReviewInOtherBrowsers(t *testing.T) {
	if wanted, _ := strconv.ParseBool(os.Getenv("DCHESS_ALL_BROWSERS")); !wanted && os.Getenv("CI") != "true" {
		t.Skip("these browsers are slow to start; set DCHESS_ALL_BROWSERS=true")
	}
	for name, launch := range map[string]func(*testing.T) *page{"Firefox": inFirefox, "WebKit": inWebKit} {
		t.Run(name, func(t *testing.T) {
			p := launch(t).open("level=1&clock=3600")
			p.move("e2e4")
			p.count("#moves button", 2)
			p.see("#white-clock.running")
			p.confirm("#resign")
			p.read("#result", "Black wins")

			p.load(`[White "Ann"] 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0`)
			p.read("#white-name", "Ann")
			p.press("#review-game", `#moves [data-ply="6"][data-kind="blunder"]`)
			p.read("#verdict", "3… Nf6 is a blunder")
			p.read("#lines li:first-child", "Qxf7#")
			p.press("#play-better")
			p.see("#moves .line [aria-current]")
		})
	}
}
