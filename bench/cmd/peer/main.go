// Command peer is the chess API that one would write in an afternoon, from chi,
// corentings/chess and a pool of Stockfish processes, for DChess to be measured
// against. It has no log, no rate limit, and no SAN in its list of legal moves.
//
// Usage: peer [STOCKFISH]
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"runtime"
	"strings"
	"sync"

	"github.com/corentings/chess/v2"
	"github.com/go-chi/chi/v5"

	"github.com/dchess/dchess/engine/lab/remote"
)

type peer struct {
	engines chan *remote.Engine // nil without Stockfish
	parsing sync.Mutex          // the library's FEN parser has a data race
}

type answer struct {
	FEN        string   `json:"fen"`
	Board      string   `json:"board"`
	Result     string   `json:"result"`
	Reply      string   `json:"reply,omitempty"`
	LegalMoves []string `json:"legal_moves"`
}

func main() {
	var p peer
	if len(os.Args) > 1 {
		p.engines = make(chan *remote.Engine, runtime.GOMAXPROCS(0))
		for range cap(p.engines) {
			e, err := remote.Start(context.Background(), remote.Config{Command: os.Args[1]})
			if err != nil {
				log.Fatal(err)
			}
			p.engines <- e
		}
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("listening on http://%s\n", listener.Addr())
	log.Fatal(http.Serve(listener, p.routes()))
}

func (p *peer) routes() http.Handler {
	router := chi.NewRouter()
	router.Get("/health", func(w http.ResponseWriter, _ *http.Request) {
		respond(w, map[string]string{"status": "ok"})
	})
	router.Get("/game", func(w http.ResponseWriter, r *http.Request) {
		query := r.URL.Query()
		a, err := p.play(query.Get("fen"), query.Get("move"))
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		respond(w, a)
	})
	return router
}

func (p *peer) play(fen, move string) (a answer, err error) {
	game, err := p.load(fen)
	if err != nil {
		return a, err
	}
	if err := game.PushNotationMove(move, chess.AlgebraicNotation{}, nil); err != nil {
		return a, err
	}
	if p.engines != nil {
		e := <-p.engines
		best, err := e.Ask("position fen "+game.FEN()+"\ngo depth 1", "bestmove")
		a.Reply, _, _ = strings.Cut(best, " ")
		p.engines <- e
		if err != nil {
			return a, err
		}
		if err := game.PushNotationMove(a.Reply, chess.UCINotation{}, nil); err != nil {
			return a, err
		}
	}
	a.FEN, a.Board, a.Result = game.FEN(), game.Position().Board().Draw(), game.Outcome().String()
	for _, legal := range game.ValidMoves() {
		a.LegalMoves = append(a.LegalMoves, legal.String())
	}
	return a, nil
}

func (p *peer) load(fen string) (*chess.Game, error) {
	p.parsing.Lock()
	defer p.parsing.Unlock()
	position, err := chess.FEN(fen)
	if err != nil {
		return nil, err
	}
	return chess.NewGame(position), nil // this parses the starting FEN too
}

func respond(w http.ResponseWriter, body any) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(body) // fails only if the client has gone
}
