package e2e

import (
	"context"
	"os"
	"sync"
	"testing"
	"time"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/dchess/dchess/internal/testenv"
)

// patience is for a heavily loaded machine. A passing test never waits it out.
const patience = 2 * time.Minute

// tab is the one browser tab that the tests take turns in.
var tab struct {
	once  sync.Once
	ctx   context.Context
	err   error
	close func()
}

func TestMain(m *testing.M) {
	code := m.Run()
	if tab.close != nil {
		tab.close()
	}
	os.Exit(code)
}

func sharedTab(t *testing.T) context.Context {
	t.Helper()
	// The shell is Chromium without its windows and toolbars, and takes half the time.
	program := testenv.Program(t, "chromium-headless-shell", "chrome-headless-shell", "chromium", "chromium-browser", "google-chrome")
	tab.once.Do(func() {
		options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.StartTimeout(patience),
			chromedp.DisableGPU, chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
			// Animation, and a new process for each page, would take most of the tests' time.
			chromedp.Flag("force-prefers-reduced-motion", true),
			chromedp.Flag("disable-features", "Translate,BackForwardCache,RenderDocument,ProactivelySwapBrowsingInstance"))
		if os.Geteuid() == 0 {
			options = append(options, chromedp.NoSandbox) // it refuses to start as root otherwise
		}
		allocator, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
		ctx, closeTab := chromedp.NewContext(allocator)
		tab.ctx, tab.err, tab.close = ctx, shortenPauses(ctx), func() { closeTab(); stopBrowser() }
	})
	if tab.err != nil {
		t.Fatal(tab.err)
	}
	return tab.ctx
}

// shortenPauses cuts short the pauses that every page makes for the eye's sake, or before it tries again.
// Its patience with the server is the other way round: that runs out only when a test calls timeOut.
func shortenPauses(ctx context.Context) error {
	const script = `{
		const [wait, cancel, long] = [setTimeout, clearTimeout, new Set()];
		setTimeout = (task, ms, ...rest) => (ms > 5000 ? (long.add(task), task) : wait(task, ms > 100 ? 20 : ms, ...rest));
		clearTimeout = (timer) => long.delete(timer) || cancel(timer);
		window.timeOut = () => long.forEach((task) => (long.delete(task), task()));
	}`
	_, err := chromedp.Call(ctx, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	return err
}

// failOnConsoleErrors catches exceptions and breaches of the content security
// policy. Refusals by the API are logged too, but tests ask for those.
func failOnConsoleErrors(ctx context.Context, t *testing.T) {
	t.Helper()
	ctx, cancel := context.WithCancel(ctx)
	messages := chromedp.Console(ctx)
	var reader sync.WaitGroup
	reader.Go(func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.IsException() || message.Type == chromedp.ConsoleError && message.Source != "network" {
				t.Errorf("console: %s", message)
			}
		}
	})
	t.Cleanup(func() { cancel(); reader.Wait() })
}
