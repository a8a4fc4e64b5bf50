package chess_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
)

func TestAnIllegalMoveIsExplained(t *testing.T) {
	const nimzoIndian, earlyCheck = "d4 Nf6 c4 e6 Nc3 Bb4 e3 O-O", "e4 f6 Qh5"
	for _, c := range []struct {
		name, position, moves string
		reason                chess.Reason
		says, suggests        string // the second is how the suggestions begin
	}{
		{"an empty square has nothing to move", "", "e3e4", chess.ReasonNoPiece, "There is no piece on e3 to move.", "e4"},
		{"the origin comes first", "", "f3g1", chess.ReasonNoPiece, "Your knight on g1 could go there", "Nf3"},
		{"a knight is not a bishop", "", "Bg1f3", chess.ReasonNoPiece, "There is no bishop on g1: that is your knight.", "Nf3"},
		{"sides take turns", "", "e7e5", chess.ReasonWrongTurn, "The pawn on e7 is Black's, and it is White's turn", "e4"},
		{"no piece takes a friend", "", "g1e2 Ne2", chess.ReasonOwnPiece, "The knight on g1 cannot move to e2: your own pawn is standing there.", "e4 e3"},
		{"a move goes somewhere", "", "e2e2", chess.ReasonBadGeometry, "already there", "e3"},
		{"a pawn goes two squares at most", "", "e2e5", chess.ReasonBadGeometry, "one or two squares", "e4 e3"},
		{"a pawn jumps only once", "e3 a6", "e3e5", chess.ReasonBadGeometry, "only on its first move", "e4"},
		{"a pawn cannot move backwards", "e4 a6", "e4e3", chess.ReasonBadGeometry, "never moves backwards", "e5"},
		{"nor can Black's", "a3 e5 a4", "e5e6", chess.ReasonBadGeometry, "never moves backwards", "e4"},
		{"a pawn cannot move sideways", "e4 a6", "e4d4", chess.ReasonBadGeometry, "never moves sideways", "d4"},
		{"a knight moves in an L", "", "g1g3", chess.ReasonBadGeometry, "jumps in an L", "Nf3 Nh3"},
		{"a bishop keeps its colour", "e4 e5", "f1f4", chess.ReasonBadGeometry, "never leaves the light squares", "Bd3"},
		{"a king takes one step", "e4 e5", "e1e3", chess.ReasonBadGeometry, "one square at a time", "Ke2"},
		{"a bishop cannot jump", "", "f1c4 Bc4 bc4", chess.ReasonPathBlocked,
			"The bishop on f1 cannot move to c4: your pawn on e2 is in the way, and only a knight can jump.", "e4 e3"},
		{"every blocker is named", "", "Qd8", chess.ReasonPathBlocked, "your pawn on d2 and Black's pawn on d7 are in the way", "d4"},
		{"a pawn cannot jump", "Nf3 e6", "f2f4 f4", chess.ReasonPathBlocked, "your knight on f3 is in the way", "Nd4"},
		{"a pawn cannot take ahead", "e4 e5", "e4e5 e5", chess.ReasonPathBlocked, "captures only diagonally", "d4"},
		{"a pawn needs a victim to go aslant", "", "e2d3 exd3", chess.ReasonPawnNoCapture, "nothing on d3 to take", "d3"},
		{"en passant is now or never", "e4 a6 e5 d5 h3 h6", "e5d6 exd6", chess.ReasonPawnNoCapture, "the pawn on d5 en passant only straight after", "d4"},
		{"a pawn cannot become a king", promotionFEN, "e7e8k e8=K", chess.ReasonBadPromotion, "not a king", "e8=Q e8=R e8=B e8=N"},
		{"a pawn cannot stay a pawn", promotionFEN, "e8=P", chess.ReasonBadPromotion, "not a pawn", "e8=Q"},
		{"a pinned piece stays", nimzoIndian, "c3e4 Ne4", chess.ReasonLeavesKingInCheck,
			"The knight on c3 cannot move to e4: it is pinned. Moving it there would expose your king on e1 to Black's bishop on b4.", "Bd2"},
		{"its twin may go", nimzoIndian, "Nce2", chess.ReasonLeavesKingInCheck, "pinned", "Ne2"},
		{"a check must be answered", earlyCheck, "a6 a7a6", chess.ReasonLeavesKingInCheck,
			"your king on e8 is in check from the queen on h5, and that would not stop it. You must put a piece in between.", "g6"},
		{"a double check cannot be blocked", "4r1k1/8/8/8/1b6/8/R7/4K3 w", "Re2", chess.ReasonLeavesKingInCheck, "the bishop on b4 and the rook on e8", "K"},
		{"a king cannot flee along the check", earlyCheck, "Kf7", chess.ReasonLeavesKingInCheck, "still be in check there from White's queen on h5", "g6"},
		{"a king cannot step into check", "4kr2/8/8/8/8/8/8/4K3 w", "Kf1", chess.ReasonLeavesKingInCheck, "Black's rook on f8 attacks that square", "Ke2"},
		{"a king cannot take a protected piece", "4k3/8/8/8/8/2p5/3p4/3K4 w", "Kxd2", chess.ReasonLeavesKingInCheck, "protected by Black's pawn on c3", "K"},
		{"kings never touch", "8/8/4k3/8/4K3/8/P7/8 w", "Ke5", chess.ReasonLeavesKingInCheck, "next to Black's king on e6", "Kd4"},
		{"en passant cannot bare the king", "4k3/8/8/KPp4r/8/8/8/8 w - c6", "b5c6 bxc6", chess.ReasonLeavesKingInCheck, "in check from the rook on h5", "b6"},
		{"castling needs a rook that has not moved", cornerBoard + " w Q", "O-O e1g1 e1h1", chess.ReasonCastlingNoRights, "the rook on h1 has moved before", "O-O-O"},
		{"castling needs a king that has not moved", "e4 e5 Ke2 a6", "O-O", chess.ReasonCastlingNoRights, "your king has moved", "K"},
		{"castling needs room", "", "O-O e1g1 e1h1", chess.ReasonCastlingBlocked, "your bishop on f1 and your knight on g1 are in the way", "Nf3"},
		{"the rook needs room too", "4k3/8/8/8/8/8/8/RN2K3 w Q", "O-O-O e1c1", chess.ReasonCastlingBlocked, "your knight on b1 is in the way", "N"},
		{"castling does not answer check", "4r1k1/8/8/8/8/8/8/R3K2R w KQ", "O-O", chess.ReasonCastlingInCheck, "in check from the rook on e8", "K"},
		{"castling does not cross an attack", "4kr2/8/8/8/8/8/8/4K2R w K", "O-O", chess.ReasonCastlingThroughCheck, "pass through f1, which is attacked by Black's rook on f8", "Rf1"},
		{"castling does not end in check", "4k1r1/8/8/8/8/8/8/4K2R w K", "O-O", chess.ReasonCastlingThroughCheck, "land on g1", ""},
		{"no knight is near", "", "Nd4", chess.ReasonNoSuchMove, "Your knights are on b1 and g1, and neither can reach d4", "Nc3 Nf3"},
		{"there is no such piece", promotionFEN, "Nf3", chess.ReasonNoSuchMove, "You have no knight", ""},
		{"there is none on that file", "", "Nhf3", chess.ReasonNoSuchMove, "no knight on the h-file", "Nf3"},
		{"SAN for the other side", "", "Nf6", chess.ReasonNoSuchMove, "Black could play that, but it is White's turn.", "N"},
		{"a pawn's capture names its file", "e4 d5", "d5", chess.ReasonNoSuchMove, "name its file: exd5", "exd5"},
		{"a piece's capture names the piece", "Nf3 e5", "e5", chess.ReasonNoSuchMove, "write Nxe5", "Nxe5"},
		{"K is not for knight", "", "Kf3", chess.ReasonNoSuchMove, "a knight is N, as in Nf3", "Nf3"},
		{"castling has its own sign", cornerBoard + " w KQ", "Kg1", chess.ReasonNoSuchMove, "To castle, write O-O.", "O-O"},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := positionAfter(t, chess.Standard, c.position)
			for text := range strings.FieldsSeq(c.moves) {
				_, _, err := p.ParseMove(text)
				got, ok := errors.AsType[*chess.IllegalMoveError](err)
				if !ok {
					t.Fatalf("%s: got %v", text, err)
				}
				if got.Reason != c.reason || !strings.Contains(got.Error(), c.says) || !strings.HasPrefix(strings.Join(got.Suggestions, " "), c.suggests) {
					t.Errorf("%s: got %s, %q, %v\nwant %s, %q, %s", text, got.Reason, got, got.Suggestions, c.reason, c.says, c.suggests)
				}
			}
		})
	}
}

// checkReading checks that text is either a legal move or is refused in whole
// sentences, with suggestions that can be played.
func checkReading(t *testing.T, p *chess.Position, text string) {
	t.Helper()
	m, _, err := p.ParseMove(text)
	if err == nil {
		if !p.IsLegal(m) {
			t.Errorf("%s: %q is the illegal %s", p.FEN(), text, p.UCI(m))
		}
		return
	}
	says := err.Error()
	if !strings.HasSuffix(says, ".") || strings.ContainsAny(says, "\n\x1b") {
		t.Errorf("%s: %q is refused with %q", p.FEN(), text, says)
	}
	illegal, ok := errors.AsType[*chess.IllegalMoveError](err)
	if !ok {
		return
	}
	over := p.CountMoves() == 0
	if illegal.Reason == "" || over != (illegal.Suggestions == nil) || strings.Contains(says, "  ") ||
		strings.Contains(says, "%!") || !over && strings.Contains(says, "game is over") {
		t.Errorf("%s: %q is refused with %s, %q, %v", p.FEN(), text, illegal.Reason, says, illegal.Suggestions)
	}
	for _, suggestion := range illegal.Suggestions {
		if _, _, err := p.ParseMove(suggestion); err != nil {
			t.Errorf("%s: for %q, the suggestion %s fails: %v", p.FEN(), text, suggestion, err)
		}
	}
}

func TestEveryRefusalHasAReasonAndLegalSuggestions(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	inRandomGames(t, 40, func(p *chess.Position) {
		dice := random.Uint64()
		from, to := chess.Square(dice).String(), chess.Square(dice>>8).String()
		own := p.ByColour(p.Turn()) >> (dice >> 16 & 63) << (dice >> 16 & 63)
		piece := string("KQRBNb"[dice>>24%6])
		for _, text := range []string{from + to, own.First().String() + to, to, piece + to, from[:1] + "x" + to, piece + from[1:] + to, "O-O", "O-O-O"} {
			checkReading(t, p, text)
		}
	})
}
