// Command licences prints the licences and notices of all that is linked into
// dchess, for the release archives, the image and the Azure package. It fails if
// a module has no licence.
//
// Usage, from the repository's root:
//
//	go run ./internal/licences [GOOS=windows GOARCH=amd64]
package main

import (
	_ "embed"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// swaggerModule embeds Swagger UI but leaves out its notices, so we keep a copy.
const swaggerModule = "github.com/swaggest/swgui"

//go:embed swagger-ui.txt
var swaggerNotices string

var (
	licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying)([-_]\w+)?(\.txt|\.md)?$`)
	noticeFile  = regexp.MustCompile(`(?i)^(notice|patents)(\.txt|\.md)?$`)
)

func main() {
	log.SetFlags(0)
	text, err := licences("./cmd/dchess", os.Args[1:])
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(text)
}

// licences returns the text for a program, as it is built with env.
func licences(program string, env []string) (string, error) {
	modules, err := linkedModules(program, env)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	text.WriteString("Go and its standard library have the same licence as the golang.org/x modules below.\n")
	for _, name := range slices.Sorted(maps.Keys(modules)) {
		files := modules[name].legalFiles()
		if !slices.ContainsFunc(files, func(file string) bool { return licenceFile.MatchString(filepath.Base(file)) }) {
			return "", fmt.Errorf("the module %s has no licence, so it cannot be released", name)
		}
		for _, file := range files {
			content, err := os.ReadFile(filepath.Join(modules[name].root, file))
			if err != nil {
				return "", err
			}
			fmt.Fprintf(&text, "\n==== %s: %s ====\n\n%s", name, filepath.ToSlash(file), content)
		}
		if name == swaggerModule {
			fmt.Fprintf(&text, "\n==== Swagger UI ====\n\n%s", swaggerNotices)
		}
	}
	return text.String(), nil
}

type module struct {
	root    string
	folders map[string]bool // of its linked packages and their parents, from root
}

// linkedModules returns the program's dependencies, by name.
func linkedModules(program string, env []string) (map[string]module, error) {
	cmd := exec.Command("go", "list", "-deps", "-f", "{{if and .Module (not .Module.Main)}}{{.Module.Path}}\t{{.Module.Dir}}\t{{.Dir}}{{end}}", program)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	listed, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("listing the packages of %s: %w", program, err)
	}
	modules := map[string]module{}
	for line := range strings.Lines(string(listed)) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		name, root := fields[0], fields[1]
		if _, known := modules[name]; !known {
			modules[name] = module{root, map[string]bool{".": true}}
		}
		for folder, _ := filepath.Rel(root, fields[2]); folder != "."; folder = filepath.Dir(folder) {
			modules[name].folders[folder] = true
		}
	}
	return modules, nil
}

func (m module) legalFiles() (files []string) {
	for _, folder := range slices.Sorted(maps.Keys(m.folders)) {
		entries, _ := os.ReadDir(filepath.Join(m.root, folder)) // go list has just read it
		for _, entry := range entries {
			if licenceFile.MatchString(entry.Name()) || noticeFile.MatchString(entry.Name()) {
				files = append(files, filepath.Join(folder, entry.Name()))
			}
		}
		if filepath.Base(folder) == "gofont" { // whose licence is a README
			files = append(files, filepath.Join(folder, "ttfs", "README"))
		}
	}
	return files
}
