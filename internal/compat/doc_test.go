// Package compat holds DChess to its promises: a program that follows the last
// release's docs keeps working, and what users stored with any release opens.
// It has only tests.
package compat
