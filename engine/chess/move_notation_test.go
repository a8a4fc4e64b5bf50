package chess_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
)

const (
	// The pawn on d3 and the queen on e2 can both take on e4.
	pawnOrQueen = "e4 d5 d3 dxe4 Qe2 a6"
	italian     = "e4 e5 Nf3 Nc6 Bc4 Bc5"
)

// outcome names what reading a move gave: its SAN, or the kind of refusal.
func outcome(p *chess.Position, m chess.Move, err error) string {
	if illegal, ok := errors.AsType[*chess.IllegalMoveError](err); ok {
		return string(illegal.Reason)
	}
	if _, ok := errors.AsType[*chess.AmbiguousMoveError](err); ok {
		return "ambiguous"
	}
	if err != nil {
		return "invalid"
	}
	return p.SAN(m)
}

type readingCase struct{ name, language, position, spellings, want, warning string }

func checkReadings(t *testing.T, cases []readingCase) {
	t.Helper()
	for _, c := range cases {
		p, reader := positionAfter(t, chess.Standard, c.position), chess.MoveReader{}
		if c.language != "" {
			reader.Language, _ = chess.ParseLanguage(c.language)
		}
		for text := range strings.SplitSeq(c.spellings, "|") {
			m, warning, err := reader.Move(&p, text)
			if got := outcome(&p, m, err); got != c.want || (warning == "") != (c.warning == "") || !strings.Contains(warning, c.warning) {
				t.Errorf("%s: %q is %s, %q, %v, want %s, %q", c.name, text, got, warning, err, c.want, c.warning)
			}
			checkReading(t, &p, text)
		}
	}
}

func TestWhatSurroundsAMoveIsPassedOver(t *testing.T) {
	checkReadings(t, []readingCase{
		{"quotes", "", "", "`Nf3`|\"Nf3\"|'Nf3'|“Nf3”|«Nf3»|\\\"Nf3\\\"|\"Nf3\".", "Nf3", ""},
		{"Markdown", "", "", "**Nf3**|*Nf3*|_Nf3_|1. **Nf3**|**1. Nf3!**|**1.** Nf3|1\\. Nf3|- Nf3|> Nf3|• Nf3|```\nNf3\n```|```text\nNf3\n```|```Nf3```", "Nf3", ""},
		{"brackets", "", "", "[g1f3]|(Nf3)|{Nf3}|<Nf3>|[\"Nf3\"]|<move>Nf3</move>|[b]Nf3[/b]", "Nf3", ""},
		{"numbers", "", "", "1) Nf3|1)Nf3|1: Nf3|1 - Nf3|(1) Nf3", "Nf3", ""},
		{"punctuation and signs", "", "", "Nf3,|Nf3;|Nf3 +-|Nf3±|Nf3 +/=|Nf3 $1|Nf3 🙂", "Nf3", ""},
		{"chatter", "", "", "I play Nf3|My move: **Nf3**|Move: Nf3.|Nf3, please|Nf3 check", "Nf3", ""},
		{"a promotion keeps its bracket", "", promotionFEN, "`e8(N)`|(e8(N))|e8(N),", "e8=N", ""},
		{"castling", "", italian, "**O-O**|`0-0`|4) 0-0|\"O-O\",", "O-O", ""},
		{"Cyrillic lookalikes", "", "e4 d5", "еxd5|ехd5|е4-d5|Е4:d5|*еd5*", "exd5", ""},
		{"a Cyrillic bishop", "", "e4 e5", "Вс4|Bс4", "Bc4", ""},
		{"two moves stay two", "", "e4 d5", "e4 or d5|`e4` `d5`|e4 (d5)|e4 and d5|not Nf3|Nf3? Nc3!|~~Nf3~~|**|()", "invalid", ""},
	})
}

func TestAPawnMayTakeByItsFilesAlone(t *testing.T) {
	checkReadings(t, []readingCase{
		{"one capture", "", "e4 d5", "ed|exd|e:d|2. ed!|еd", "exd5", ""},
		{"in any language", "de", "e4 d5", "ed", "exd5", ""},
		{"en passant", "", "e4 a6 e5 d5", "ed", "exd6", ""},
		{"the other side", "", "e4 d5", "ef|de", "no_such_move", ""},
		{"doubled pawns", "", "4k3/8/8/3p4/4P3/3p4/4P3/4K3 w", "ed", "ambiguous", ""},
		{"not neighbours, or maybe a piece", "", "e4 d5", "ec|ee|Ed|Bxc", "invalid", ""},
	})
}

func TestACaptureMayNameWhatItTakes(t *testing.T) {
	const exchange = "e4 e5 Nf3 Nc6 Bb5 a6"
	checkReadings(t, []readingCase{
		{"with its square", "", exchange, "BxNc6|bxnc6|Bb5xNc6|b5xNc6|B:Nc6|♗x♞c6|B x N c6|4. BxNc6+!", "Bxc6", ""},
		{"without", "", exchange, "BxN|BxN+|4. BxN!", "Bxc6", ""},
		{"a pawn", "", "e4 d5", "exPd5|e4xPd5|PxPd5|PxP|exP", "exd5", ""},
		{"in German", "de", exchange, "LxSc6|LxNc6", "Bxc6", ""},
		{"in German, unasked", "", exchange, "LxSc6", "Bxc6", "is a bishop"},
		{"the wrong victim", "", exchange, "BxQc6", "Bxc6", "no queen to take"},
		{"nothing to take", "", exchange, "BxQ|QxP", "no_such_move", ""},
		{"either pawn", "", "e4 e5 Bc4 Nc6 Qh5 Nf6", "QxP", "ambiguous", ""},
		{"b is a file or a bishop", "", exchange, "bxN", "invalid", ""},
	})
}

func TestAMoveMayBeInWords(t *testing.T) {
	checkReadings(t, []readingCase{
		{"a piece", "", "", "knight to f3|Knight f3|KNIGHT TO F3.|knight from g1 to f3|knight on g1 to f3|g1 knight to f3|knight g1-f3|" +
			"move my knight to f3|move a knight to f3|knight to f3 from g1|white knight to f three|horse to f 3|**1. Knight to f3!**|from g1 to f3", "Nf3", ""},
		{"a pawn", "", "", "pawn to e4|pawn e4|e pawn to e4|e-pawn to e4|pawn from e2 to e4|push the pawn to e4|move e2 to e4", "e4", ""},
		{"a capture", "", "e4 d5", "pawn takes d5|e takes d5|e4 takes d5|pawn captures on d5|pawn takes pawn|e4 takes pawn|" +
			"pawn takes the pawn on d5|take on d5 with the pawn|take d5 with the e pawn|take the pawn|pawn x d5", "exd5", ""},
		{"the wrong victim", "", "e4 d5", "pawn takes queen on d5", "exd5", "no queen to take"},
		{"en passant", "", "e4 a6 e5 d5", "exd6 en passant|pawn takes d6 en passant|e takes d6 (en passant)|pawn takes pawn|exd6 en-passant", "exd6", ""},
		{"check", "", "e4 e5 Bc4 Nc6 Qh5 Nf6", "queen takes f7 checkmate|Queen takes on f7, mate!|h5 queen takes f7|Qxf7 checkmate", "Qxf7#", ""},
		{"a promotion", "", promotionFEN, "e8 promote to knight|pawn to e8 promoting to a knight|e8 knight|e7 to e8 and promote to knight|e8=knight|pawn to e8, knight", "e8=N", ""},
		{"one that captures", "", promotionFEN, "exd8 promote to rook|pawn takes d8 rook|pawn takes rook and promotes to rook", "exd8=R", ""},
		{"castling", "", italian, "castle kingside|castles|Castle|short castle|castle short|castle king side|king's side castling|I castle on the king-side", "O-O", ""},
		{"long castling", "", cornerBoard + " w KQ", "castle queenside|long castle|castles queen's side", "O-O-O", ""},
		{"either castling", "", cornerBoard + " w KQ", "castle", "ambiguous", ""},
		{"either capture", "", "e4 e5 Bc4 Nc6 Qh5 Nf6", "queen takes pawn|take the pawn", "ambiguous", ""},
		{"no castling", "", "", "castle|castle long", "castling_blocked", ""},
		{"the piece named is the one that moves", "", "", "bishop to f3|rook to e4|king to f3|knight takes queen|promote to queen", "no_such_move", ""},
		{"so is the side", "", "", "black pawn to e4", "wrong_turn", ""},
		{"words that make no move", "", "", "knight|takes|to the|knight to f3 or c3|knight bishop f3|castle to d1|castle short long|e2 to e3 to e4|knight to f9", "invalid", ""},
	})
}

func TestOtherLanguagesAreGuessedOnlyWhereEnglishMakesNoSense(t *testing.T) {
	checkReadings(t, []readingCase{
		{"a knight", "", "", "Sf3|Cf3|Кf3|Jf3|Hf3|sf3|1. **Sf3**|Sg1-f3|Кg1–f3", "Nf3", "is a knight"},
		{"a bishop", "", "e4 e5", "Lc4|Fc4|Ac4|Сс4|Gc4", "Bc4", "is a bishop"},
		{"a queen", "", "e4 e5", "Dh5|Фh5", "Qh5", "is a queen"},
		{"a king", "", "e4 e5", "Re2|Крe2|Kpe2", "Ke2", "is a king"},
		{"a promotion", "", promotionFEN, "e8=T|e8T|e7e8t|e8(T)+|e8Л", "e8=R", "is a rook"},
		{"English comes first", "", pawnOrQueen, "Dxe4|`Dxe4`", "dxe4", "In German, where D is a queen, it would be Qxe4"},
		{"even for P", "", "", "Pf3", "f3", "Dutch"},
		{"a file in lower case has no rival", "", pawnOrQueen, "dxe4|d3e4|D3E4", "dxe4", ""},
		{"nor has good English", "", italian + " O-O d6", "Re1", "Re1", ""},
		{"a pin does not change the language", "", "3rk3/8/8/8/4p3/3P4/2Q5/3K4 w", "Dxe4", "leaves_king_in_check", ""},
		{"a slip in English stays a slip", "", "", "Kf3|Rf3|cf3|Cf4", "no_such_move", ""},
		{"two knights", "", "d3 d5 Nf3 e5", "Sd2", "ambiguous", ""},
		{"two languages", "", "e4 e5", "He2", "ambiguous", ""},
		{"a stray letter", "", "", "e4d|Nf3s", "invalid", ""},
	})
}

func TestANamedLanguageComesBeforeEnglish(t *testing.T) {
	checkReadings(t, []readingCase{
		{"a piece", "de", pawnOrQueen, "Dxe4|DXE4|D2e4|De2xe4|4. *Dxe4*|Qxe4|queen takes e4", "Qxe4", ""},
		{"a file", "de", pawnOrQueen, "dxe4|d3e4|D3E4", "dxe4", ""},
		{"a file that no pawn could leave", "de", "e4 e5", "dh5", "Qh5", ""},
		{"a phone's capital", "de", "", "D4|D2d4", "d4", ""},
		{"no pawn in the queen's place", "de", "e4 d5 d3 dxe4", "Dxe4", "no_such_move", ""},
		{"no third language", "de", "", "Cf3", "no_such_move", ""},
		{"none beside English", "en", "", "Sf3", "invalid", ""},
		{"and no warning", "en", pawnOrQueen, "Dxe4", "dxe4", ""},
		{"R for a king", "fr", italian, "Rf1", "Kf1", ""},
		{"UCI keeps its letters", "fi", promotionFEN, "e7e8r|e8=T", "e8=R", ""},
		{"a Russian knight", "ru", "e4 e5", "Ке2|Ke2|кe2", "Ne2", ""},
		{"a Russian king", "ru", "e4 e5", "Кре2|Kpe2", "Ke2", ""},
		{"O for a bishop", "et", italian, "O-O|OO", "O-O", ""},
	})
}

func TestEveryLanguageReadsItsOwnLetters(t *testing.T) {
	p := mustFEN(t, "r3k2r/pPppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/P1PBBPPP/R3K2R w KQkq", chess.Standard)
	for l := chess.Language(1); l.String() != ""; l++ {
		if again, err := chess.ParseLanguage(strings.ToUpper(l.String()) + "-XX"); again != l || err != nil {
			t.Errorf("%s is %s, %v", l, again, err)
		}
		var pairs []string
		start := chess.Start(chess.Standard)
		_, _, refusal := chess.MoveReader{Language: l}.Move(&start, "Жf3")
		legend := fmt.Sprint(refusal)
		for i, letter := range regexp.MustCompile(`(\S+) \(`).FindAllStringSubmatch(legend, -1) {
			pairs = append(pairs, "KQRBN"[i:i+1], letter[1])
		}
		if len(pairs) != 2*len("KQRBN") {
			t.Fatalf("%s has no legend: %s", l, legend)
		}
		for _, m := range p.LegalMoves(nil) {
			for _, text := range []string{strings.NewReplacer(pairs...).Replace(p.SAN(m)), p.UCI(m)} {
				if got, warning, err := (chess.MoveReader{Language: l}).Move(&p, text); got != m || warning != "" {
					t.Errorf("%s: %s is %s, %q, %v", l, text, got, warning, err)
				}
			}
		}
	}
	if _, err := chess.ParseLanguage("xx"); err == nil || !strings.Contains(err.Error(), "en, de, fr") {
		t.Errorf("got %v", err)
	}
}

func TestAListIsSplitAsPeoplePasteIt(t *testing.T) {
	for text, want := range map[string]string{
		`["e4", "e5"]`:                               `"e4"/"e5"`,
		"```pgn\n1. e4 e5\n```":                      "e4/e5",
		"**1. e4** e5; 2) Nf3 ± 1 - 0":               "e4**/e5/Nf3",
		"| 1 | e4 | e5 |\n- 2: ♘ f3":                 "e4/e5/♘f3",
		"e4, pawn to e5, 2. knight to f3, Nc6 check": "e4/pawn to e5/2. knight to f3/Nc6",
		"e4 d5 check":                                "e4/d5",
		"(e4) (e5)":                                  "(e4)/(e5)",
	} {
		if got := strings.Join(slices.Collect(chess.SplitMoves(text)), "/"); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestWhatSurroundsAFENIsPassedOver(t *testing.T) {
	const fen = "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 2 3"
	joined, escaped := strings.ReplaceAll(fen, " ", "_"), strings.NewReplacer("/", "%2F", " ", "+").Replace(fen)
	for _, text := range []string{
		`[FEN "` + fen + `"]`, `[SetUp "1"] [FEN "` + fen + `"]`, "`" + fen + "`", "```fen\n" + fen + "\n```", "**" + fen + "**", "“" + fen + "”.", "(" + fen + ")", fen + ".",
		"FEN: " + fen, "**FEN:** `" + fen + "`", "fen=" + fen, "position fen " + fen, "Here is the FEN:\n" + fen, "[fen]" + fen + "[/fen]", "> " + fen,
		strings.ReplaceAll(fen, "/", `\/`), escaped, "https://lichess.org/analysis/" + joined + "?color=white#0", "lichess.org/editor/" + joined,
		"https://lichess.org/analysis/fromPosition/" + strings.ReplaceAll(fen, " ", "%20"), "<https://www.chess.com/analysis?fen=" + escaped + "&flip=true>",
		"https://example.org/board?fen=" + fen,
	} {
		if p, warnings, err := (chess.PositionReader{}).FEN(text); err != nil || warnings != nil || p.FEN() != fen {
			t.Errorf("%s: got %q, %v", text, warnings, err)
		}
	}
	for _, text := range []string{"startpos", "position startpos", "`Start`"} {
		if p, _, err := (chess.PositionReader{}).FEN(text); err != nil || p != chess.Start(chess.Standard) {
			t.Errorf("%s: got %v", text, err)
		}
	}
	for _, text := range []string{
		"Black to move: 4k3/8/8/8/8/8/8/4K3", "position startpos moves e2e4", "position fen " + fen + " moves a7a6", `[FEN "` + fen + `"] 3... a6`,
		"https://lichess.org/analysis/atomic/" + joined, "https://example.org/?fen=" + escaped + "&moves=a6", "https://lichess.org/abcd1234", "``",
	} {
		if p, _, err := (chess.PositionReader{}).FEN(text); err == nil {
			t.Errorf("%s was read as %s", text, p.FEN())
		}
	}
}
