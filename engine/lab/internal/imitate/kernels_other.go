//go:build !amd64

package imitate

func fastest() kernels { return plain }
