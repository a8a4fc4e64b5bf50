package api

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/dchess/dchess/api/internal/caller"
	"github.com/dchess/dchess/api/internal/ratelimit"
	"github.com/dchess/dchess/internal/params"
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

// identify settles whose limits a request falls under, its key's or else its address's, and gives it their meter.
func (s *server) identify(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		address := s.clients.Client(r)
		who, err := s.keyring.Identify(r.Header, caller.At(address))
		m := &meter{server: s, header: w.Header(), caller: who, address: address, wrongKey: err != nil}
		next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), meterKey{}, m)))
	})
}

// checkKey refuses a key that is not known, and a missing one where it is required.
func (s *server) checkKey(next http.Handler) http.Handler {
	const challenge = `Bearer realm="DChess"`
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch m := meterOf(r); {
		case m.wrongKey:
			w.Header().Set("WWW-Authenticate", challenge+`, error="invalid_token"`)
			s.refuse(w, r, problem.Unauthorized.New("", "This server does not know that API key. Send the key alone, without its name, as Authorization: Bearer KEY."))
		case s.RequireKey && m.caller.Key() == "":
			w.Header().Set("WWW-Authenticate", challenge)
			s.refuse(w, r, problem.Unauthorized.New("", "This server is for members only. Ask whoever runs it for an API key, and send it as Authorization: Bearer KEY."))
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// checkKeyUnlessSealed lets a chat, which has no key, fetch the link to a picture of a sealed game.
func (s *server) checkKeyUnlessSealed(next http.Handler) http.Handler {
	checked := s.checkKey(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var sent params.Values
		// The body of a POST could hold another token.
		if s.RequireKey && r.Method != http.MethodPost && sent.ReadQuery(r.URL.RawQuery) == nil && s.service.IsSealed(sent.Get("token")) {
			next.ServeHTTP(w, r)
		} else {
			checked.ServeHTTP(w, r)
		}
	})
}
