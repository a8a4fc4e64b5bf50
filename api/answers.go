package api

import "github.com/dchess/dchess/internal/service"

// Each of these decodes a request, calls the service and encodes its answer.

func answerNew(x *exchange) error {
	req := x.params.PlayRequest()
	req.New = true
	return x.reply(x.service.Play(x.r.Context(), &x.meter, req))
}

func answerGame(x *exchange) error {
	return x.reply(x.service.Play(x.r.Context(), &x.meter, x.params.PlayRequest()))
}

func answerLevels(x *exchange) error { return x.reply(service.Ladder(), nil) }

func answerPuzzle(x *exchange) error {
	req, err := x.params.PuzzleRequest()
	if err != nil {
		return err
	}
	return x.reply(x.service.Puzzle(x.r.Context(), &x.meter, req))
}

func answerMoves(x *exchange) error {
	req, err := x.params.MovesRequest()
	if err != nil {
		return err
	}
	return x.reply(x.service.Moves(x.r.Context(), &x.meter, req))
}

func answerAnalysis(x *exchange) error {
	req, events := x.params.AnalysisRequest(), x.stream()
	if events != nil {
		defer events.close()
		req.Progress = func(soFar *service.Analysis) { events.progress(soFar) }
	}
	answer, err := x.service.Analyse(x.r.Context(), &x.meter, req)
	return events.finish(x, answer, err)
}

func answerReview(x *exchange) error {
	req, events := x.params.CoachRequest(), x.stream()
	if events != nil {
		defer events.close()
		req.Progress = func(soFar service.Progress) { events.progress(soFar) }
	}
	answer, err := x.service.Review(x.r.Context(), &x.meter, req)
	return events.finish(x, answer, err)
}

func answerExplanation(x *exchange) error {
	return x.reply(x.service.Explain(x.r.Context(), &x.meter, x.params.CoachRequest()))
}

func answerGames(x *exchange) error {
	return x.reply(x.service.Games(x.r.Context(), &x.meter, x.params.GamesRequest()))
}

func answerPicture(format service.PictureFormat) func(*exchange) error {
	contentType := []string{string(format)}
	return func(x *exchange) error {
		if format == service.SVG {
			// An SVG that is opened by itself is a document, which needs no rights at all.
			x.w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'")
		}
		req, err := x.params.PictureRequest(format)
		if err != nil {
			return err
		}
		picture, err := x.service.Draw(x.r.Context(), &x.meter, req)
		if err != nil {
			return err
		}
		x.adopt(picture)
		x.body = append(x.body, picture.Data...)
		return x.sendFile(contentType)
	}
}
