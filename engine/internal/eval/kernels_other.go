//go:build !amd64 && !arm64

package eval

var shift, weigh = shiftPlain, weighPlain
