//go:build !amd64 && !arm64

package human

const useVector = false

var gatherVector, mixVector = gatherPlain, mixPlain
