// Package testenv finds what tests need from outside the module.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// debianGames holds Debian's chess programs and is often missing from PATH.
const debianGames = "/usr/games"

// Program returns the path of the first of names that is installed. Without
// one the test is skipped, or under CI=true fails, so CI never skips by accident.
func Program(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		for _, candidate := range []string{name, filepath.Join(debianGames, name)} {
			if path, err := exec.LookPath(candidate); err == nil {
				return path
			}
		}
	}
	missing := strings.Join(names, " or ") + " is not installed"
	if os.Getenv("CI") == "true" {
		t.Fatal(missing)
	}
	t.Skip(missing)
	return ""
}

// Data returns the path of name in the folder of public test suites that
// DCHESS_TEST_DATA names. Their licences keep them out of this repository, so
// the test is skipped without them.
func Data(t testing.TB, name string) string {
	t.Helper()
	folder := os.Getenv("DCHESS_TEST_DATA")
	if folder == "" {
		t.Skipf("set DCHESS_TEST_DATA to a folder that holds %s", name)
	}
	return filepath.Join(folder, name)
}
