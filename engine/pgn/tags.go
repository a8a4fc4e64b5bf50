package pgn

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/pgn/internal/repair"
	"github.com/dchess/dchess/engine/plaintext"
)

// parseTags reads the tag pairs, and returns the position that they set up. Of
// two with one name, the later counts.
func (p *parser) parseTags() (chess.Position, *Error) {
	var fen, setUp, variant repair.Token
	index := make(map[string]int)
	for _, t := range p.tokens.Tags() {
		t.Name, t.Text = plaintext.Printable(t.Name), plaintext.Printable(t.Text)
		key := strings.ToLower(t.Name)
		if i, repeated := index[key]; repeated {
			p.Tags[i].Value = t.Text
		} else {
			index[key] = len(p.Tags)
			p.Tags = append(p.Tags, Tag{t.Name, t.Text})
		}
		switch key {
		case "fen":
			fen = t
		case "setup":
			setUp = t
		case "variant":
			variant = t
		}
	}
	reader, err := p.positionReader(variant)
	if err != nil {
		return chess.Position{}, err
	}
	if !isUnknown(fen.Text) {
		return p.readFEN(reader, fen)
	}
	const noFEN = "tag promises a position, but there is no FEN tag, so the game begins from the usual start."
	if setUp.Text == "1" {
		p.tokens.Warn(setUp.Offset, "The SetUp "+noFEN)
	} else if key := variantKey(variant.Text); isSetUp(key) && key != "fromposition" {
		p.tokens.Warn(variant.Offset, "The Variant "+noFEN)
	}
	return chess.Start(reader.Variant), nil
}

func (p *parser) readFEN(reader chess.PositionReader, tag repair.Token) (chess.Position, *Error) {
	start, warnings, err := reader.FEN(tag.Text)
	if err != nil {
		return start, p.badTag(tag, "The FEN tag is no good. "+err.Error(), err)
	}
	if !reader.VariantGiven && start.Variant() == chess.Standard {
		if shuffled, ok := asChess960(tag.Text, &start); ok {
			start, warnings = shuffled, []string{"There is no Variant tag, but the FEN tag starts a game of Chess960, so it was read as one."}
		}
	}
	for _, warning := range warnings {
		p.tokens.Warn(tag.Offset, warning)
	}
	return start, nil
}

// positionReader settles the variant between the tag and the caller.
func (p *parser) positionReader(tag repair.Token) (chess.PositionReader, *Error) {
	reader := chess.PositionReader{}
	if p.file.VariantGiven {
		reader.Variant, reader.VariantGiven = p.file.Variant, true
	}
	if key := variantKey(tag.Text); isUnknown(tag.Text) || isSetUp(key) || slices.Contains(speeds, key) {
		return reader, nil
	}
	variant, err := chess.ParseVariant(tag.Text)
	if err != nil {
		return reader, p.badTag(tag, err.Error(), err)
	}
	if reader.VariantGiven && variant != reader.Variant {
		why := fmt.Sprintf("The Variant tag says %s, but %s was asked for. Leave one of them out.", variant, reader.Variant)
		return reader, p.badTag(tag, why, ErrVariantConflict)
	}
	return chess.PositionReader{Variant: variant, VariantGiven: true}, nil
}

func (p *parser) badTag(tag repair.Token, why string, cause error) *Error {
	return &Error{Line: p.tokens.Line(tag.Offset), why: why, cause: cause}
}

// A Variant tag may name no rules, but a way to set the pieces up or a pace of play.
var (
	setUps = []string{"fromposition", "position", "customposition", "setup", "setupposition", "thematic", "handicap"}
	speeds = []string{"bullet", "lightning", "blitz", "rapid", "daily", "correspondence", "untimed"}
)

var variantFiller = strings.NewReplacer(" ", "", "-", "", "_", "", "chess", "", "game", "")

func variantKey(name string) string { return variantFiller.Replace(strings.ToLower(name)) }

// isSetUp reports whether a Variant tag says that the game begins from its FEN tag.
func isSetUp(key string) bool { return slices.Contains(setUps, key) || strings.HasSuffix(key, "odds") }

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
