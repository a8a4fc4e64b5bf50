package main

import (
	"bytes"
	"os"
	"testing"
)

func TestTheCommittedTableIsWhatWouldBeGenerated(t *testing.T) {
	want, err := generate()
	if err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile("../../../engine/opening/table.go")
	if err != nil {
		t.Fatal(err)
	}
	// A checkout on Windows may have changed the line ends.
	if !bytes.Equal(bytes.ReplaceAll(got, []byte("\r\n"), []byte("\n")), want) {
		t.Error("the table is stale: run go generate ./engine/opening")
	}
}
