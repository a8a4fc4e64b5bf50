package api

import (
	"net/http"
	"strings"

	"github.com/dchess/dchess/internal/params"
	"github.com/dchess/dchess/internal/problem"
	"github.com/dchess/dchess/internal/service"
)

// route is one path and all that tells it from the others.
type route struct {
	path    string
	answer  func(*exchange) error
	takes   params.Set
	formats []format // those it can answer in; none if it has a type of its own
	post    bool     // it takes a body
	free    bool     // of the rate limit
}

var (
	allFormats = []format{formatJSON, formatText, formatPGN}
	jsonOrText = []format{formatJSON, formatText}
)

func routes() []route {
	return []route{
		{path: "/", answer: answerWelcome, takes: params.ForAnyRoute},
		{path: "/new", answer: answerNew, takes: params.ForPlay, formats: allFormats, post: true},
		{path: "/game", answer: answerGame, takes: params.ForPlay, formats: allFormats, post: true},
		{path: "/levels", answer: answerLevels, takes: params.ForAnyJSON, formats: jsonOrText},
		{path: "/puzzle", answer: answerPuzzle, takes: params.ForPuzzle, formats: jsonOrText, post: true},
		{path: "/moves", answer: answerMoves, takes: params.ForMoves, formats: jsonOrText, post: true},
		{path: "/analyse", answer: answerAnalysis, takes: params.ForAnalysis, formats: jsonOrText, post: true},
		{path: "/analyze", answer: answerAnalysis, takes: params.ForAnalysis, formats: jsonOrText, post: true},
		{path: "/explain", answer: answerExplanation, takes: params.ForCoach, formats: jsonOrText, post: true},
		{path: "/review", answer: answerReview, takes: params.ForCoach, formats: allFormats, post: true},
		{path: "/games", answer: answerGames, takes: params.ForGames, formats: jsonOrText, post: true},
		{path: "/board.svg", answer: answerPicture(service.SVG), takes: params.ForPicture, post: true},
		{path: "/board.png", answer: answerPicture(service.PNG), takes: params.ForPicture, post: true},
		{path: "/game.gif", answer: answerPicture(service.GIF), takes: params.ForGIF, post: true},
		mcpRoute(),
		{path: "/llms.txt", answer: answerGuide},
		{path: "/openapi.yaml", answer: answerSpecification},
		{path: "/openapi.json", answer: answerJSONSpecification},
		{path: "/health", answer: answerHealth, free: true},
	}
}

func (r *route) allows(method string) bool {
	return method == http.MethodGet || method == http.MethodHead || method == http.MethodPost && r.post ||
		r.path == otherPaths
}

// answerOtherMethod lists the methods that the route does take.
func answerOtherMethod(x *exchange) error {
	allow, advice := "GET, HEAD, OPTIONS", "Use GET."
	if x.route.post {
		allow, advice = "GET, HEAD, POST, OPTIONS", "Use GET with a query, or POST with JSON or a form."
	}
	x.w.Header().Set("Allow", allow)
	if x.r.Method == http.MethodOptions {
		x.send(http.StatusNoContent)
		return nil
	}
	return problem.MethodNotAllowed.New("", "%s does not take %s. %s", x.route.path, problem.Quote(x.r.Method), advice)
}

func answerNotFound(x *exchange) error {
	// The slash that all paths share would make any two look alike.
	names := []string{"play", "docs"}
	for _, r := range routes() {
		names = append(names, r.path[1:])
	}
	const mostWrong = 0.5
	hint := ""
	if nearest := params.Nearest(strings.ToLower(strings.Trim(x.r.URL.Path, "/")), names, mostWrong); nearest != "" {
		hint = " Did you mean /" + nearest + "?"
	}
	return problem.NotFound.New("", "%s is off the board.%s /new starts a game, and /docs lists every route.",
		problem.Quote(x.r.URL.Path), hint)
}
