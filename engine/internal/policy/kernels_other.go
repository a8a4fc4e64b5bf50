//go:build !amd64 && !arm64

package policy

const useVector = false

var accumulateVector, forwardVector = accumulatePlain, forwardPlain
