package api

import (
	_ "embed"
	"net/http"
	"strings"

	"github.com/go-chi/chi/v5/middleware"

	"github.com/dchess/dchess"
	"github.com/dchess/dchess/api/internal/jsonw"
)

// delegateTo leaves the answer to a handler that writes its own.
func delegateTo(handler http.Handler) func(*exchange) error {
	return func(x *exchange) error {
		w := middleware.NewWrapResponseWriter(x.w, x.r.ProtoMajor)
		handler.ServeHTTP(w, x.r)
		x.status = max(w.Status(), http.StatusOK)
		return nil
	}
}

// missingAsset answers inside a page's exchange, which does the logging.
func (s *server) missingAsset(w http.ResponseWriter, r *http.Request) {
	x := exchange{server: s, w: w, r: r}
	x.refuse(answerNotFound(&x))
}

func answerSpecification(x *exchange) error {
	x.body = append(x.body, dchess.OpenAPI()...)
	return x.succeed(typeYAML)
}

func answerJSONSpecification(x *exchange) error {
	x.body = append(x.body, specificationAsJSON()...)
	return x.succeed(typeJSON)
}

// guide has "~" where the public URL goes.
//
//go:embed llms.txt
var guide string

func answerGuide(x *exchange) error {
	x.body = append(x.body, strings.ReplaceAll(guide, "~", x.PublicURL)...)
	return x.succeed(typeText)
}

func answerHealth(x *exchange) error {
	x.momentary = true
	x.body = jsonw.Word(append(x.body, '{'), "status", "ok")
	x.body = append(jsonw.Text(x.body, "version", x.Version), "}\n"...)
	return x.succeed(typeJSON)
}
