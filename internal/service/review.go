package service

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/pgn"
	"github.com/dchess/dchess/engine/review"
)

// CoachRequest asks for a review or an explanation.
type CoachRequest struct {
	GameRequest
	Effort string `json:"effort" validate:"oneofci=quick normal deep"`
	// Progress, if set, is told how far a review has got. It must not block.
	Progress func(Progress)
}

// Progress is how much of a review is done.
type Progress struct {
	Done  int `json:"done"`
	Total int `json:"total"`
}

// coach takes each side's rating from elo, or else from the PGN.
func (j *job) coach(req *CoachRequest, m *match) review.Coach {
	coach := review.Coach{Tables: j.Tables}
	coach.Effort, _ = review.ParseEffort(req.Effort)
	for side, tag := range [...]string{chess.White: "WhiteElo", chess.Black: "BlackElo"} {
		tagged, _ := strconv.Atoi(recordedTag(m, tag))
		coach.Ratings[side] = valueOr(req.Elo, max(tagged, 0))
	}
	if req.Progress != nil {
		coach.Progress = func(done, total int) { req.Progress(Progress{done, total}) }
	}
	return coach
}

func recordedTag(m *match, name string) string {
	if m.record == nil {
		return ""
	}
	return m.record.Tag(name)
}

// Review is a verdict on every move of a game.
type Review struct {
	Accuracy BySide[float64] `json:"accuracy"`
	Opening  Opening         `json:"opening,omitzero"`
	Summary  BySide[Summary] `json:"summary"`
	Moves    []ReviewedMove  `json:"moves"`
	Notes

	match   *match
	verdict review.Review
}

// Summary adds up one side's moves.
type Summary struct {
	Judgements    map[string]int           `json:"judgements"`
	Labels        map[review.Label]int     `json:"labels"`
	Causes        map[review.Cause]int     `json:"causes"`
	Motifs        map[string]int           `json:"motifs"`
	Accuracy      map[review.Phase]float64 `json:"accuracy"`
	TurningPoints []int                    `json:"turning_points"`
	KeyMoments    []int                    `json:"key_moments"`
}

// Review judges the whole game, whichever ply it shows.
func (s *Service) Review(ctx context.Context, meter Meter, req *CoachRequest) (*Review, error) {
	return run(ctx, s, meter, req, (*job).review)
}

func (j *job) review(ctx context.Context, req *CoachRequest) (*Review, error) {
	whole := req.GameRequest
	if whole.Move == "" {
		whole.Ply = nil
	}
	m, err := j.loadGame(&whole)
	if err != nil {
		return nil, err
	}
	return j.reviewMatch(ctx, m, req)
}

// ReviewRecord judges a game that has been read already. The request's own game is not read.
func (s *Service) ReviewRecord(ctx context.Context, meter Meter, record *pgn.Record, req *CoachRequest) (*Review, error) {
	return run(ctx, s, meter, req, func(j *job, ctx context.Context, req *CoachRequest) (*Review, error) {
		return j.reviewMatch(ctx, recordedMatch(record), req)
	})
}

func (j *job) reviewMatch(ctx context.Context, m *match, req *CoachRequest) (*Review, error) {
	var verdict review.Review
	coach := j.coach(req, m)
	err := j.search(ctx, "review", coach.Nodes(m.Ply()), func(ctx context.Context, limit int) (int, bool) {
		coach.MaxNodes = limit
		verdict = coach.Game(ctx, m.Start(), m.Moves())
		return verdict.Nodes, verdict.Interrupted
	})
	if err != nil {
		return nil, err
	}
	if m.Ply() == 0 {
		j.Warn("There are no moves to review. Send a game as moves or pgn.")
	}
	return j.describeReview(m, verdict), nil
}

func (s *Service) describeReview(m *match, verdict review.Review) *Review {
	pos, timings := *m.Start(), review.Timings(m.Game, recordedTag(m, "TimeControl"))
	r := &Review{
		Accuracy: bySide(func(side chess.Colour) float64 { return verdict.Accuracy[side] }),
		Opening:  Opening(verdict.Opening),
		Summary:  bySide(func(side chess.Colour) Summary { return summarise(&verdict.Summary[side]) }),
		Moves:    make([]ReviewedMove, len(verdict.Moves)), match: m, verdict: verdict,
	}
	for i, move := range verdict.Moves {
		r.Moves[i] = s.reviewedMove(&pos, i+1, &move, timings[i])
		pos.Play(move.Played)
	}
	return r
}

func summarise(s *review.Summary) Summary {
	judgements := map[string]int{}
	for judgement, count := range s.Judgements {
		judgements[review.Judgement(judgement).String()] = count
	}
	return Summary{judgements, s.Labels, s.Causes, s.Motifs, s.Accuracy, append([]int{}, s.TurningPoints...), append([]int{}, s.KeyMoments...)}
}

// Notable returns the review without the moves that there is nothing to say about.
func (r *Review) Notable() *Review {
	short := *r
	short.Moves = slices.DeleteFunc(slices.Clone(r.Moves), func(move ReviewedMove) bool { return move.Cause == "" && !move.praised() })
	return &short
}

// Text writes a line for each move, and the accuracy last, where a terminal shows it.
func (r *Review) Text() string {
	var text strings.Builder
	text.WriteString(r.WarningLines())
	for _, move := range r.Moves {
		word := move.Judgement
		if move.praised() {
			word = string(move.Label)
		}
		fmt.Fprintln(&text, strings.TrimRight(fmt.Sprintf("%-14s %6s  %-10s  %s", move.Numbered, move.figure(), word, move.Lesson()), " "))
	}
	fmt.Fprintf(&text, "Accuracy: White %.1f%%, Black %.1f%%\n", r.Accuracy.White, r.Accuracy.Black)
	return text.String()
}

// AppendPGN appends the game with glyphs, scores and the better lines.
func (r *Review) AppendPGN(dst []byte) []byte {
	r.verdict.Annotate(r.match.Game)
	return r.match.asRecord().Append(dst)
}
