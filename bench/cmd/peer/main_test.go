package main

import (
	"slices"
	"testing"
)

func TestThePeerReallyPlays(t *testing.T) {
	const start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	var p peer
	a, err := p.play(start, "Nf3")
	if err != nil || a.FEN != "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1" ||
		len(a.LegalMoves) != 20 || !slices.Contains(a.LegalMoves, "g8f6") {
		t.Errorf("got %+v and %v", a, err)
	}
	if _, err := p.play(start, "Nf4"); err == nil {
		t.Error("an illegal move was played")
	}
}
