// Package conformance has only tests: they hold every variant against other
// engines, and take it through each package that must know of it.
package conformance
