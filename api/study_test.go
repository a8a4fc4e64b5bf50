package api

import (
	"image/png"
	"strings"
	"testing"
)

func TestListingMoves(t *testing.T) {
	checkRules(t, []rule{
		{"all of them", "/moves", want{"fen": startFEN, "moves.#": "20", "moves.0.moves": absent}},
		{"one piece's", "/moves?square=G1", want{"moves.#": "2", "moves.0.piece": "knight"}},
		{"castling is the king's", "/moves?fen=4k3/8/8/8/8/8/8/4K2R+w+K&square=e1", want{"moves": "~castle:kingside"}},
		{"an empty square's", "/moves?square=e4", want{"moves": "[]", "warnings.0": "~no piece"}},
		{"the other side's", "/moves?square=e7", want{"moves": "[]", "warnings.0": "~White's turn"}},
		{"no such square", "/moves?square=e9", refused(400, "invalid_request", "square")},
		{"with their answers", "/moves?depth=2&square=e2", want{"moves.#": "2", "moves.1.moves.#": "20", "moves.1.moves.0.moves": absent}},
		{"and no deeper", "/moves?depth=3", refused(400, "invalid_request", "depth").and(want{"detail": "~fen"})},
		{"the AI stays still", "/moves?move=e4", want{"fen": afterE4}},
		{"a drawn position has moves", "/moves?fen=4k3/8/8/8/8/8/8/4K3", want{"moves.#": "5"}},
		{"a mate has none", "/moves?moves=" + foolsMate, want{"moves": "[]"}},
		{"as text", "/moves?fen=k7/8/8/8/8/8/1r6/K7&format=text", want{"BODY": "Kxb2\n"}},
		{"as a tree of text", "/moves?fen=k7/8/8/8/8/8/1r6/K7&format=text&depth=2", want{"BODY": "~Kxb2: K"}},
		{"not as PGN", "/moves?format=pgn", refused(400, "invalid_request", "format")},
	})
}

func TestAnalysis(t *testing.T) {
	const whiteMates, blackMates = "fen=6k1/5ppp/8/8/8/8/8/R3K3", "moves=f3,e5,g4"
	checkRules(t, []rule{
		{"White mates", "/analyse?depth=4&" + whiteMates, want{"best.san": "Ra8#", "lines.0.mate": "1", "lines.0.cp": absent, "lines.0.win_chance": "1"}},
		{"Black mates", "/analyze?depth=4&" + blackMates, want{"best.uci": "d8h4", "lines.0.mate": "-1", "lines.0.win_chance": "0"}},
		{"Black's advantage is negative", "/analyse?nodes=2000&fen=3qk3/pp6/8/8/8/8/PP6/4K3+b", want{"lines.0.cp": "~-"}},
		{"several lines", "/analyse?lines=3&depth=3", want{"lines.#": "3", "depth": "3", "warnings": absent, "Cache-Control:": "~public"}},
		{"no more lines than moves", "/analyse?lines=10&depth=2&fen=k7/8/8/8/8/8/1r6/K7", want{"lines.#": "1"}},
		{"only some moves", "/analyse?depth=4&only=a3,E4,a2a3", want{"lines.#": "2", "best.san": "e4", "lines.1.moves.0.san": "a3"}},
		{"the best of them", "/analyse?depth=4&only=a3+e4&lines=1", want{"lines.#": "1", "best.san": "e4"}},
		{"even where there is a mate", "/analyse?nodes=9000&only=Kd2&" + whiteMates, want{"lines.#": "1", "best.san": "Kd2"}},
		{"more of them than lines", "/analyse?depth=1&only=a3,b3,c3,d3,e3,f3,g3,h3,a4,b4,c4", want{"lines.#": "10", "warnings.0": "~best of the 11"}},
		{"one of them is illegal", "/analyse?only=e4,e5", want{"HTTP": "422", "code": "illegal_move", "field": "only"}},
		{"one is no move", "/analyse?only=e4,hello", want{"HTTP": "400", "field": "only"}},
		{"by time", "/analyse?time_ms=1", want{"lines.#": "1", "warnings": absent, "Cache-Control:": "no-store"}},
		{"a single node", "/analyse?nodes=1", want{"lines.#": "1"}},
		{"the AI stays still", "/analyse?nodes=100&move=e4", want{"fen": afterE4}},
		{"a finished game", "/analyse?moves=" + foolsMate, want{"HTTP": "200", "status": "checkmate", "best": absent, "lines": "[]"}},
		{"a drawn position", "/analyse?depth=2&fen=4k3/8/8/8/8/8/8/4K3", want{"status": "insufficient_material", "lines.#": "1"}},
		{"as text", "/analyse?format=text&depth=4&" + blackMates, want{"BODY": "~   #-1  2... Qh4#\n"}},
		{"a finished game as text", "/analyse?format=text&moves=" + foolsMate, want{"BODY": "Checkmate! Black wins.\n"}},
	})
}

func TestReview(t *testing.T) {
	const game = "/review?fen=rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR_w_KQkq_-_0_2&moves=g4,Qh4"
	checkRules(t, []rule{
		{"each move is judged, whatever ply shows", game + "&ply=1", want{
			"moves.#": "2", "moves.0.ply": "1", "moves.0.san": "g4", "moves.0.mate": "-1", "moves.0.judgement": "blunder", "moves.0.comment": "~mate",
			"moves.1.mate": "0", "moves.1.cp": absent, "moves.1.win_chance": "0", "moves.1.judgement": "best", "moves.1.best.uci": "d8h4",
		}},
		{"as PGN", game + "&format=pgn", want{"BODY": "~[%eval #-1]"}},
		{"as text", game + "&format=text", want{"BODY": "~2. g4             #-1  blunder  "}},
		{"a mate is named in text", game + "&format=text", want{"BODY": "~2... Qh4#        mate  best"}},
		{"no moves", "/review?colour=black", want{"moves": "[]", "warnings.#": "1"}},
	})
}

func TestSearchesRepeat(t *testing.T) {
	for _, target := range []string{"/game?move=e4&level=4&seed=9", "/analyse?nodes=5000&lines=2", "/review?moves=e4"} {
		newClient(t).get(target).expect(want{"HTTP": "200", "BODY": newClient(t).get(target).body})
	}
}

func TestPictures(t *testing.T) {
	checkRules(t, []rule{
		{"SVG", "/board.svg", want{"Content-Type:": "image/svg+xml", "BODY": "~<svg", "Content-Security-Policy:": "~default-src 'none'"}},
		{"a bad colour", "/board.svg?light=mauve", refused(400, "invalid_request", "light")},
		{"a bad arrow", "/board.svg?arrows=e2e4,e2", refused(400, "invalid_request", "arrows").and(want{"detail": `~"e2"`})},
		{"too many arrows", "/board.svg?arrows=" + strings.Repeat("e2e4,", 65), refused(400, "invalid_request", "arrows")},
		{"a bad square", "/board.png?highlight=z9", refused(400, "invalid_request", "highlight")},
		{"a bad move", "/board.png?moves=e5", refused(422, "illegal_move", "moves")},
	})

	c := newClient(t)
	for query, size := range map[string]int{"": 480, "size=64": 64} {
		picture, err := png.DecodeConfig(strings.NewReader(c.get("/board.png?" + query).body))
		if err != nil || picture.Width != size || picture.Height != size {
			t.Errorf("/board.png?%s is %d by %d: %v", query, picture.Width, picture.Height, err)
		}
	}
}

func TestEachPictureParameterChangesThePicture(t *testing.T) {
	c := newClient(t)
	drawn := map[string]int{}
	for i, alike := range [][]string{
		{"", "coordinates=true", "orientation=white&colour=black", "level=10"},
		{"orientation=black", "colour=black"},
		{"coordinates=false"}, {"size=100"}, {"dark=123456"},
		{"light=123456", "light=%23123456"},
		{"arrows=e2e4,e7e8", "arrows=E2-E4+e7e8q"},
		{"highlight=e4,d5", "highlight=d5+E4"},
		{"fen=" + escape(afterE4)},
		{"moves=e4", "move=e4", "moves=e4,e5&ply=1"},
	} {
		first := c.get("/board.svg?" + alike[0]).expect(want{"HTTP": "200"})
		if earlier, seen := drawn[first.body]; seen {
			t.Errorf("%q draws the same as group %d", alike[0], earlier)
		}
		drawn[first.body] = i
		for _, query := range alike[1:] {
			c.get("/board.svg?" + query).expect(want{"ETag:": first.at("ETag:")})
		}
	}
}

func TestAnEndingInTheTablesHasItsExactResult(t *testing.T) {
	const analyse = "/analyse?nodes=1000&fen="
	checkRules(t, []rule{
		{"White mates", analyse + "7k/8/6K1/8/8/8/8/R7+w", want{"exact": "map[mate:1 result:1-0]", "turn": "white", "result": absent}},
		{"Black mates, with White to move", analyse + "r7/8/8/8/8/6k1/8/7K+w", want{"exact": "map[mate:-1 result:0-1]"}},
		{"Black mates, and is to move", analyse + "r7/8/8/8/8/6k1/8/7K+b&format=text", want{"BODY": "~perfect play Black mates in 1."}},
		{"the wrong bishop", analyse + "8/8/4k3/7p/8/2b5/8/7K+w", want{"exact": "map[result:1/2-1/2]"}},
		{"a win that comes too late", analyse + "8/8/8/4k3/8/8/8/R3K3+w+-+-+95+80", want{"exact.result": "1/2-1/2"}},
		{"and its lines are level", "/analyse?nodes=20000&fen=8/8/8/8/8/2k5/1R6/K7+w+-+-+70+90&lines=2", want{"lines.0.cp": "0", "lines.1.win_chance": "0.5"}},
		{"a line agrees, however few the nodes", "/analyse?nodes=1&fen=8/8/8/3k4/8/8/8/R3K3+w", want{"exact.mate": "14", "lines.0.mate": "14", "lines.0.moves.#": "27"}},
		{"a repetition counts", analyse + "7k/8/8/8/8/8/R7/K7+w&moves=Ra3,Kg8,Ra2,Kh8,Ra3,Kg8,Ra2", want{"exact.result": "1/2-1/2", "lines.0.cp": "0"}},
		{"only leaves it the position's", analyse + "8/8/8/3k4/8/8/8/2R1K3+w&only=Rc4", want{"exact.result": "1-0", "lines.0.cp": "0"}},
		{"not with more men", analyse + escape(startFEN), want{"exact": absent}},
		{"a finished game has its result", "/analyse?moves=" + foolsMate, want{"exact": absent, "result": "0-1"}},
	})
}

func TestOnlyAForcedMoveIsPlayedInADeadPosition(t *testing.T) {
	checkRules(t, []rule{
		{"forced", "/game?fen=7k/8/8/8/8/8/1q6/K7+w&move=Kxb2", want{"status": "insufficient_material"}},
		{"not forced", "/game?fen=8/3k4/8/1p2p2p/1P2P2P/8/4K3/8+w&move=Ke3", refused(422, "game_over", "move")},
	})
}
