module github.com/dchess/dchess

go 1.26.0
