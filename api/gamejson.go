package api

import (
	"encoding/binary"
	"encoding/hex"

	"github.com/dchess/dchess/api/internal/jsonw"
	"github.com/dchess/dchess/api/internal/params"
	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/opening"
	"github.com/dchess/dchess/engine/pgn"
	"github.com/dchess/dchess/engine/render"
)

var sides = [...]chess.Colour{chess.White, chess.Black}

// appendGameJSON writes the Game. It is the answer asked for most, so it is
// written by hand, and tests hold it to the schema.
func (x *exchange) appendGameJSON(dst []byte) []byte {
	m := &x.match
	pos, outcome := m.Position(), m.Outcome()

	dst = append(pos.AppendFEN(append(dst, `{"fen":"`...)), '"')
	dst = append(pos.AppendHex(append(dst, `,"bitboard":"`...)), '"')
	if x.params.Bool(params.Render) {
		x.scratch = m.appendBoard(x.scratch[:0])
		dst = jsonw.Text(dst, "board", x.scratch)
	} else {
		dst = appendBitboards(jsonw.Key(dst, "bitboards"), pos)
	}
	dst = jsonw.Word(dst, "turn", pos.Turn().String())
	dst = jsonw.Word(dst, "status", string(outcome.Status))
	dst = jsonw.Word(dst, "result", string(outcome.Result))
	dst = jsonw.Bool(dst, "game_over", outcome.Over())
	x.scratch = m.appendMessage(x.scratch[:0], outcome)
	dst = jsonw.Text(dst, "message", x.scratch)
	dst = jsonw.Texts(dst, "warnings", x.params.Warnings)
	dst = appendPlayed(dst, "move", &m.move)
	dst = appendPlayed(dst, "reply", &m.reply)

	dst = append(dst, `,"legal_moves":[`...)
	if !outcome.Over() {
		dst = appendLegalMoves(dst, pos)
	}
	var last played
	dst = m.appendHistory(append(dst, `],"history":[`...), &last)
	dst = jsonw.Int(append(dst, ']'), "ply", m.Ply())
	dst = m.appendCaptures(jsonw.Key(dst, "captures"))
	dst = m.appendExtras(dst)
	return append(x.appendStateAndLinks(dst, outcome, &last), "}\n"...)
}

func (m *match) appendBoard(dst []byte) []byte {
	return render.Text{}.Append(dst, m.Position(), render.Options{Orientation: m.orientation(), LastMove: m.lastMove()})
}

var pluralKinds = [...]string{
	chess.Pawn: "pawns", chess.Knight: "knights", chess.Bishop: "bishops",
	chess.Rook: "rooks", chess.Queen: "queens", chess.King: "king",
}

func appendBitboards(dst []byte, pos *chess.Position) []byte {
	dst = append(dst, '{')
	for _, side := range sides {
		dst = append(jsonw.Key(dst, side.String()), '{')
		for kind := chess.Pawn; kind <= chess.King; kind++ {
			var word [8]byte
			binary.BigEndian.PutUint64(word[:], uint64(pos.Pieces(side, kind)))
			dst = append(jsonw.Key(dst, pluralKinds[kind]), '"')
			dst = append(hex.AppendEncode(dst, word[:]), '"')
		}
		dst = append(dst, '}')
	}
	return append(dst, '}')
}

func appendPlayed(dst []byte, name string, p *played) []byte {
	if !p.made() {
		return dst
	}
	after := p.before
	after.Play(p.Move)
	return append(openMove(jsonw.Key(dst, name), &p.before, p.Move, &after), '}')
}

func appendLegalMoves(dst []byte, pos *chess.Position) []byte {
	var room [chess.MaxMoves]chess.Move
	san := pos.SANWriter()
	for _, move := range pos.LegalMoves(room[:0]) {
		dst = san.Append(append(jsonw.Next(dst), `{"san":"`...), move)
		dst = append(pos.AppendUCI(append(dst, `","uci":"`...), move), '"', '}')
	}
	return dst
}

// appendHistory replays the game, and leaves its latest move in last.
func (m *match) appendHistory(dst []byte, last *played) []byte {
	last.before = *m.Start()
	for _, move := range m.Moves() {
		if last.made() {
			last.before.Play(last.Move)
		}
		last.Move = move
		dst = append(openMoveName(jsonw.Next(dst), &last.before, move), '}')
	}
	return dst
}

func (m *match) appendCaptures(dst []byte) []byte {
	dst = append(dst, '{')
	for _, side := range sides {
		dst = append(jsonw.Key(dst, side.String()), '[')
		for kind := range m.Captures(side) {
			dst = jsonw.String(jsonw.Next(dst), kind.String())
		}
		dst = append(dst, ']')
	}
	return append(dst, '}')
}

// appendExtras writes the members that only some games have.
func (m *match) appendExtras(dst []byte) []byte {
	pos := m.Position()
	if named, ok := opening.Find(pos, m.Hashes()); ok {
		dst = jsonw.Word(append(jsonw.Key(dst, "opening"), '{'), "eco", named.ECO)
		dst = append(jsonw.Text(dst, "name", named.Name), '}')
	}
	if pos.Variant() == chess.ThreeCheck {
		dst = append(jsonw.Key(dst, "checks"), '{')
		for _, side := range sides {
			dst = jsonw.Int(dst, side.String(), checksGiven(pos, side))
		}
		dst = append(dst, '}')
	}
	if m.clock.timed {
		dst = appendClock(jsonw.Key(dst, "clock"), m.clockNow())
	}
	if m.record != nil {
		dst = appendTags(jsonw.Key(dst, "tags"), m.record.Tags)
	}
	return dst
}

func checksGiven(pos *chess.Position, side chess.Colour) int {
	return usualStarts[chess.ThreeCheck].ChecksLeft(side) - pos.ChecksLeft(side)
}

func appendClock(dst []byte, clock game.Clock) []byte {
	dst = append(dst, '{')
	for side, name := range timeLeft {
		dst = jsonw.Int(dst, name.String(), clock.Remaining[side].Milliseconds())
	}
	return append(jsonw.Int(dst, "increment_ms", clock.Increment.Milliseconds()), '}')
}

func appendTags(dst []byte, tags []pgn.Tag) []byte {
	dst = append(dst, '{')
	for _, tag := range tags {
		dst = append(jsonw.String(jsonw.Next(dst), tag.Name), ':')
		dst = jsonw.String(dst, tag.Value)
	}
	return append(dst, '}')
}
