package dchess

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// DChess is built on these three by design, so no rewrite may drop one.
func TestTheCoreLibrariesAreDirectDependencies(t *testing.T) {
	goMod, err := os.ReadFile("go.mod")
	if err != nil {
		t.Fatal(err)
	}
	// What our own packages in the server import, their tests aside.
	listed, err := exec.Command("go", "list", "-deps", "-f", `{{if and .Module .Module.Main}}{{join .Imports "\n"}}{{end}}`, "./cmd/dchess").Output()
	if err != nil {
		t.Fatal(err)
	}
	for module, pkg := range map[string]string{
		"github.com/go-chi/chi/v5":               "",
		"github.com/go-playground/validator/v10": "",
		"golang.org/x/time":                      "/rate",
	} {
		if !regexp.MustCompile(`(?m)^\t` + regexp.QuoteMeta(module) + ` \S+\r?$`).Match(goMod) {
			t.Errorf("go.mod does not require %s directly", module)
		}
		if !slices.Contains(strings.Fields(string(listed)), module+pkg) {
			t.Errorf("no package of the server imports %s", module+pkg)
		}
	}
}
