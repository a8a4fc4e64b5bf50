package review

import (
	"regexp"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/analysis"
	"github.com/dchess/dchess/engine/internal/tactics"
	"github.com/dchess/dchess/engine/lab/remote"
	"github.com/dchess/dchess/engine/search"
	"github.com/dchess/dchess/internal/testenv"
)

// A claim says that a side wins material, or the game, by a line from the position before a move.
type claim struct {
	*Move
	// other is the line of the move that it is compared with.
	line, other tactics.Line
	winner      chess.Colour
}

func claimOf(pos *chess.Position, m *Move) (claim, bool) {
	played, better := tactics.Replay(pos, m.Played).Then(m.Refutation...), tactics.Replay(pos, m.Line...)
	switch m.Cause { //nolint:exhaustive // The others claim neither.
	case AllowsMate, LosesMaterial:
		return claim{m, played, better, pos.Turn().Other()}, true
	case MissesMate, MissesMaterial:
		return claim{m, better, played, pos.Turn()}, true
	}
	return claim{}, false
}

func (c claim) isOfMate() bool { return c.Cause == AllowsMate || c.Cause == MissesMate }

func (c claim) net(pos *chess.Position) int {
	return tactics.Lead(pos, c.winner) - tactics.Lead(c.line.At(0), c.winner)
}

var namedPiece = regexp.MustCompile(`(pawn|knight|bishop|rook|queen) on ([a-h][1-8])`)

// sideLine is the clause on why a capture cannot be taken back or a piece saved: the move that tries to, and what that runs into.
var sideLine = regexp.MustCompile(`, (?:as|and) (\S+) runs into (?:(?:mate|a |the third)[^.;]*? (\S+)(?:\.$|;)|([^,]+),)`)

// sequel returns the third line that a comment may spell out, and whether its moves are legal.
func (c claim) sequel() (tactics.Line, bool) {
	l, clause := c.line.Cut(1+one(c.line.At(0).Turn() != c.winner)), sideLine.FindStringSubmatch(c.Comment)
	if clause == nil {
		return l, !strings.Contains(c.Comment, " runs into ")
	}
	for text := range strings.FieldsSeq(strings.Join(clause[1:], " ")) {
		m, _, err := l.End().ParseMove(text)
		if err != nil {
			return l, false
		}
		l = l.Then(m)
	}
	return l, true
}

// replays reports whether the line ends as the claim says, and each piece that it names is on its square in one of its lines.
func (c claim) replays() bool {
	third, legal := c.sequel()
	if !legal {
		return false
	}
	for _, name := range namedPiece.FindAllStringSubmatch(c.Comment, -1) {
		s, _ := chess.ParseSquare(name[2])
		stands := false
		for _, l := range []tactics.Line{c.line, c.other, third} {
			for ply := range l.Len() + 1 {
				stands = stands || l.At(ply).At(s).Kind().String() == name[1]
			}
		}
		if !stands {
			return false
		}
	}
	end := c.line.End()
	if c.isOfMate() {
		winner, won := c.line.Winner()
		return won && winner == c.winner
	}
	_, pending := tactics.Grab(end)
	return c.net(end) > 0 && pending == 0 && !end.InCheck() || c.net(end) <= 0 && c.net(end) > c.net(c.other.End())
}

// A referee returns its score of a position, for the side to move, and its line.
type referee func(pos *chess.Position, nodes string) (search.Score, tactics.Line)

func stockfish(t *testing.T) referee {
	t.Helper()
	engine, err := remote.Start(t.Context(), remote.Config{Command: testenv.Program(t, "stockfish")})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(engine.Close)
	return func(pos *chess.Position, nodes string) (search.Score, tactics.Line) {
		l := tactics.Replay(pos)
		if pos.CountMoves() == 0 {
			return search.Score(-remote.MateScore * one(pos.InCheck())), l
		}
		if err := engine.Go("fen "+pos.FEN(), "nodes "+nodes); err != nil {
			t.Fatal(err)
		}
		answer, err := engine.Wait()
		if err != nil {
			t.Fatal(err)
		}
		for _, text := range answer.Lines[0].Moves {
			m, _ := remote.FindMove(l.End(), text)
			l = l.Then(m)
		}
		return search.Score(answer.Lines[0].Score), l
	}
}

// objection returns what the referee has against a claim, if anything, after searches of so many nodes.
func (c claim) objection(ask referee, nodes string) string {
	const slip = 0.15
	judge := func(pos *chess.Position) (search.Score, tactics.Line) {
		score, l := ask(pos, nodes)
		return score * search.Score(1-2*one(pos.Turn() != c.winner)), l
	}
	first, _ := judge(c.line.At(1))
	if c.isOfMate() {
		return map[bool]string{true: "it finds no mate"}[first != remote.MateScore]
	}

	last, sequel := judge(c.line.End())
	kept := c.net(sequel.Trim(0, 6).End())
	switch {
	case last.WinChance()-first.WinChance() >= slip:
		return "the line is a poor defence"
	case first.WinChance()-last.WinChance() >= slip:
		return "the line is a poor attack"
	case c.net(c.line.End()) > 0 && 2*kept < c.net(c.line.End()) && last < analysis.Won && tactics.Settle(sequel, c.winner).Net < 0:
		return "the material goes back"
	}
	return ""
}

// checkClaims replays each claim of mate or material, and asks Stockfish about it.
func checkClaims(t *testing.T, games []ratedGame, reviews []Review) {
	t.Helper()
	ask := stockfish(t)
	var replayed, confirmed share
	for i, g := range games {
		played := tactics.Replay(g.Start(), g.Moves()...)
		for ply := range reviews[i].Moves {
			c, ok := claimOf(played.At(ply), &reviews[i].Moves[ply])
			if !ok {
				continue
			}
			objection := "the line does not show it"
			if replayed.add(c.replays()); c.replays() {
				// A short search doubts much that is true, so its doubts go to a longer one.
				if objection = c.objection(ask, "20000"); objection != "" {
					objection = c.objection(ask, "1500000")
				}
			}
			if confirmed.add(objection == ""); objection != "" {
				t.Logf("%s: %s %s (%s)", objection, played.At(ply).FEN(), c.Comment, c.line)
			}
		}
	}
	replayed.require(t, 100, "of claims of mate or material are borne out by their own line")
	confirmed.require(t, 98, "of them are confirmed by Stockfish")
}
