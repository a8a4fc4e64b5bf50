package service_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/dchess/dchess/internal/service"
)

// ledger is a Meter that adds up what it is asked for and told.
type ledger struct {
	asked, spent service.Cost
	refusal      error
}

func (l *ledger) Begin(_ context.Context, work service.Work) error {
	l.asked += work.Cost
	return l.refusal
}

func (l *ledger) End(spent service.Work, _ bool) { l.spent += spent.Cost }

// everySearch makes a request of each kind that searches.
func everySearch(ctx context.Context, s *service.Service) map[string]func(service.Meter) (service.Answer, error) {
	game := service.GameRequest{Moves: "a3 h6", Move: "b3", Level: new(10)}
	fork := service.PuzzleRequest{FEN: "r3k3/p7/7p/3N4/8/8/P6P/4K3 w - -", Solution: "Nc7+ Kd7 Nxa8", Move: "a3"}
	return map[string]func(service.Meter) (service.Answer, error){
		"a reply": func(m service.Meter) (service.Answer, error) {
			return s.Play(ctx, m, &service.PlayRequest{GameRequest: game})
		},
		"an offer": func(m service.Meter) (service.Answer, error) {
			return s.Play(ctx, m, &service.PlayRequest{GameRequest: game, Offer: "draw"})
		},
		"chances": func(m service.Meter) (service.Answer, error) {
			return s.Moves(ctx, m, &service.MovesRequest{GameRequest: service.GameRequest{Elo: new(2600)}})
		},
		"analysis": func(m service.Meter) (service.Answer, error) {
			return s.Analyse(ctx, m, &service.AnalysisRequest{Depth: new(30)})
		},
		"a review": func(m service.Meter) (service.Answer, error) {
			return s.Review(ctx, m, &service.CoachRequest{GameRequest: game})
		},
		"why": func(m service.Meter) (service.Answer, error) {
			return s.Explain(ctx, m, &service.CoachRequest{GameRequest: game})
		},
		"a puzzle": func(m service.Meter) (service.Answer, error) { return s.Puzzle(ctx, m, &fork) },
	}
}

func TestNoRequestSearchesMuchPastMaxNodes(t *testing.T) {
	// A search always finishes its first look at each move.
	const most, margin = 5000, 2500
	for name, ask := range everySearch(t.Context(), &service.Service{SearchTimeout: time.Hour, MaxNodes: most}) {
		var meter ledger
		answer, err := ask(&meter)
		if err != nil || len(answer.Noted().Warnings) != 1 || answer.Noted().Uncacheable || meter.spent == 0 || meter.spent > most+margin {
			t.Errorf("%s took %d nodes: %v, %v", name, meter.spent, err, answer.Noted().Warnings)
		}
	}
}

func TestNothingIsSearchedWithoutLeave(t *testing.T) {
	for name, ask := range everySearch(t.Context(), &service.Service{SearchTimeout: time.Hour}) {
		meter := ledger{refusal: errors.New("no")}
		if _, err := ask(&meter); !errors.Is(err, meter.refusal) || meter.asked == 0 || meter.spent != 0 {
			t.Errorf("%s got %v, having asked for %d and spent %d", name, err, meter.asked, meter.spent)
		}
	}
}
