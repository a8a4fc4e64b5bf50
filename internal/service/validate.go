package service

import (
	"errors"
	"fmt"
	"strings"

	"github.com/go-playground/validator/v10"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/render"
	"github.com/dchess/dchess/internal/params"
)

// chessRules are the validate tags that are our own.
var chessRules = map[string]func(text, argument string) bool{
	// The argument is one more word to allow, as in side=random.
	"side": func(text, other string) bool {
		_, ok := chess.ParseColour(text)
		return ok || strings.EqualFold(text, other)
	},
	"pgndate":      func(text, _ string) bool { return pgnDate(text) != "" },
	"square":       func(text, _ string) bool { _, ok := chess.ParseSquare(text); return ok },
	"arrow":        func(text, _ string) bool { _, ok := parseArrow(text); return ok },
	"squarecolour": func(text, _ string) bool { _, err := render.ParseHexColour(text); return err == nil },
}

var requestValidator = func() *validator.Validate {
	v := validator.New()
	for tag, allows := range chessRules {
		err := v.RegisterValidation(tag, func(f validator.FieldLevel) bool { return allows(f.Field().String(), f.Param()) })
		if err != nil {
			panic(err) // only for a tag with no name
		}
	}
	return v
}()

// validate refuses the first parameter of a request that breaks the rules in its
// tag. Every parameter is optional, so the validator is shown only the few that were sent.
func validate(request any) error {
	for p, value := range params.Fields(request) {
		if p.Rules == "" || value.IsZero() {
			continue
		}
		if faults, ok := errors.AsType[validator.ValidationErrors](requestValidator.Var(value.Interface(), p.Rules)); ok {
			return p.Refuse(fmt.Sprint(faults[0].Value()))
		}
	}
	return nil
}
