//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/dchess/dchess/internal/testenv"
)

var printedLink = regexp.MustCompile(`/play\?\S+#for=\w+`)

// The scripts' own tests pass links between play.sh and play.ps1.
func TestLinksPassBetweenTheBoardAndAScript(t *testing.T) {
	testenv.Program(t, "curl")
	bash := testenv.Program(t, "bash")
	for name, start := range map[string]func() (*site, error){"on trust": startSite, "sealed": startSealingSite} {
		t.Run(name, func(t *testing.T) {
			ann, file := inWindow(t), filepath.Join(t.TempDir(), "game")
			var err error
			ann.site, err = start()
			ann.must(err)
			bo := func(option, want string, lines ...string) (link string) {
				t.Helper()
				script := exec.CommandContext(ann.ctx, bash, "../../../../scripts/play.sh", "--server", ann.url, "--game", file, "--name", "Bo", option)
				script.Env, script.Stdin = append(os.Environ(), "no_proxy=127.0.0.1"), strings.NewReader(strings.Join(lines, "\n"))
				out, err := script.CombinedOutput()
				links := printedLink.FindAllString(string(out), -1)
				if err != nil || links == nil || !strings.Contains(string(out), want) {
					t.Fatalf("%v: want %q and a link in:\n%s", err, want, out)
				}
				return ann.url + links[len(links)-1]
			}

			ann.follow(bo("--friend", name, "e4")).read("#message", "Bo played e4. Your move.")
			ann.move("e7e5")
			ann.confirm("#draw")
			ann.read("#send-link", "offer of a draw")
			ann.follow(bo("--link="+ann.linkToSend(), "Type draw to accept it.", "draw")).read("#result", "agreement")

			ann.press("#rematch")
			ann.read("#black-name", "Bo")
			ann.settle()
			ann.move("d2d4")
			ann.follow(bo("--link="+ann.linkToSend(), "you are Black", "resign")).read("#result", "You win")
		})
	}
}
