package api_test

import (
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"

	"github.com/dchess/dchess/api"
)

// The API can be mounted inside a server of your own.
func ExampleNew() {
	chess, err := api.New(api.Config{PublicURL: "https://example.com/chess", Rate: 20, Burst: 100})
	if err != nil {
		log.Fatal(err)
	}
	mux := http.NewServeMux()
	mux.Handle("/chess/", http.StripPrefix("/chess", chess))

	w := httptest.NewRecorder()
	mux.ServeHTTP(w, httptest.NewRequest(http.MethodGet, "/chess/moves?square=g1&format=text", nil))
	fmt.Print(w.Body)
	// Output: Nf3 Nh3
}
