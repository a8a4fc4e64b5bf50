//go:build !amd64 && !arm64

package nnue

var update, activate, multiply = updatePlain, activatePlain, multiplyPlain
