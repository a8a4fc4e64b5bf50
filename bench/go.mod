module github.com/dchess/dchess/bench

go 1.26.0

replace github.com/dchess/dchess => ../

require (
	github.com/corentings/chess/v2 v2.3.2
	github.com/go-chi/chi/v5 v5.5.0
	github.com/dchess/dchess v0.0.0-00010101000000-000000000000
)

require (
	golang.org/x/exp v0.0.0-20250128182459-e0ece0dbea4c // indirect
	golang.org/x/text v0.45.0 // indirect
)
