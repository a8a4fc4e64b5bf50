package service

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/opening"
	"github.com/dchess/dchess/engine/render"
)

// Game is a game as it now stands, with all that is needed to go on.
type Game struct {
	FEN       string                  `json:"fen"`
	Bitboard  string                  `json:"bitboard"`
	Board     string                  `json:"board,omitempty"`
	Bitboards *BySide[PieceBitboards] `json:"bitboards,omitempty"`
	Turn      string                  `json:"turn"`
	Status    game.Status             `json:"status"`
	Result    game.Result             `json:"result"`
	GameOver  bool                    `json:"game_over"`
	Message   string                  `json:"message"`
	Notes
	Move       *Move            `json:"move,omitempty"`
	Reply      *Move            `json:"reply,omitempty"`
	Offer      string           `json:"offer,omitempty"`
	CanClaim   bool             `json:"can_claim,omitempty"`
	LegalMoves json.RawMessage  `json:"legal_moves"`
	History    []MoveName       `json:"history"`
	Ply        int              `json:"ply"`
	Captures   BySide[[]string] `json:"captures"`
	Opening    *Opening         `json:"opening,omitempty"`
	Checks     *BySide[int]     `json:"checks,omitempty"`
	Clock      *Clock           `json:"clock,omitempty"`
	Tags       *Tags            `json:"tags,omitempty"`
	Sealed     *Sealed          `json:"sealed,omitempty"`
	State      Query            `json:"state"`
	Links      Links            `json:"links"`

	match *match
	state State
	style render.Style
}

// BySide holds something for each side.
type BySide[T any] struct {
	White T `json:"white"`
	Black T `json:"black"`
}

// Of returns one side's.
func (b *BySide[T]) Of(side chess.Colour) T { return [...]T{b.White, b.Black}[side] }

func bySide[T any](of func(chess.Colour) T) BySide[T] {
	return BySide[T]{of(chess.White), of(chess.Black)}
}

// PieceBitboards is one side's pieces, each kind as 16 hexadecimal digits.
type PieceBitboards struct {
	Pawns   string `json:"pawns"`
	Knights string `json:"knights"`
	Bishops string `json:"bishops"`
	Rooks   string `json:"rooks"`
	Queens  string `json:"queens"`
	King    string `json:"king"`
}

// Opening is the latest position of a game that has a name.
type Opening struct {
	ECO  string `json:"eco"`
	Name string `json:"name"`
}

func (m *match) opening() Opening {
	named, _ := opening.Find(m.Position(), m.Hashes())
	return Opening(named)
}

func (j *job) describeGame(m *match, req *PlayRequest) *Game {
	pos, outcome := m.Position(), m.Outcome()
	g := &Game{
		Bitboard: pos.Hex(), Turn: pos.Turn().String(), Status: outcome.Status, Result: outcome.Result, GameOver: outcome.Over(),
		Move: describePlayed(&m.move), Reply: describePlayed(&m.reply),
		LegalMoves: noMoves, Ply: m.Ply(), Captures: bySide(m.captures), match: m, style: styleOf(req.Style),
		History: nameLine(m.Start(), m.Moves()), state: m.state(outcome), CanClaim: m.CanClaimDraw(),
	}
	if latest := cmp.Or(g.Reply, g.Move); latest != nil {
		g.FEN, g.Message = latest.FEN, m.message(outcome, latest.SAN)
	} else {
		g.FEN, g.Message = pos.FEN(), m.message(outcome, "")
	}
	if valueOr(req.Render, true) {
		g.Board = m.board(g.style)
	} else {
		g.Bitboards = new(bySide(func(side chess.Colour) PieceBitboards { return pieceBitboards(pos, side) }))
	}
	if named := m.opening(); named.ECO != "" {
		g.Opening = new(named)
	}
	if m.offer.status != offerPending || !outcome.Over() {
		g.Offer = m.offer.status
	}
	if !outcome.Over() {
		g.LegalMoves = nameLegalMoves(pos)
	}
	if variant := pos.Variant(); variant.CountsChecks() {
		start := chess.Start(variant)
		g.Checks = new(bySide(func(side chess.Colour) int { return start.ChecksLeft(side) - pos.ChecksLeft(side) }))
	}
	if m.keeper != nil {
		g.Clock = describeClock(m.keeper)
	}
	if m.record != nil {
		m.reviseRecord()
		g.Tags = new(Tags(slices.Clone(m.record.Tags)))
	}
	if j.seal != nil {
		j.sealGame(g, m)
	} else {
		g.State, g.Links = &g.state, j.links(m, &g.state)
	}
	return g
}

func (m *match) board(style render.Style) string {
	return textBoard(m.Position(), style, render.Options{Orientation: m.orientation(), LastMove: m.lastMove()})
}

func textBoard(pos *chess.Position, style render.Style, options render.Options) string {
	var room [512]byte
	return string(render.Text{Style: style}.Append(room[:0], pos, options))
}

func (m *match) captures(by chess.Colour) []string {
	names := []string{}
	for kind := range m.Captures(by) {
		names = append(names, kind.String())
	}
	return names
}

func pieceBitboards(pos *chess.Position, side chess.Colour) PieceBitboards {
	word := func(kind chess.Kind) string { return fmt.Sprintf("%016x", uint64(pos.Pieces(side, kind))) }
	return PieceBitboards{word(chess.Pawn), word(chess.Knight), word(chess.Bishop), word(chess.Rook), word(chess.Queen), word(chess.King)}
}
