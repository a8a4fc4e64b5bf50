//go:build !linux

package main

import "net"

// limitUnsent is for Linux's containers.
func limitUnsent(*net.TCPConn) {}
