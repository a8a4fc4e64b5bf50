package e2e

import (
	"net/url"
	"os"
	"regexp"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/tablebase"
)

func TestEachEndingHasTheResultThatItsLessonAimsAt(t *testing.T) {
	source, err := os.ReadFile("../play/endings/course.js")
	if err != nil {
		t.Fatal(err)
	}
	var builtIn *tablebase.Tables
	proved := 0
	for _, lesson := range regexp.MustCompile(`fen: "(.+)", aim: "(\w+)"`).FindAllStringSubmatch(string(source), -1) {
		pos, err := chess.ParseFEN(lesson[1], chess.Standard)
		if err != nil || pos.FEN() != lesson[1] {
			t.Fatalf("%s is not as the server writes it: %v", lesson[1], err)
		}
		if v, ok := builtIn.Solve(&pos); ok {
			proved++
			if want := map[string]tablebase.Result{"win": tablebase.Win, "draw": tablebase.Draw}[lesson[2]]; v.Result != want {
				t.Errorf("%s: the aim is a %s, but the tables give %+v", lesson[1], lesson[2], v)
			}
		}
	}
	if proved < 8 { // all but Lucena and Philidor
		t.Errorf("only %d were checked", proved)
	}
}

func lesson(fen, colour, moves string) string {
	return url.Values{"fen": {fen + " - - 0 1"}, "colour": {colour}, "level": {"10"}, "moves": {moves}}.Encode()
}

func TestAWinningLessonSaysWhenTheWinHasGone(t *testing.T) {
	p := onDesktop(t, twoPlayers)
	p.count("#lesson", 0)
	p.press("#open-puzzles")
	p.fill("#ending", "4. King and pawn: the key squares")
	p.press("#practise")
	p.read("#lesson", "Give mate")
	p.settle()
	p.move("e3d3")
	p.read("#lesson-verdict", "The win has gone")
	p.press("#undo")
	p.settle()
	p.move("e3e4")
	p.read("#lesson-verdict", "Still a win: mate in 18")
	p.reload()
	p.read("#lesson-verdict", "Still a win")
	p.confirm("#resign")
	p.read("#lesson-verdict", "This ending was a win")
	p.press("#rematch")
	p.seePiece("white-king", "e3")
	p.see(`#lesson[data-state="open"]`)
}

func TestAPassedLessonIsRememberedAndLeadsOn(t *testing.T) {
	p := onDesktop(t, lesson("8/8/8/4k3/8/8/8/R3K2R w", "white", "Ra5,Ke6,Rh6,Kd7,Ra7,Kd8"))
	p.move("h6h8")
	p.read("#lesson-verdict", "Well done")
	p.press("#next-ending")
	p.read("#lesson-name", "Mate with the queen")
	p.press("#open-puzzles")
	p.equal("[...document.querySelector('#ending').options].slice(0, 2).map(o => o.text + o.selected)", "1. Mate with two rooks ✓false,2. Mate with the queentrue")
}

func TestBeyondTheTablesAVerdictIsTheEnginesView(t *testing.T) {
	const lucena = "1K1k4/1P6/8/8/8/8/r7/2R5 w"
	p := onDesktop(t, lesson(lucena, "white", "Rd1,Ke7,Rd4,Ra1"))
	p.read("#lesson-verdict", "The engine still thinks")
	p.open(lesson("4k3/R7/8/3KP3/8/8/8/7r b", "black", "Rh6,e6"))
	p.read("#lesson-verdict", "You have played 1 of 15 moves")
}

func TestADrawingLessonIsPassedByHolding(t *testing.T) {
	const (
		wrongBishop = "8/3k4/8/8/7P/3B1K2/8/8 b"
		held        = "Ke7,Kf4,Kf7,Ke4,Kg7,Kd4,Kh8,Kc4,Kg7,Kb4,Kh8,Ka4,Kg7,Ka5,Kh8,Kb5,Kg7,Kc5,Kh8,Kd5,Kg7,Ke5,Kh8,Kd6,Kg7,Kc6"
	)
	p := onDesktop(t, lesson(wrongBishop, "black", held))
	p.read("#lesson-verdict", "Still a draw after 13 of 15 moves")
	p.open(lesson(wrongBishop, "black", held+",Kh8,Kb6,Kg7,Ka6"))
	p.read("#lesson-verdict", "Well done")
	p.open(lesson(wrongBishop, "black", ""))
	p.move("d7c7")
	p.read("#lesson-verdict", "The draw has gone")
	p.open(lesson(wrongBishop, "black", "") + "&draw=true")
	p.read("#lesson-verdict", "does not count")
}
