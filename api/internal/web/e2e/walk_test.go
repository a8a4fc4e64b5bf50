package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"
)

// walk acts on the board at random, and keeps a simple model of what the board should then hold.
type walk struct {
	*page
	random    *rand.Rand
	againstAI bool // which plays Black

	moves    []string        // the game, in SAN, undone moves included
	ply      int             // where play goes on from
	ended    string          // by resignation or agreement: the headline of the result
	seen     map[string]bool // every line of moves that was played or tried
	studying []bool          // for each entry of the browser's history
	started  bool            // whether the clock is
	hours    [2]int          // left to each side
}

var sides = [2]string{"white", "black"}

// actions report whether they were possible.
var actions = map[string]func(*walk) bool{
	"move":     func(w *walk) bool { return w.playMove(func() {}) },
	"outage":   (*walk).moveInAnOutage,
	"think":    (*walk).think,
	"undo":     (*walk).undo,
	"redo":     (*walk).redo,
	"analyse":  (*walk).switchMode,
	"try":      (*walk).try,
	"show why": (*walk).showWhy,
	"offer":    (*walk).offer,
	"resign":   (*walk).resign,
	"reload":   func(w *walk) bool { w.reload(); return true },
	"back":     (*walk).goBack,
}

func TestARandomWalkKeepsTheGameItsSideLinesAndItsClocks(t *testing.T) {
	done := map[string]int{}
	for level, name := range []string{"two players", "against the AI"} {
		t.Run(name, func(t *testing.T) {
			p := onDesktop(t, fmt.Sprintf("%s&seed=1&clock=72000&level=%d", mateInOne, level))
			w := &walk{
				page: p, random: rand.New(rand.NewPCG(uint64(level), 20)), againstAI: level > 0,
				seen: map[string]bool{}, studying: []bool{false}, hours: [2]int{20, 20},
			}
			w.setGame(strings.Fields("e4 e5 Bc4 Nc6 Qh5 Nf6"))
			for range 28 {
				done[w.step(done)]++
				if strings.HasSuffix(w.moves[len(w.moves)-1], "#") {
					break // by the AI
				}
				w.check()
			}
		})
	}
	if len(done) != len(actions) {
		t.Errorf("the walks did only %v", done)
	}
}

// step takes an action that is possible. Those done least are likeliest, so that a short walk has them all.
func (w *walk) step(done map[string]int) string {
	names, order := slices.Sorted(maps.Keys(actions)), map[string]int{}
	for _, name := range names {
		order[name] = 10*done[name] + w.random.IntN(40)
	}
	slices.SortStableFunc(names, func(a, b string) int { return order[a] - order[b] })
	taken := names[slices.IndexFunc(names, func(name string) bool { return actions[name](w) })]
	w.t.Log(taken, w.moves, w.ply)
	return taken
}

type legalMove struct{ SAN, From, To, Promotion string }

// legalMoves leaves out mates and promotions, which have tests of their own.
func (w *walk) legalMoves(line []string) []legalMove {
	w.t.Helper()
	response, err := http.Get(w.url + "/moves?moves=" + url.QueryEscape(strings.Join(line, ",")))
	w.must(err)
	defer response.Body.Close()
	var answer struct{ Moves []legalMove }
	w.must(json.NewDecoder(response.Body).Decode(&answer))
	return slices.DeleteFunc(answer.Moves, func(m legalMove) bool { return m.Promotion != "" || strings.HasSuffix(m.SAN, "#") })
}

// pressMove makes a move in the position on show, and returns the line with it.
func (w *walk) pressMove(line []string) []string {
	w.t.Helper()
	moves := w.legalMoves(line)
	move := moves[w.random.IntN(len(moves))]
	w.press(square(move.From), square(move.To))
	return append(slices.Clone(line), move.SAN)
}

func (w *walk) remember(line []string) {
	for ply := range line {
		w.seen[strings.Join(line[:ply+1], " ")] = true
	}
}

func (w *walk) setGame(line []string) {
	w.moves, w.ply = line, len(line)
	w.remember(line)
}

func (w *walk) playing() bool { return w.ended == "" && !w.studying[len(w.studying)-1] }

func (w *walk) mainLine() []string {
	if w.ended != "" {
		return w.moves[:w.ply]
	}
	return w.moves
}

func (w *walk) turnLength() int {
	if w.againstAI {
		return 2
	}
	return 1
}

// showPly goes to a position of the game.
func (w *walk) showPly(ply int) {
	if ply == 0 {
		w.run("document.querySelector('#first').click()")
	} else {
		w.press(fmt.Sprintf(`#moves .row [data-ply="%d"]`, ply))
	}
	w.settle()
}

func (w *walk) playMove(meanwhile func()) bool {
	if !w.playing() {
		return false
	}
	w.showPly(w.ply)
	line := w.pressMove(w.moves[:w.ply])
	meanwhile()
	w.settle()
	if w.againstAI {
		line = append(line, strings.TrimRight(w.run(textOf("#moves [aria-current]")), "?!"))
	}
	w.setGame(line)
	w.started = true
	return true
}

func (w *walk) moveInAnOutage() bool {
	if !w.playing() {
		return false
	}
	w.showPly(w.ply)
	restore := w.breakDown()
	return w.playMove(func() {
		w.read("#trouble", "Your move is kept")
		w.skip(time.Hour)
		restore()
	})
}

func (w *walk) think() bool {
	w.skip(time.Hour)
	if w.playing() && w.started {
		w.hours[w.ply%2]--
	}
	return true
}

func (w *walk) undo() bool {
	switch {
	case w.ended != "":
		w.ended, w.studying[len(w.studying)-1] = "", false
	case w.playing() && w.ply >= w.turnLength():
		w.ply -= w.turnLength()
	default:
		return false
	}
	w.press("#undo")
	return true
}

func (w *walk) redo() bool {
	if !w.playing() || w.ply == len(w.moves) && !w.undo() {
		return false
	}
	w.press("#redo")
	w.ply += w.turnLength()
	return true
}

func (w *walk) switchMode() bool {
	if w.ended != "" {
		return false
	}
	w.press(map[bool]string{true: "#analyse", false: "#resume"}[w.playing()])
	w.studying = append(w.studying, w.playing())
	return true
}

func (w *walk) goBack() bool {
	if len(w.studying) == 1 {
		return false
	}
	w.back()
	w.studying = w.studying[:len(w.studying)-1]
	return true
}

// try makes two moves on the analysis board, as often from the end of the game as from anywhere else.
func (w *walk) try() bool {
	if w.playing() {
		return false
	}
	line := w.mainLine()
	line = line[:min(len(line), w.random.IntN(2*len(line)+1))]
	w.showPly(len(line))
	for range 2 {
		line = w.pressMove(line)
		w.settle()
	}
	w.remember(line)
	return true
}

// showWhy reviews the game, and has the blunder that it starts with refuted.
func (w *walk) showWhy() bool {
	const blunder = "e4 e5 Bc4 Nc6 Qh5 Nf6"
	if w.playing() || !strings.HasPrefix(strings.Join(w.mainLine(), " "), blunder) {
		return false
	}
	w.press("#ask-review", `#moves .row [data-ply="6"][data-kind]`, "#refute")
	w.seePiece("white-queen", "f7")
	w.press("#ask-review")
	w.seen[blunder+" Qxf7#"] = true
	return true
}

// offer leaves it to the AI whether to accept.
func (w *walk) offer() bool {
	if !w.playing() {
		return false
	}
	w.confirm("#draw")
	w.settle()
	if !w.againstAI || w.run("document.querySelector('#result').hidden") == "false" {
		w.ended = "Draw"
	}
	return true
}

func (w *walk) resign() bool {
	if !w.playing() {
		return false
	}
	w.confirm("#resign")
	w.ended = [2]string{"Black wins", "White wins"}[w.ply%2]
	return true
}

// linesShown lists the way to each move of the move list.
const linesShown = `(() => {
	const lines = [];
	const read = (parent, line) => {
		for (const child of parent.children) {
			if (child.matches("button")) lines.push((line = [...line.slice(0, child.dataset.ply - 1), child.textContent.replace(/^\d+\S |[?!]/g, "")]).join(" "));
			else if (child.matches(".line")) read(child, line);
			else line = read(child, line);
		}
		return line;
	};
	read(document.querySelector("#moves"), []);
	return lines.sort().join();
})()`

func (w *walk) check() {
	w.t.Helper()
	w.settle()
	w.equal(`[...document.querySelectorAll("#moves .row button")].map(e => e.textContent.replace(/[?!]/g, "")).join(" ")`, strings.Join(w.mainLine(), " "))
	w.equal(`(q => q.get("ply") ?? q.get("moves").split(",").length)(new URLSearchParams(location.search))`, fmt.Sprint(w.ply))
	w.equal(`document.querySelector("#result").hidden ? "" : document.querySelector("#headline").textContent`, w.ended)
	w.equal(`document.querySelector("#table").dataset.mode === "match"`, fmt.Sprint(w.playing()))
	if !w.playing() {
		w.equal(linesShown, strings.Join(slices.Sorted(maps.Keys(w.seen)), ","))
	}
	for side, name := range sides {
		w.hoursLeft(name, w.hours[side])
		w.equal(fmt.Sprintf("document.querySelector('#%s-clock').matches('.running')", name), fmt.Sprint(w.playing() && w.started && w.ply%2 == side))
	}
}
