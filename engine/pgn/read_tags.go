package pgn

import (
	"fmt"
	"strings"

	"github.com/dchess/dchess/engine/chess"
)

// head is what the tags of a game leave for the rest of the reading.
type head struct {
	fen, setUp, variant token
	comments            []string
	following           token // the first after the tags
}

// parseHead reads the tags. Of two with one name, the later counts.
func (p *parser) parseHead() head {
	var h head
	index := make(map[string]int)
	for {
		t := p.next()
		if t.kind == tokenComment {
			h.comments = append(h.comments, t.text)
			continue
		}
		if t.kind != tokenTag {
			h.following = t
			return h
		}
		key := strings.ToLower(t.name)
		if i, repeated := index[key]; repeated {
			p.record.Tags[i].Value = t.text
		} else {
			index[key] = len(p.record.Tags)
			p.record.Tags = append(p.record.Tags, Tag{t.name, t.text})
		}
		switch key {
		case "fen":
			h.fen = t
		case "setup":
			h.setUp = t
		case "variant":
			h.variant = t
		}
	}
}

func (p *parser) startingPosition(h head) (chess.Position, error) {
	reader, err := p.positionReader(h.variant)
	if err != nil {
		return chess.Position{}, err
	}
	if isUnknown(h.fen.text) {
		if h.setUp.text == "1" {
			p.warn(h.setUp, "The SetUp tag promises a position, but there is no FEN tag, so the game begins from the usual start.")
		}
		return chess.Start(reader.Variant), nil
	}
	start, warnings, err := reader.FEN(h.fen.text)
	if err != nil {
		return start, p.fail(h.fen, "The FEN tag is no good. "+err.Error(), err)
	}
	if !reader.VariantGiven && start.Variant() == chess.Standard {
		if shuffled, ok := asChess960(h.fen.text, &start); ok {
			start, warnings = shuffled, []string{"There is no Variant tag, but the FEN tag starts a game of Chess960, so it was read as one."}
		}
	}
	for _, warning := range warnings {
		p.warn(h.fen, warning)
	}
	return start, nil
}

// positionReader settles the variant between the tag and the caller.
func (p *parser) positionReader(tag token) (chess.PositionReader, error) {
	reader := chess.PositionReader{}
	if p.reader.VariantGiven {
		reader.Variant, reader.VariantGiven = p.reader.Variant, true
	}
	// Lichess writes "From Position" for any game with a FEN tag.
	if isUnknown(tag.text) || strings.EqualFold(strings.TrimSpace(tag.text), "From Position") {
		return reader, nil
	}
	variant, err := chess.ParseVariant(tag.text)
	if err != nil {
		return reader, p.fail(tag, err.Error(), err)
	}
	if reader.VariantGiven && variant != reader.Variant {
		why := fmt.Sprintf("The Variant tag says %s, but %s was asked for. Leave one of them out.", variant, reader.Variant)
		return reader, p.fail(tag, why, ErrVariantConflict)
	}
	return chess.PositionReader{Variant: variant, VariantGiven: true}, nil
}

// asChess960 recognises the start of a Chess960 game from a program that
// writes no Variant tag: all four castling rights hold, but only by its rules.
func asChess960(fen string, standard *chess.Position) (chess.Position, bool) {
	const allRights = " KQkq "
	shuffled, err := chess.ParseFEN(fen, chess.Chess960)
	return shuffled, err == nil && shuffled.MoveNumber() == 1 &&
		strings.Contains(shuffled.FEN(), allRights) && !strings.Contains(standard.FEN(), allRights)
}

func isUnknown(value string) bool {
	value = strings.TrimSpace(value)
	return value == "" || value == "?" || value == "-"
}
