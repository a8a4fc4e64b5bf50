package service

import (
	"context"
	"errors"
	"testing"
	"time"
)

// ledger is a Meter that adds up what it is asked for and told.
type ledger struct {
	asked, spent Cost
	refusal      error
}

func (l *ledger) Begin(_ context.Context, work Work) error {
	l.asked += work.Cost
	return l.refusal
}

func (l *ledger) End(spent Work, _ bool) { l.spent += spent.Cost }

// everySearch makes a request of each kind that searches.
func everySearch(ctx context.Context, s *Service) map[string]func(Meter) (Answer, error) {
	game := GameRequest{Moves: "a3 h6", Move: "b3", Level: new(10)}
	fork := PuzzleRequest{FEN: "r3k3/p7/7p/3N4/8/8/P6P/4K3 w - -", Solution: "Nc7+ Kd7 Nxa8", Move: "a3"}
	return map[string]func(Meter) (Answer, error){
		"a reply":  func(m Meter) (Answer, error) { return s.Play(ctx, m, &PlayRequest{GameRequest: game}) },
		"an offer": func(m Meter) (Answer, error) { return s.Play(ctx, m, &PlayRequest{GameRequest: game, Offer: "draw"}) },
		"chances": func(m Meter) (Answer, error) {
			return s.Moves(ctx, m, &MovesRequest{GameRequest: GameRequest{Elo: new(2600)}})
		},
		"analysis": func(m Meter) (Answer, error) { return s.Analyse(ctx, m, &AnalysisRequest{Depth: new(30)}) },
		"a review": func(m Meter) (Answer, error) { return s.Review(ctx, m, &CoachRequest{GameRequest: game}) },
		"why":      func(m Meter) (Answer, error) { return s.Explain(ctx, m, &CoachRequest{GameRequest: game}) },
		"a puzzle": func(m Meter) (Answer, error) { return s.Puzzle(ctx, m, &fork) },
	}
}

func TestNoRequestSearchesMuchPastMaxNodes(t *testing.T) {
	// A search always finishes its first look at each move.
	const most, margin = 5000, 2500
	for name, ask := range everySearch(t.Context(), &Service{SearchTimeout: time.Hour, MaxNodes: most}) {
		var meter ledger
		answer, err := ask(&meter)
		if err != nil || len(answer.Noted().Warnings) != 1 || answer.Noted().Uncacheable || meter.spent == 0 || meter.spent > most+margin {
			t.Errorf("%s took %d nodes: %v, %v", name, meter.spent, err, answer.Noted().Warnings)
		}
	}
}

func TestNothingIsSearchedWithoutLeave(t *testing.T) {
	for name, ask := range everySearch(t.Context(), &Service{SearchTimeout: time.Hour}) {
		meter := ledger{refusal: errors.New("no")}
		if _, err := ask(&meter); !errors.Is(err, meter.refusal) || meter.asked == 0 || meter.spent != 0 {
			t.Errorf("%s got %v, having asked for %d and spent %d", name, err, meter.asked, meter.spent)
		}
	}
}
