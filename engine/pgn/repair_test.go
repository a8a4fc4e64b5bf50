package pgn

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
)

const (
	spanish = "e4 e5 Nf3 Nc6 Bb5 a6"
	club    = "[Event \"Club\"]\n\n"
)

func mainLine(r *Record) string {
	pos, moves := *r.Game.Start(), []string{}
	for n := r.Game.Root().Next(); n != nil; n = n.Next() {
		moves = append(moves, pos.SAN(n.Move()))
		pos.Play(n.Move())
	}
	return strings.Join(moves, " ")
}

// checkLines checks that each text is one game with that main line, and with a
// warning that says warning, or with none if that is "".
func checkLines(t *testing.T, want, warning string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		record, warnings, err := Reader{}.Read(text)
		if err != nil {
			t.Errorf("%q: %v", text, err)
			continue
		}
		all := strings.Join(warnings, "\n")
		if got := mainLine(record); got != want || record.More > 0 || (all == "") != (warning == "") || !strings.Contains(all, warning) {
			t.Errorf("%q is %s and %d more, with %q", text, got, record.More, warnings)
		}
		checkRoundTrip(t, record)
	}
}

func TestMarkupIsPassedOver(t *testing.T) {
	checkLines(t, spanish, "",
		"1. e4 e5 2. Nf3 Nc6 3. **Bb5** a6", "**1. e4 e5** 2. Nf3 Nc6 3. Bb5 a6", "1. *e4* e5 2. *Nf3 Nc6* 3. Bb5 *a6*", "*1. e4* e5 **2.** Nf3 Nc6 3. ***Bb5!*** a6",
		"1. __e4__ e5 2. _Nf3_ Nc6 3. Bb5* a6", "* 1. e4 e5\n* 2. Nf3 Nc6\n* 3. Bb5 a6", "* e4 e5\n* **Nf3** Nc6\n* Bb5 a6\n", "- 1. e4 e5\n+ 2. Nf3 Nc6\n• 3. Bb5 a6",
		"```pgn\n"+club+"1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *\n```", "~~~\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6\n~~~", "`1. e4 e5 2. Nf3 Nc6 3. Bb5 a6`", "\"1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 1-0\"",
		"“1. e4 e5 2. Nf3 Nc6 3. Bb5 a6”", "'1. e4 e5 2. Nf3 Nc6 3. Bb5 a6'", "(1. e4 e5 2. Nf3 Nc6 3. Bb5 a6)", "[1. e4 e5 2. Nf3 Nc6 3. Bb5 a6]", "{1. e4 e5 2. Nf3 Nc6 3. Bb5 a6}",
		"> [Event \"Club\"]\n>\n> 1. e4 e5 2. Nf3 Nc6\n> 3. Bb5 a6", "[PGN]1. e4 e5 2. Nf3 Nc6 3. [b]Bb5[/b] a6 *[/PGN]", "[quote=Sam][code]1. e4 e5 2. Nf3 Nc6 3. Bb5 a6[/code][/quote]",
		`<pre class="x">[Event "a"]<br />1.&nbsp;e4 e5<br>2. Nf3 Nc6 3. <b>Bb5</b> a6</pre>`, `[Event &quot;a&quot;] 1. e4 e5 2. Nf3 Nc6 3. Bb5 a6`,
		`"[Event \"a\"]\n\n1. e4 e5 2. Nf3 Nc6\n3. Bb5 a6 *\n"`, `1\. e4 e5\n2\. Nf3 \$1 Nc6 3\. Bb5 a6 \*`, "1. e4 e5\n-----\n2. Nf3 Nc6 3. Bb5 a6", "\u202a1. e4\u202c e5\u200e 2. Nf3 Nc6 3. Bb5 a6")
}

func TestScoreSheetsAndTablesAreRead(t *testing.T) {
	checkLines(t, spanish, "",
		"| 1 | e4 | e5 |\n|--|--|--|\n| 2. | Nf3 | Nc6 |\n|3|Bb5|a6|", "1,e4,e5\n2,Nf3,Nc6\n3,Bb5,a6", "\"1\",\"e4\",\"e5\"\n\"2\",\"Nf3\",\"Nc6\"\n\"3\",\"Bb5\",\"a6\"",
		"1\te4\te5\n2\tNf3\tNc6\n3\tBb5\ta6", "1) e4 e5 2) Nf3 Nc6 3)Bb5 a6", "1: e4 e5\n2: Nf3 Nc6\n3:Bb5 a6", "1- e4 e5 2 - Nf3 Nc6 3-Bb5 a6", "(1) e4 e5 (2) Nf3 Nc6 (3) Bb5 a6",
		"01 e4 e5\n02 Nf3 Nc6\n03. Bb5 a6", "1. e4 - e5\n2. Nf3 – Nc6\n3. Bb5 / a6", "Move 1: e4 e5\nMove 2: Nf3 Nc6\nMove 3: Bb5 a6", "1. White: e4 Black: e5\n2. White: Nf3, Black: Nc6\nWhite: Bb5\nBlack: a6",
		"1. e4 e5 2. ♘ f3 ♞ c6 3. ♗ b5 a6", "1. e4 e5 2. N f3 N c6 3. B b5 a6", "1. pawn to e4 e5 2. Knight f3 knight from b8 to c6 3. bishop to b5 a6", "1. e4 e52. Nf3 Nc63. Bb5 a6",
		"1. е4 е5 2. Nf3 Nс6 3. Вb5 а6")
	checkLines(t, spanish, "passed over", "| Move | White | Black |\n|:---|:--:|---|\n| 1 | e4 | e5 |\n| 2 | Nf3 | Nc6 |\n| 3 | Bb5 | a6 |", club+"No. White Black\n1 e4 e5\n2 Nf3 Nc6\n3 Bb5 a6")
	checkLines(t, spanish, "a time or a score", "1. e4 0:03 e5 1:05:00 2. Nf3 Nc6 3. Bb5 a6", "1. e4 e5 2.5s 12s 2. Nf3 0.35 Nc6 (-1.2/18) 3. Bb5 a6")
	checkLines(t, "e4 d5 exd5 Qxd5", "", "1. e4 d5 2. e4 x d5 Q x d5", "1. e4 d5 2. e x d5 queen takes d5")
	checkLines(t, "a8=N", "", `[FEN "8/P6k/8/8/8/8/8/K7 w"] 1. a8 = N`, `[FEN "8/P6k/8/8/8/8/8/K7 w"] 1. a8 N`, `[FEN "8/P6k/8/8/8/8/8/K7 w"] 1. a8= N`)
	checkLines(t, "O-O O-O-O", "", `[FEN "r3k3/8/8/8/8/8/8/4K2R w Kq"] 1. Castles castles long`, `[FEN "r3k3/8/8/8/8/8/8/4K2R w Kq"] 1. short castle 0-0-0`)
}

func TestProseAroundASoundMainLineIsPassedOver(t *testing.T) {
	const moves = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6"
	checkLines(t, spanish, "passed over",
		"Here is my game:\n"+moves, "Here's my game (blitz): "+moves, "I lost: "+moves+" 0-1", "2024 Club championship\n"+moves, "C70 Ruy Lopez\n"+moves, "## Round 1\n"+moves,
		"Smith - Jones 1-0\n"+moves, "1-0\n"+moves, "Moves: "+spanish, "My moves\n"+spanish, "Why 1. d4 is dull\n"+club+moves, club+"The moves:\n"+moves,
		moves+"\n\nWhat do you think?", moves+"\nIs 4. Ba4 best?", moves+" what now?", moves+"\nThanks!", moves+" *\n-- \nSam, 2024", moves+" 1-0\n3 mistakes",
		"Sure!\n```\n"+moves+"\n```\nAfter 4. Ba4 Nf6 Black is fine :)", "1. e4 {a good} move} e5 2. Nf3 Nc6 3. Bb5 a6", "1. e4 e5 - the open game\n2. Nf3 Nc6 as usual 3. Bb5 a6",
		"1. e4 e5\n\nWhite could try f4 here.\n\n2. Nf3\nand then\n2... Nc6 3. Bb5 a6")
	checkLines(t, "Kd2", "The tag", "FEN: 4k3/8/8/8/8/8/8/4K3 w - - 0 1\n1. Kd2", "4k3/8/8/8/8/8/8/4K3 w\n\n1. Kd2", "[FEN 4k3/8/8/8/8/8/8/4K3 w]\n1. Kd2", "[FEN \"4k3/8/8/8/8/8/8/4K3 w]\n1. Kd2")
}

func TestAChatIsReadByItsSpeakers(t *testing.T) {
	checkLines(t, "e4 e5 Nf3", "passed over", "Ann: e4\nBo: e5\nAnn: Nf3", "Ann Ash: e4\n\nBo: good luck\nBo: **e5**\nAnn Ash: Nf3 1-0",
		"[12:01] Ann: e4\n[12:02] Bo: e5\n[12:03] Ann: Nf3", "Ann: 1. e4\nBo: e5\nAnn: 2. Nf3\nBo: hmm",
		"Game: e4 e5 Nf3\nBest: Nc6", "1. e4 e5 2. Nf3\nThreat: Nxe5")
}

func TestAScoreSheetsPawnsTakeByTheirFiles(t *testing.T) {
	checkLines(t, "d4 d5 c4 e6 cxd5 exd5", "", "1. d4 d5 2. c4 e6 3. cd ed", "1.d4 d5 2.c4 e6 3.cxd! e:d 1-0", "d4 d5 c4 e6 cd ed")
	checkLines(t, "e4 d5 exd5 Qxd5 Nc3", "Russian", "1. e4 d5 2. ed Фd5 3. Кc3")
	checkLines(t, "e4 d5 Nf3", "passed over", "1. e4 d5 2. Nf3 una jugada de")
}

func TestASemicolonStartsACommentUnlessTheGameNeedsItsMoves(t *testing.T) {
	checkLines(t, spanish, "Semicolons were read",
		"1. e4 e5; 2. Nf3 Nc6; 3. Bb5 a6", "1.e4; e5; 2.Nf3; Nc6; 3.Bb5; a6;", "e4;e5;Nf3;Nc6;Bb5;a6", "1. e4 e5; 2. Nf3 Nc6\n3. Bb5 a6", "1. e4; e5\n2. Nf3; Nc6\n3. Bb5; a6",
		club+"1. e4 e5; 2. Nf3 Nc6; 3. Bb5 a6\n1-0", "Move;White;Black\n1;e4;e5\n2;Nf3;Nc6\n3;Bb5;a6", "1. e4 e5; 2. Nf3 Nc6; 3. Bb5 a6; the usual", "1. e4 e5 2. Nf3 Nc6; 3. Bb5 a6 1-0",
		"1. e4 e5; 2. Sf3 Sc6; 3. Lb5 a6", "1. e4 e5; 2. Nf3 Nc6; 3. Bb5 a6 White resigns")
	checkLines(t, spanish, "",
		"1. e4 e5;\n2. Nf3 Nc6;\n3. Bb5 a6;", "1. e4 e5 ; 2. f4 is sharp\n2. Nf3 Nc6 3. Bb5 a6", "1. e4 e5 ; 2. f4 exf4\n2. Nf3 Nc6 3. Bb5 a6", "1. e4 ; c5\ne5 2. Nf3 Nc6 3. Bb5 a6",
		"1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 ; Ba4 is usual\n*")
	checkLines(t, spanish, "were not played", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 ; 4. Ba4\n*", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6; 4. Ba4 and so on")
}

func TestAnnotatorsMarksAreKeptOrPassedOver(t *testing.T) {
	checkLines(t, spanish, "",
		"1. e4 N 1... e5 TN 2. Nf3↑ Nc6 =/∞ 3. ⌓Bb5 a6 $14.", "1.-e4N e5!N 2. Nf3 Nc6 3. Bb5 a6", "1. e4 (!) e5 (=) 2. Nf3 +– Nc6 [#] 3. Bb5 check a6 [%clk 0:03:00]", "1. e4 e5 [1... c5 2. Nf3] 2. Nf3 Nc6 3. Bb5 a6²")
	checkLines(t, spanish, "novelty, not as a knight", "1. e4 e5 2. Nf3 Nc6 3. Bb5 N a6")
	checkLines(t, spanish, "passed over", "1. e4 ↑ e5 ⇆ 2. Nf3 😀 Nc6 3. Bb5 a6 +--", "1. e4 $256 e5 2. Nf3 Nc6 3. Bb5 a6")
}

func TestDamageBesideASoundMainLineGetsAWarning(t *testing.T) {
	checkLines(t, spanish, "braces inside it", "1. e4 {a {b} c} e5 {{book}} 2. Nf3 Nc6 3. Bb5 a6", "1. e4 {a {b} 1-0 Smith; {d {e}} f} e5 2. Nf3 Nc6 3. Bb5 a6")
	checkLines(t, spanish, "", "1. e4 {a { alone} e5 2. Nf3 {fine} Nc6 3. Bb5 a6", "1. e4 {a { alone} e5 ; }\n2. Nf3 Nc6 3. Bb5 a6")
	checkLines(t, spanish, "closes nothing", "1. e4 {fine} } e5 2. Nf3 Nc6 3. Bb5 a6", "[Event \"a\"]]\n[Site \"b\"]\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6")
	checkLines(t, spanish, "never closed with }", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 {the end", "1. e4 e5 {open game\n2. Nf3 Nc6 3. Bb5 a6", "1. e4 e5 {open) 2. Nf3 Nc6 3. Bb5 a6 {short 1-0")
	checkLines(t, spanish, "kept as a comment",
		"1. e4 e5 2. Nf3 Nc6 3. Bb5 (the Spanish) a6", "1. e4 (D) e5 (1... c5 2. Bb6 (2. c3) d6) 2. Nf3 Nc6 3. Bb5 a6", "1. e4 e5 2. Nf3 (2... d6 3. d4) Nc6 3. Bb5 a6",
		"1. e4 e5 (better is 1... c5) 2. Nf3 Nc6 [Diagram] 3. Bb5 a6 1-0 (White won)", "(1. d4) 1. e4 e5 2. Nf3 Nc6 3. Bb5 a6", "1. e4 e5 ((1... c5)) 2. Nf3 Nc6 3. Bb5 a6")
	checkLines(t, spanish, "closes no variation", "1. e4 e5 (1... c5)) 2. Nf3 Nc6 3. Bb5 a6")
	checkLines(t, spanish, "is never closed",
		"1. e4 e5 (1... c5 2. Nf3 d6 2. Nf3 Nc6 (2... d6) 3. Bb5 a6 *", "1. e4 e5 (open game 2. Nf3 Nc6 3. Bb5 a6", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 (3... Nf6 *", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 (sad")
	if got, want := movesOf(mustRead(t, "1. e4 (best) e5 (1... c5 2. Bb6 d6) *")), "1. e4 { best } 1... e5 (1... c5 { Bb6 d6 }) *"; got != want {
		t.Errorf("what cannot be played is not kept: %s", got)
	}
}

func TestADiagramIsMarkedAsSCIDMarksIt(t *testing.T) {
	checkLines(t, "e4 d5 exd5", "", "1.e4 D 1...d5 2.exd5 D *", "1.e4 d5 D 2.exd5! D {a note}", "1. e4 (D) 1... d5 [D] 2. exd5", "e4 d5 D exd5")
	checkLines(t, "e4 d5 exd5", "diagram, not as a queen", "1.e4 D d5 2.exd5")
	if got, want := movesOf(mustRead(t, "1.e4 D")), "1. e4 $201 *"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestACaptureMayNameWhatItTakes(t *testing.T) {
	const before = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 "
	checkLines(t, spanish+" Bxc6 dxc6", "", before+"4. BxNc6 dxBc6", before+"4. Bb5xNc6! d7xBc6", before+"4. BxN dxB", before+"4. ♗x♞c6 dxc6")
	checkLines(t, spanish+" Bxc6 dxc6", "German", "1. e4 e5 2. Sf3 Sc6 3. Lb5 a6 4. LxSc6 dxc6")
}

func TestAVariantTagMayNameNoRules(t *testing.T) {
	const noKnight = `[FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1"]`
	for _, name := range []string{"Odds Chess", "odds", "Knight odds", "Handicap", "Custom Position", "Blitz"} {
		checkLines(t, "Rb1", "", `[Variant "`+name+`"]`+noKnight+" 1. Rb1")
	}
	checkLines(t, "e4", "no FEN tag", `[Variant "Odds Chess"] 1. e4`)
}

func TestALinkToAPositionIsNeverTakenForTheStart(t *testing.T) {
	const board = "4k3/8/8/8/8/8/4P3/4K3"
	const link = "https://lichess.org/analysis/" + board + "_w_-_-_0_1?color=white"
	for _, text := range []string{link, link + "\n1. e4", "See " + link + " 1. e4", "```\n" + board + " w\n1. e4\n```", "<" + link + ">\n\ne4", "https://example.org/?fen=" + board + " w\n1. e4"} {
		if record, _, err := (Reader{}).Read(text); err != nil || record.Game.Start().FEN() != board+" w - - 0 1" {
			t.Errorf("%s: got %v, %v", text, record, err)
		}
	}
	for _, text := range []string{"https://lichess.org/analysis/atomic/" + board + "\n1. e4", "https://lichess.org/abcd1234", "https://lichess.org/analysis", "hello"} {
		if record, _, err := (Reader{}).Read(text); err == nil {
			t.Errorf("%s was read as %v", text, record)
		}
	}
}

func TestARefusedGameKeepsItsWarnings(t *testing.T) {
	const text = `[FEN "4k3/8/8/8/8/8/8/4K2R w"] 1. O-O`
	_, warnings, err := Reader{}.Read(text)
	entries := slices.Collect(Reader{}.Games(text))
	if err == nil || len(warnings) != 1 || !strings.Contains(warnings[0], "no castling field") || !slices.Equal(entries[0].Warnings, warnings) {
		t.Errorf("got %v, %q and %q", err, warnings, entries[0].Warnings)
	}
}

func TestABrokenTagIsMended(t *testing.T) {
	for text, want := range map[string][]Tag{
		`[Annotator "Some one]`: {{"Annotator", "Some one"}},
		`[Annotator Some one"]`: {{"Annotator", "Some one"}},
		`[White Elo "1500"]`:    {{"WhiteElo", "1500"}},
		`[Site "Here"`:          {{"Site", "Here"}},
		`[Site Here]`:           {{"Site", "Here"}},
		`[Site 'Here']`:         {{"Site", "Here"}},
		`Site "Here"]`:          {{"Site", "Here"}},
		`\[Site "Here"\]`:       {{"Site", "Here"}},
		"[Site \"Here\nnow\"]":  {{"Site", "Here"}},
		`[WhiteElo ]`:           nil,
		`not a tag`:             nil,
	} {
		want = slices.Concat([]Tag{{"Event", "a"}}, want, []Tag{{"Round", "1"}})
		record, warnings, err := Reader{}.Read("[Event \"a\"]\n" + text + "\n[Round \"1\"]\n\n1. e4")
		if err != nil || !slices.Equal(record.Tags, want) || mainLine(record) != "e4" || warnings == nil {
			t.Errorf("%s: got %v, %q, %v", text, record, warnings, err)
		}
	}
	checkLines(t, "e4 e5", "The tag", `[Event "Club" 1. e4 e5`)
}

func TestAResultIsReadInAnySpelling(t *testing.T) {
	for ending, want := range map[string]game.Result{
		"1 - 0": game.WhiteWins, "1:0": game.WhiteWins, "+:-": game.WhiteWins, "Black resigns": game.WhiteWins, "2. White wins on time.": game.WhiteWins, "\nResult: 1-0": game.WhiteWins,
		"0 – 1": game.BlackWins, "-:+": game.BlackWins, "resigns 0-1": game.BlackWins, "2. resigns 0-1": game.BlackWins, "and White resigned": game.BlackWins,
		"1/2 - 1/2": game.Draw, "½ : ½": game.Draw, "0.5-0.5": game.Draw, "=-=": game.Draw, "draw agreed": game.Draw, "Draw": game.Draw, "1/2": game.Draw,
		"resigns": game.Undecided, "-:-": game.Undecided, "draw offered, but no": game.Undecided,
	} {
		entries := slices.Collect(Reader{}.Games(club + "1. e4 e5 " + ending + "\n\n" + club + "1. d4"))
		if len(entries) != 2 || entries[0].Err != nil || !strings.HasSuffix(movesOf(entries[0].Record), string(want)) || mainLine(entries[0].Record) != "e4 e5" {
			t.Errorf("%q: got %v", ending, entries)
		}
	}
	const forfeit, ready = "[Result \"0-0\"]\n", "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 "
	checkLines(t, "", "not as castling", forfeit+"0-0")
	checkLines(t, italian, "not as castling", forfeit+ready+"0-0", forfeit+ready+"0-0 {both were late}")
	checkLines(t, italian+" O-O", "not as castling", forfeit+ready+"4. 0-0 0-0")
	checkLines(t, italian+" O-O", "", ready+"4. 0-0", forfeit+ready+"4. 0-0", forfeit+ready+"0-0 *")
}

const italian = "e4 e5 Nf3 Nc6 Bc4 Bc5"

func TestAGameIsReadInTheOneLanguageThatFitsIt(t *testing.T) {
	for language, text := range map[string]string{
		"German": "1. e4 e5 2. Sf3! (2. Lc4) Sc6 3. Lb5± a6", "French": "1. e4 e5 2. Cf3 Cc6 3. Fb5 a6", "Spanish": "1. e4 e5 2. Cf3 Cc6 3. Ab5 a6",
		"Dutch": "1. e4 e5 2. Pf3 Pc6 3. Lb5 a6", "Portuguese": "1. e4 e5 2. Cf3 Cc6 3. Bb5 a6", "Russian": "1. е2—е4 e5 2. Кf3 Кb8-с6 3. Сb5 а6", "Finnish": "1. e4 e5 2. Rf3 Rc6 3. Lb5 a6",
	} {
		checkLines(t, spanish, "read as "+language, text)
	}
	checkLines(t, "e4 d5 d3 dxe4 Qe2 a6 Qxe4", "read as German", "1. e4 d5 2. d3 dxe4 3. De2 a6 4. Dxe4")
	checkLines(t, "e4 d5 d3 dxe4 Qe2 a6 dxe4", "In German", "1. e4 d5 2. d3 dxe4 3. Qe2 a6 4. Dxe4")
	dutch, _ := chess.ParseLanguage("nl")
	if record, warnings, err := (Reader{Language: dutch}).Read("1. Pf3"); err != nil || warnings != nil || mainLine(record) != "Nf3" {
		t.Errorf("got %v, %q, %v", record, warnings, err)
	}
}

func TestAFaultInTheMainLineIsNeverPassedOver(t *testing.T) {
	for _, text := range []string{
		"1. e4 e5 2. Nf3 Nc9 3. Bb5 a6", "1. e4 e5 2. Nf3 Nc9", "1. e4 e5 2. Nf3 Nc", "1. e4 e5\n2. Nf3\nNc", "1. e4 e5 2. Nf3 Nj6", "1. e4 e5 2. Nf3 Nc66", "1. e4 e5 2. Nf3 Nz6 1-0",
		"1. e4 e5 2. Nf3 Nz6 and lost", "1. e4 e5 2. Nf3 Nc; 3. Bb5", "1. e4\n0e5 2. Nf3", "1. e4 Nc {x} *", "1. e4 oops 2. d4", "1. e4 oops\n2. e5", "1. e4 e5 2. oops Nc6", "1. e4 e5 2. not sure\n3. d4", "1. e4 then e5", "1. e4\nhello\ne5",
		"1. e4 e5\nthen 2. Nf3 Nc6", "1. e4 e5 2. Nf3 or Nc3", "1. P-K4 P-K4", club + "1. P-K4 P-K4", club + "hello e4 e5", "1. e4 e5; 2. Nf3 Nc9; 3. Bb5", "1. e4 e5; 2. Ke3 Nc6; 3. Bb5",
		"Ann: e4\nBo: e5 or c5\nAnn: Nf3", "Ann: e4\nBo: e6\nAnn: e6", "1. e4 e5 2. ed", "1. e4 d5 2. D d4", "1. e4 d5 2. Nf3 de la partida",
		"1. e4 e5 2. Sf3 Cc6", "1. e4 e5 2. Nf3 Nc6 3. Re2", "1. e4 e5 2. Kf3", "1. e4 e5 2. He2", "1. e4 {best e5 2. Nf3 *", "1. e4 {a {b} e5 2. Nf3 c} Nc6 3. d4",
		"1. e4 e5 (1... c5 2. Nf3 Nc6 *", "e4 e5 (c5 Nf3", "1. e4 (best e5 2. Nf3", "1. d4 0-0", `[FEN "4k3/8/8/8/8/8/4P3/4K3 w 1. e4`, "[Variant Atomic]\n1. e4", "4k3/8/8/8/8/8/8/4K3 w",
	} {
		if record, warnings, err := (Reader{}).Read(text); err == nil {
			t.Errorf("%q was read as %q, with %q", text, mainLine(record), warnings)
		}
	}
}

func TestAFaultAfterThePlyThatIsNeededEndsTheGame(t *testing.T) {
	for _, text := range []string{"1. e4 e5 2. Ke3 1-0", "1. e4 e5 2. Nc9 1-0", "1. e4 e5 (1... c5 2. Nf3 Nc6 1-0", "1. e4 e5; 2. Ke3; d5"} {
		text = `[Result "1-0"] [Termination "normal"] ` + text
		record, warnings, err := Reader{Ply: 2, PlyGiven: true}.Read(text)
		if err != nil || record.Game.Ply() != 2 || !strings.Contains(strings.Join(warnings, ""), "only as far as half-move 2") || !slices.Equal(record.Tags, []Tag{{"Result", "*"}}) {
			t.Errorf("%s: got %v, %q, %v", text, record, warnings, err)
		}
		if _, _, err := (Reader{Ply: 3, PlyGiven: true}).Read(text); err == nil {
			t.Errorf("%s was read to ply 3", text)
		}
	}
}

func TestOneBadGameSpoilsNoOther(t *testing.T) {
	games := []string{"1. e4 {fine} *", "1. e5 *", "1. e4 {oh e5 *", "1. d4 {fine} *", "1. e4 (1. d4 d5 2. c4 *", "1. Sf3 1/2 - 1/2", "1. c4 {"}
	text := "A title\n" + club + strings.Join(games, "\n\n"+club)
	var got []string
	for entry := range (Reader{}).Games(text) {
		record, warnings, err := Reader{Game: entry.Number}.Read(text)
		if pgnError, ok := errors.AsType[*Error](entry.Err); ok {
			if got = append(got, "fault"); err == nil || err.Error() != pgnError.Error() || pgnError.Line != 4*entry.Number || len(entry.Tags) != 1 {
				t.Errorf("game %d: %v, but alone %v", entry.Number, entry.Err, err)
			}
			continue
		}
		if got = append(got, mainLine(entry.Record)); record.String() != entry.Record.String() || record.More != len(games)-entry.Number || entry.Number == 1 && !slices.Equal(warnings, entry.Warnings) {
			t.Errorf("game %d differs from itself read alone", entry.Number)
		}
	}
	if want := []string{"e4", "fault", "fault", "d4", "fault", "Nf3", "c4"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestGamesWithoutTagsAreToldApartByTheirTitles(t *testing.T) {
	for _, text := range []string{"Game 1:\n1. e4 e5\nGame 2:\n1. d4", "Game 1: 1. e4 e5 1-0\nGame 2: 1. d4 *", "1. e4 e5 Black resigns\n1. d4", "1. e4 e5; 2. c4\n\n1. d4"} {
		if second, _, err := (Reader{Game: 2}).Read(text); err != nil || mainLine(second) != "d4" || second.More != 0 {
			t.Errorf("%q: got %v, %v", text, second, err)
		}
	}
}

func TestAGameThatRunsPastACertainDrawGetsAWarning(t *testing.T) {
	shuffle := "Nf3 Nf6 Ng1 Ng8 "
	checkLines(t, strings.TrimSpace(strings.Repeat(shuffle, 4)), "", strings.Repeat(shuffle, 4))
	checkLines(t, strings.Repeat(shuffle, 4)+"e4", "five times", strings.Repeat(shuffle, 4)+"e4")
}

func TestChangedMovesTakeTheirTagsWithThem(t *testing.T) {
	record := mustRead(t, `[White "A"] [Result "1-0"] [eco "C20"] [Opening "x"] [Termination "time forfeit"] [PlyCount "2"] 1. e4 e5`)
	record.Game.Undo()
	record.Game.Truncate()
	record.MovesChanged()
	if want := []Tag{{"White", "A"}, {"Result", "*"}, {"PlyCount", "1"}}; !slices.Equal(record.Tags, want) {
		t.Errorf("got %q", record.Tags)
	}
}

const unsafe = "\x1b\x7f\u009b\u202e\u2066"

func TestNothingThatAScreenObeysPassesThrough(t *testing.T) {
	record, warnings, err := Reader{}.Read(`[White "a` + unsafe + `b"] [Site "` + unsafe + "]\n1. e4 {a" + unsafe + "} (x" + unsafe + "y) ;" + unsafe)
	if err != nil {
		t.Fatal(err)
	}
	seen := slices.Concat(warnings, []string{record.Tag("White"), record.Game.Current().Comment()})
	record.SetTag("Black", unsafe)
	record.Game.Root().AddComment("a" + unsafe)
	_, _, err = Reader{}.Read(`[Variant "a` + unsafe + `"] 1. e4`)
	for _, text := range append(seen, record.String(), err.Error()) {
		if strings.ContainsAny(text, unsafe) {
			t.Errorf("got %q", text)
		}
	}
}

func TestDetectFindsAGameInItsWrapping(t *testing.T) {
	for text, want := range map[string]bool{
		"```pgn\n1. e4 e5\n```": true, "Here is my game:\n1. e4": true, "**1. e4** e5": true, "[pgn]1. e4[/pgn]": true, "| 1 | e4 |": true, "1. Sf3": true, "1;e4;e5": true,
		"{'pgn': '1. e4'}": false, `[{"move": "e4"}]`: false, "level=0&pgn=1. e4": false, "[1, 2]": false, "<html>hello</html>": false,
	} {
		if Detect(text) != want {
			t.Errorf("%q: got %t", text, !want)
		}
	}
}
