package api

import (
	"errors"
	"fmt"

	"github.com/dchess/dchess/api/internal/caller"
	"github.com/dchess/dchess/api/internal/ratelimit"
	"github.com/dchess/dchess/internal/problem"
)

// Key is an API key. A request that shows it, as "Authorization: Bearer SECRET",
// draws on the key's bucket in place of its address's. If the header DChess-User
// names someone, it draws on a bucket of theirs as well.
type Key struct {
	// Name stands for the key in logs and metrics.
	Name   string
	Secret string
	// Rate and Burst are as in [Config].
	Rate  float64
	Burst int
}

// shortSecret is the length below which a secret may be guessed. A right guess
// is served however many wrong ones came before it.
const shortSecret = 16

// takeKeys puts the keys on the ring, and returns their allowances by name.
func (s *server) takeKeys() (map[string]ratelimit.Allowance, error) {
	if s.RequireKey && len(s.Keys) == 0 {
		return nil, errors.New("an API key is required, but none is set")
	}
	allowances := map[string]ratelimit.Allowance{}
	for i, key := range s.Keys {
		if err := s.keyring.Add(key.Name, key.Secret); err != nil {
			return nil, fmt.Errorf("API key %d: %w", i+1, err)
		}
		if len(key.Secret) < shortSecret {
			s.Logger.Warn("an API key is short enough to guess", "key", key.Name, "advised_length", shortSecret)
		}
		allowances[key.Name] = ratelimit.Allowance{Rate: key.Rate, Burst: key.Burst}
	}
	return allowances, nil
}

// admit settles who is calling, and charges them for being a request. One that
// is unauthorized is charged too, to its address.
func (x *exchange) admit() error {
	m := &x.meter
	*m = meter{server: x.server, header: x.w.Header(), caller: caller.At(x.client)}
	if x.route.free {
		return nil
	}
	var unknown error
	m.caller, unknown = x.keyring.Identify(x.r.Header, m.caller)
	m.bill = x.limiter.Open(m.caller, m.header)
	switch err := m.pay(1); {
	case err != nil:
		return err
	case unknown != nil:
		m.header.Set("WWW-Authenticate", `Bearer error="invalid_token"`)
		return problem.Unauthorized.New("", "This server does not know that API key. Send the key alone, without its name, as Authorization: Bearer KEY.")
	case x.RequireKey && m.caller.Key() == "":
		m.header.Set("WWW-Authenticate", "Bearer")
		return problem.Unauthorized.New("", "This server is for members only. Ask whoever runs it for an API key, and send it as Authorization: Bearer KEY.")
	}
	return nil
}
