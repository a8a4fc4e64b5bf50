package service_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/dchess/dchess/internal/problem"
	"github.com/dchess/dchess/internal/service"
)

func TestAPGNThatIsReadAgainPaysAgainAndStopsAfterAHangUp(t *testing.T) {
	text := "1. e4 " + strings.Repeat("(Pd4)", 50_000) + " e5 ; 2. Sf3 Sc6\n 2. Sf3 (2. d4 3. Lb5 "
	var meter ledger
	req := &service.PlayRequest{GameRequest: service.GameRequest{PGN: text, Level: new(0)}}
	if _, _ = new(service.Service).Play(t.Context(), &meter, req); meter.asked < service.CostOfReading(len(text)) {
		t.Errorf("it paid %d", meter.asked)
	}
	gone, hangUp := context.WithCancel(t.Context())
	hangUp()
	_, err := new(service.Service).Play(gone, &meter, req)
	if refusal, ok := errors.AsType[*problem.Error](err); !ok || refusal.Kind != problem.Busy {
		t.Errorf("after a hang-up, got %v", err)
	}
}
