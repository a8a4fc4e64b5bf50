package main

import (
	"net"

	"golang.org/x/sys/unix"
)

// maxUnsent is what the kernel may queue for a client that does not read.
const maxUnsent = 16 << 10

// limitUnsent keeps an unread answer in the process, where it is counted. Linux
// would take up to 4 MB of it, and charge that to the container. What is on its
// way to a client that does read is not limited.
func limitUnsent(tcp *net.TCPConn) {
	if raw, err := tcp.SyscallConn(); err == nil {
		// If this fails, the system's own bound holds.
		_ = raw.Control(func(fd uintptr) { _ = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_NOTSENT_LOWAT, maxUnsent) })
	}
}
