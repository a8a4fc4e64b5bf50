//go:build !amd64 && !arm64

package nnue

var update, forward = updatePlain, forwardPlain
