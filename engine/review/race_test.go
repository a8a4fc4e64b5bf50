//go:build race

package review

// The race detector makes a search many times slower, and changes no verdict.
func init() { *measuredGames, measuresAgreement = 2, false }
