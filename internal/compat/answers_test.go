package compat

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/dchess/dchess/internal/openapitest"
)

const (
	recordingFile = "testdata/answers.json.gz"
	specification = "GET /openapi.json"
)

//go:embed testdata/requests.txt
var requests string

var record = flag.String("record", "", "the `URL` of a release, started with --rate 0, whose answers replace "+recordingFile)

// recording returns the release's answers, by request.
func recording(t *testing.T) (answers map[string]answer) {
	if *record != "" {
		writeRecording(t)
	}
	file, err := os.Open(recordingFile)
	must(t, err)
	defer file.Close()
	text, err := gzip.NewReader(file)
	must(t, err)
	must(t, json.NewDecoder(text).Decode(&answers))
	return answers
}

func writeRecording(t *testing.T) {
	answers := map[string]answer{}
	for _, line := range append(entries(requests), specification) {
		line = strings.TrimPrefix(line, "~ ")
		a := send(t, *record, line)
		a.Header.Del("Date")
		if kind := a.Header.Get("Content-Type"); a.Body != "" && (strings.HasPrefix(kind, "image/") || strings.HasPrefix(kind, "text/html")) {
			a.Body = "left out"
		}
		answers[line] = a
	}
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	must(t, json.NewEncoder(w).Encode(answers))
	must(t, w.Close())
	must(t, os.WriteFile(recordingFile, packed.Bytes(), 0o644))
}

func TestAnswersKeepWhatTheReleaseSaid(t *testing.T) {
	recorded, server := recording(t), serve(t)
	for _, line := range entries(requests) {
		line, shapeOnly := strings.CutPrefix(line, "~ ")
		was, ok := recorded[line]
		if !ok {
			t.Fatalf("no answer to %s is recorded", line)
		}
		if is := send(t, server, line); is.Status != was.Status {
			t.Errorf("%s\nthe status was %d, and is %d: %.300s", line, was.Status, is.Status, is.Body)
		} else if lost := answerFacts(was, shapeOnly).lostIn(answerFacts(is, shapeOnly)); lost != "" {
			t.Errorf("%s\n%s", line, lost)
		}
	}
}

func TestTheSpecificationKeepsItsNames(t *testing.T) {
	was, is := recording(t)[specification], send(t, serve(t), specification)
	promised := specificationFacts(t, was)
	// CHANGELOG.md has the upgrade step for these two, whose defaults are now given in words.
	for name := range promised {
		if strings.HasSuffix(name, "?level") || strings.HasSuffix(name, "?lines") {
			promised[name] = "default "
		}
	}
	if lost := promised.lostIn(specificationFacts(t, is)); lost != "" {
		t.Error(lost)
	}
}

var (
	pgnTag      = regexp.MustCompile(`(?m)^\[(\w+) (".*")\]$`)
	closingLink = regexp.MustCompile(`(?m)^/game\?.*\n\z`)
)

// answerFacts are what a program may rely on in an answer.
func answerFacts(a answer, shapeOnly bool) facts {
	f := facts{}
	for _, name := range []string{"Content-Type", "Allow", "Access-Control-Allow-Origin"} {
		if value := a.Header.Get(name); value != "" {
			f["header "+name] = value
		}
	}
	for _, name := range []string{"ETag", "Cache-Control", "DChess-Warning"} {
		if a.Header.Get(name) != "" && !shapeOnly {
			f["header "+name] = ""
		}
	}
	var document any
	switch kind := a.Header.Get("Content-Type"); {
	case strings.Contains(kind, "json") && json.Unmarshal([]byte(a.Body), &document) == nil:
		f.addJSON("$", document, shapeOnly)
	case strings.Contains(kind, "pgn") && !shapeOnly:
		for _, tag := range pgnTag.FindAllStringSubmatch(a.Body, -1) {
			f["tag "+tag[1]] = tag[2]
		}
		f["the moves"] = strings.Join(strings.Fields(pgnTag.ReplaceAllString(a.Body, "")), " ")
	case closingLink.MatchString(a.Body) && !shapeOnly:
		f["the last line"] = closingLink.FindString(a.Body)
	case closingLink.MatchString(a.Body):
		f["the last line"] = "a link"
	case a.Body != "":
		f["a body"] = ""
	}
	return f
}

// specificationFacts are the names that a generated client is made of.
func specificationFacts(t *testing.T, a answer) facts {
	doc, err := openapitest.Parse(a.Body)
	must(t, err)
	f := facts{}
	for path, item := range doc.Paths {
		for method, operation := range item.Operations() {
			f[method+" "+path] = operation.OperationID
			for _, p := range append(operation.Parameters, item.Parameters...) {
				f[method+" "+path+"?"+p.Name] = "default " + string(doc.Follow(p.Schema).Default)
			}
		}
	}
	for name, schema := range doc.Components.Schemas {
		for field, property := range schema.Properties {
			f[name+"."+field] = ""
			for _, value := range doc.Follow(property).Enum {
				f[fmt.Sprint(name, ".", field, "=", value)] = ""
			}
		}
	}
	return f
}
