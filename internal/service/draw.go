package service

import (
	"context"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/player"
)

// What can become of an offer of a draw.
const (
	offerPending  = "pending"
	offerAccepted = "accepted"
	offerDeclined = "declined"
)

// drawOffer is the latest offer of a draw. The zero value is none.
type drawOffer struct {
	status string
	by     chess.Colour
	words  string // the AI's answer
}

// readOffer brings back an offer that one of two people has made.
func (j *job) readOffer(m *match, req *GameRequest) {
	switch {
	case req.Offered == "":
	case m.level > 0:
		j.Warn("Ignored offered, which is for two people. To offer the AI a draw, send offer=draw.")
	default:
		m.offer = drawOffer{status: offerPending, by: sideOr(req.Offered, m.colour)}
	}
}

// offerDraw claims a draw if that is allowed, accepts the other side's offer, or else makes one.
func (j *job) offerDraw(ctx context.Context, m *match) error {
	if m.Outcome().Over() {
		j.Warn("Ignored the offer of a draw, as the game is over.")
		return nil
	}
	side, _ := m.caller()
	if m.move.made() {
		side = m.move.before.Turn()
	}
	if err := m.seats.authorise("offer", side); err != nil {
		return err
	}
	switch {
	case m.CanClaimDraw(), m.offer.status == offerPending && m.offer.by != side:
		m.offer.status = offerAccepted
	case m.level == 0:
		m.offer = drawOffer{status: offerPending, by: side}
	default:
		if err := j.askAI(ctx, m); err != nil {
			return err
		}
	}
	if m.offer.status != offerAccepted {
		return nil
	}
	if m.keeper != nil {
		m.keeper.Stop()
	}
	return m.draw()
}

func (j *job) askAI(ctx context.Context, m *match) error {
	return j.searchForAI(ctx, "offer", player.DrawNodes, func(ctx context.Context, limit int) (int, bool) {
		answer := player.AnswerDraw(ctx, j.aiTurn(m, limit), m.colour.Other())
		if m.offer = (drawOffer{offerDeclined, m.colour, answer.Words}); answer.Accepted {
			m.offer.status = offerAccepted
		}
		return answer.Nodes, answer.Interrupted
	})
}

// draw ends the game by a claim if there is one to make, so that state's draw serves for both.
func (m *match) draw() error {
	if m.CanClaimDraw() {
		return m.ClaimDraw()
	}
	return m.AgreeDraw()
}
