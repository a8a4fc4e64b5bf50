//go:build !amd64 && !arm64

package nnue

var shift, weigh = shiftPlain, weighPlain
