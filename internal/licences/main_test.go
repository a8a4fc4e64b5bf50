package main

import (
	"compress/gzip"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	swagger "github.com/swaggest/swgui/v5/static"
)

func TestAllThatIsLinkedInIsCredited(t *testing.T) {
	text, err := licences("../../cmd/dchess", nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"go-chi/chi/v5: LICENSE", "levenshtein: License.txt", "yaml/v4: NOTICE", "golang.org/x/time: LICENSE", "Bigelow & Holmes", "SmartBear"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is missing", want)
		}
	}
}

func TestAModuleWithNoLicenceFailsTheRelease(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.CopyFS(".", fstest.MapFS{
		"go.mod":      {Data: []byte("module app\ngo 1.26\nrequire example.com/bare v0.0.0\nreplace example.com/bare => ./bare\n")},
		"main.go":     {Data: []byte("package main\nimport _ \"example.com/bare\"\n")},
		"bare/go.mod": {Data: []byte("module example.com/bare\n")},
		"bare/NOTICE": {}, "bare/license.go": {Data: []byte("package bare\n")},
	}); err != nil {
		t.Fatal(err)
	}
	if _, err := licences(".", nil); err == nil || !strings.Contains(err.Error(), "example.com/bare has no licence") {
		t.Errorf("got %v", err)
	}
}

func TestSwaggerUIsNoticesAreOfTheVersionThatWeEmbed(t *testing.T) {
	file, err := swagger.FS.Open("swagger-ui-bundle.js.gz")
	if err != nil {
		t.Fatal(err)
	}
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	script, _ := io.ReadAll(unpacked)
	version := regexp.MustCompile(`PACKAGE_VERSION:"([^"]+)"`).FindSubmatch(script)
	if version == nil || !strings.HasPrefix(swaggerNotices, "Swagger UI "+string(version[1])+" ") {
		t.Errorf("copy NOTICE and *.LICENSE.txt from npm's swagger-ui-dist into swagger-ui.txt, at %s", version)
	}
}
