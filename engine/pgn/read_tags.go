package pgn

import (
	"fmt"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/plaintext"
)

// head is what the tags of a game leave for the rest of the reading.
type head struct {
	fen, setUp, variant token
	comments            []token
	following           token // the first after the tags
}

// parseHead reads the tags. Of two with one name, the later counts.
func (p *parser) parseHead() head {
	var h head
	index, previous := make(map[string]int), tokenTag
	for {
		t := p.nextToken()
		switch {
		case t.kind == tokenComment:
			if t.text != "" {
				h.comments = append(h.comments, t)
			}
			continue
		case t.kind == tokenTag:
		case t.offset < p.section.lastTag:
			if t.startsLine || previous == tokenTag {
				p.warnOf(t, "The text that begins %.24q is no tag, and was passed over.", t.text)
			}
			previous = t.kind
			continue
		default:
			h.following = t
			return h
		}
		if previous = t.kind; t.blemish == brokenTag && t.text == "" {
			continue
		}
		t.name, t.text = plaintext.Printable(t.name), plaintext.Printable(t.text)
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

func (p *parser) startingPosition(h head) (chess.Position, *Error) {
	reader, conflict := p.positionReader(h.variant)
	if conflict != nil {
		return chess.Position{}, conflict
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
func (p *parser) positionReader(tag token) (chess.PositionReader, *Error) {
	reader := chess.PositionReader{}
	if p.file.VariantGiven {
		reader.Variant, reader.VariantGiven = p.file.Variant, true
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
	const allRights = 4
	shuffled, err := chess.ParseFEN(fen, chess.Chess960)
	return shuffled, err == nil && shuffled.MoveNumber() == 1 &&
		shuffled.CastlingRights().Count() == allRights && standard.CastlingRights().Count() < allRights
}

func isUnknown(value string) bool {
	value = strings.TrimSpace(value)
	return value == "" || value == "?" || value == "-"
}
