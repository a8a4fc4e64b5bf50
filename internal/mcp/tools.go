package mcp

import (
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/dchess/dchess/engine/puzzle"
	"github.com/dchess/dchess/internal/params"
	"github.com/dchess/dchess/internal/service"
)

// tool is one thing that a model can ask for.
type tool struct {
	name, title, description string
	// answer asks the service, by a request that also gives the schemas.
	answer answerer
	// fixed is a query of the parameters that a model may not choose.
	fixed string
	// arguments are those that are advertised. The tool takes all its request's parameters.
	arguments []argument
	needsGame bool
}

// argument is a parameter, in words for a model.
type argument struct {
	name        string
	description string
}

// On the routes, game is the number of a game in a PGN. Here that is game_number,
// and game is the string that carries a game.
var (
	anyGame    = argument{"game", "The game string of the latest answer, unchanged. A FEN, a PGN, a token or a DChess link also works."}
	gameNumber = argument{"game_number", "Which game to take, counting from 1, if game is a PGN of several."}
	// argumentNames mends the service's messages to match.
	argumentNames = strings.NewReplacer("Set game=", "Set game_number=", "game must be the number", "game_number must be the number")

	language = argument{"language", "The language of the moves' letters, such as de. English if absent."}
	effort   = argument{"effort", "How hard to look. quick is enough for most questions."}
)

func tools(svc *service.Service) []tool {
	const letterBoard = "style=ascii&render=true"
	return []tool{{
		name: "new_game", title: "Start a game", answer: ask(svc.NewGame, gameResult), fixed: letterBoard,
		description: "Start a game of chess against the AI, or with level 0 referee one between two people. " +
			"Returns the board, the legal moves and the game string for play_move. If you are Black, the AI has already moved.",
		arguments: []argument{
			{"colour", "The side that you move for. White if absent."},
			{"elo", "The AI plays like a person of this rating. Use this or level."},
			{"level", "1 (beginner, the default) to 10 (full strength), or 0 for no AI."},
			{"variant", "standard (the default), chess960, three-check or king-of-the-hill."},
			{"fen", "A position to start from."},
			{"opening", "An opening to start from, by name or code, such as Najdorf."},
			{"moves", "Moves to start after, such as e4,e5,Nf3."},
			{"draw", "true records that the game in moves or fen was agreed drawn."},
			{"clock", "A time control, such as 5m+3s or 3days. None if absent."},
			{"name", "The player's name."},
			{"white", "White's name, with level 0."},
			{"black", "Black's name, with level 0."},
			language,
			{"seed", "Send the same seed to get the same game again."},
		},
	}, {
		name: "play_move", title: "Play a move", answer: ask(svc.Play, gameResult), fixed: letterBoard, needsGame: true,
		description: "Play one move and get the AI's reply, with the new board, legal moves and game string. " +
			"An illegal move changes nothing, and the error says why. Without move it just shows the game.",
		arguments: []argument{
			anyGame,
			{"move", "The move, in any usual way: Nf3, g1f3, O-O, e8=Q, knight to f3."},
			{"ply", "To take moves back: go to the position after this many half-moves. A move then replaces the rest."},
			{"offer", "Offer a draw, after the move if there is one, or accept the other player's offer."},
			{"draw", "true ends the game as a draw that both players have agreed."},
			{"resign", "The side that gives up."},
			{"seat", "In a sealed game, the player's own secret."},
			{"level", "0 plays the move with no reply from the AI, as when trying out a line."},
			{"elo", "From now on the AI plays like a person of this rating."},
			{"colour", "The side that you move for, if game does not say."},
			{"moves", "Moves for both sides, such as e4,e5,Nf3, to play first. Only for a game that has no moves yet, such as a FEN."},
			{"variant", "The variant of a FEN or a PGN that does not name it."},
			language, gameNumber,
		},
	}, {
		name: "legal_moves", title: "List the legal moves", answer: ask(svc.Moves, movesResult), fixed: "depth=1", needsGame: true,
		description: "List the legal moves of a position, or of one piece. With elo, also how often people of that rating play each. " +
			"You do not need it after new_game or play_move, which list them.",
		arguments: []argument{anyGame, {"square", "Only the moves of the piece on this square, such as g1."}, {"elo", "A rating."}},
	}, {
		name: "explain_position", title: "Explain a position", answer: ask(svc.Explain, wholeResult), needsGame: true,
		description: "Say in words what hangs, what is pinned, what is threatened, which move is best and why, and how good the last move was. " +
			"Use it before you describe a position or give a hint. With move, it answers \"why is this move bad?\" and changes no game.",
		arguments: []argument{anyGame, {"move", "A move to try first, and have judged."}, effort},
	}, {
		name: "analyse", title: "Find the best moves", answer: ask(svc.Analyse, wholeResult), needsGame: true,
		description: "Get the engine's best lines, with scores in pawns from White's side, or #N for mate in N. " +
			"Use it for numbers and long lines. For reasons, use explain_position.",
		arguments: []argument{
			anyGame, {"lines", "How many different first moves to show. 1 if absent."},
			{"depth", "How many half-moves deep to look. If absent it looks for about a quarter of a second."},
		},
	}, {
		name: "explore_opening", title: "See what people play", answer: ask(svc.Explore, wholeResult),
		description: "Get the moves that people play in an opening position, commonest first, with how often each is played, " +
			"how it scores and the name of its opening. Without game it starts from the usual position.",
		arguments: []argument{
			anyGame, {"play", "Moves to play first, such as e4,c5,Nf3."}, {"elo", "Only games between people of about this rating."},
			{"speeds", "Only games at these speeds, such as blitz,rapid,classical."},
		},
	}, {
		name: "tablebase", title: "Look up an ending", answer: ask(svc.Tablebase, wholeResult), needsGame: true,
		description: "Get the exact result of an ending and of every move in it, best first. It knows all with up to four men, kings included, " +
			"and more if the server has the tables. DTZ is the half-moves to the next capture, pawn move or mate.",
		arguments: []argument{anyGame},
	}, {
		name: "review_game", title: "Review a game", answer: ask(svc.Review, reviewResult), needsGame: true,
		description: "Review a whole game: each side's accuracy, and every inaccuracy, mistake and blunder with its reason and the better move. " +
			"Use it after a game, or on a PGN. For one position, use explain_position.",
		arguments: []argument{anyGame, effort, gameNumber},
	}, {
		name: "puzzle", title: "Set or solve a puzzle", answer: ask(svc.Puzzle, puzzleResult), fixed: "style=ascii",
		description: "Get a tactical puzzle: today's, or another by seed, elo and theme. To try a move, call again with its game string and move.",
		arguments: []argument{
			{"game", "The game string of the puzzle being solved. Leave it out to get a new one."},
			{"move", "The move to try."}, {"elo", "About how hard it should be."},
			{"theme", "Such as " + strings.Join(puzzle.Themes(), ", ") + "."}, {"seed", "Each number picks another puzzle."},
		},
	}, {
		name: "board_image", title: "Draw the board", answer: ask(svc.PNG, pictureResult), needsGame: true,
		description: "Draw the position as a PNG, with the last move and any check marked. It is for showing to a person: " +
			"to read the position yourself, use the letter board or the FEN.",
		arguments: []argument{
			anyGame, {"orientation", "The side at the bottom."}, {"size", "The width in pixels. 480 if absent."},
			{"arrows", "Arrows to draw, such as e2e4,g1f3."}, {"highlight", "Squares to mark, such as e4,d5."},
		},
	}}
}

func (t *tool) describe() *sdk.Tool {
	properties := map[string]any{}
	for _, a := range t.arguments {
		schema := map[string]any{"type": "string"}
		if a == gameNumber {
			schema = params.Find(t.answer.request, "game").Schema()
		} else if a.name != "game" {
			schema = params.Find(t.answer.request, a.name).Schema()
		}
		schema["description"], properties[a.name] = a.description, schema
	}
	input := map[string]any{"type": "object", "properties": properties}
	if t.needsGame {
		input["required"] = []string{"game"}
	}
	return &sdk.Tool{
		Name: t.name, Title: t.title, Description: t.description, InputSchema: input,
		// Even a move changes nothing here: it only returns another string.
		Annotations: &sdk.ToolAnnotations{ReadOnlyHint: true, OpenWorldHint: new(false)},
	}
}
