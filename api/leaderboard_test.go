package api_test

import (
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/dchess/dchess/api"
)

// Game is the part of an answer that the leaderboard reads.
type Game struct {
	Result string
	Sealed *struct {
		ID, Seat, Start string
		State           struct {
			Moves, Variant, Clock string
			Elo                   int
		}
	}
}

// Leaderboard has the highest rating that each user has beaten.
type Leaderboard struct {
	Server string
	Best   map[string]int
	Latest map[string]Game // by the game's id; use your database
}

// Submit takes a token from a user who has logged in, and whose id is their seat.
func (l *Leaderboard) Submit(user, token string) error {
	response, err := http.PostForm(l.Server+"/game", url.Values{"token": {token}, "seat": {user}})
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var game Game
	if json.NewDecoder(response.Body).Decode(&game) != nil || game.Sealed == nil {
		return errors.New("that is not a sealed game")
	}
	sealed, terms := game.Sealed, game.Sealed.State
	switch kept, seen := l.Latest[sealed.ID]; {
	case sealed.Seat == "":
		return errors.New("that is someone else's game")
	case terms.Elo == 0 || sealed.Start != "" || terms.Variant != "" || terms.Clock != "":
		return errors.New("play a rated AI at standard chess, from the start and with no clock")
	case seen && (kept.Result != "*" || !strings.HasPrefix(terms.Moves, kept.Sealed.State.Moves)):
		return errors.New("that game has moved on")
	}
	l.Latest[sealed.ID] = game
	if game.Result == map[string]string{"white": "1-0", "black": "0-1"}[sealed.Seat] {
		l.Best[user] = max(l.Best[user], terms.Elo)
	}
	return nil
}

// The code above is the page's.

func TestThePageHasThisLeaderboard(t *testing.T) {
	page, pageErr := os.ReadFile("../docs/sealed-games.md")
	source, sourceErr := os.ReadFile("leaderboard_test.go")
	_, code, _ := strings.Cut(string(page), "```go\n")
	code, _, _ = strings.Cut(code, "```")
	if err := errors.Join(pageErr, sourceErr); err != nil || !strings.Contains(string(source), ")\n\n"+code+"\n// The code above") {
		t.Errorf("docs/sealed-games.md has other code: %v", err)
	}
}

// player holds the latest answer of a game.
type player struct {
	GameOver bool `json:"game_over"`
	Result   string
	State    struct{ Token string }
	Best     struct{ UCI string }
	Links    struct{ Play string }
}

func ask(t *testing.T, handler http.Handler, target string) (p player) {
	t.Helper()
	w := httptest.NewRecorder()
	handler.ServeHTTP(w, httptest.NewRequest(http.MethodGet, target, nil))
	if err := json.Unmarshal(w.Body.Bytes(), &p); err != nil || w.Code != http.StatusOK {
		t.Fatalf("%s: %s", target, w.Body)
	}
	return p
}

func TestTheLeaderboardCannotBeForged(t *testing.T) {
	dchess, err := api.New(api.Config{Secrets: []string{"a sample secret, for tests only"}})
	forger, forgerErr := api.New(api.Config{Secrets: []string{"the secret of the forger's own server"}})
	if err := errors.Join(err, forgerErr); err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(dchess)
	defer server.Close()
	board := Leaderboard{server.URL, map[string]int{}, map[string]Game{}}
	token := func(handler http.Handler, target string) string { return ask(t, handler, target).State.Token }
	submit := func(user, token, refusal string) {
		t.Helper()
		if err := board.Submit(user, token); (err == nil) != (refusal == "") || err != nil && !strings.Contains(err.Error(), refusal) {
			t.Errorf("got %v, want %q", err, refusal)
		}
	}

	// The server draws the AI's seed, so even an engine may need a second game to beat it.
	var won player
	for tries := 0; won.Result != "1-0"; tries++ {
		if won = ask(t, dchess, "/new?sealed=true&elo=600&seat=sam"); tries == 5 {
			t.Fatal("the engine could not beat a rating of 600")
		}
		for !won.GameOver {
			game := "?seat=sam&token=" + won.State.Token
			won = ask(t, dchess, "/game"+game+"&move="+ask(t, dchess, "/analyse"+game+"&nodes=3000").Best.UCI)
			submit("sam", won.State.Token, "")
		}
	}
	submit("sam", won.State.Token, "moved on")
	submit("eve", won.State.Token, "someone else's")

	_, typed, _ := strings.Cut(ask(t, dchess, "/game?elo=2600&colour=white&resign=black&moves="+strings.Repeat("Nf3,Nf6,Ng1,Ng8,", 20)+"e4,e5").Links.Play, "token=")
	submit("eve", typed, "not a sealed game")
	submit("eve", token(forger, "/new?sealed=true&elo=600&seat=eve"), "not a sealed game")
	submit("eve", token(dchess, "/new?sealed=true&elo=2600&seat=eve&fen=6k1/5ppp/8/8/8/8/8/R3K3_w&move=Ra8"), "from the start")
	submit("eve", token(dchess, "/new?sealed=true&level=0&seat=eve&black=DChess+2600"), "rated AI")

	before := "/game?seat=eve&token=" + token(dchess, "/new?sealed=true&elo=700&seat=eve")
	submit("eve", token(dchess, before+"&move=f3"), "")
	submit("eve", token(dchess, before+"&move=e4"), "moved on")

	if len(board.Best) != 1 || board.Best["sam"] != 600 {
		t.Errorf("the leaderboard is %v", board.Best)
	}
}
