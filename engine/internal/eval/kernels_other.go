//go:build !amd64 && !arm64

package eval

const useVector = false

var shiftVector, weighVector = shiftPlain, weighPlain
