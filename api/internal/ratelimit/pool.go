package ratelimit

import (
	"context"
	"errors"
	"net"
	"net/url"
	"regexp"
	"runtime"
	"time"

	"github.com/gomodule/redigo/redis"
)

const connectionsPerCore = 10

var (
	// errRedisURL does not quote the URL, which may hold a password.
	errRedisURL = errors.New("the Redis URL should look like redis://host:6379/0, rediss://user:password@host:6379/0 or unix:///path?db=0")

	databasePath = regexp.MustCompile(`^(/\d*)?$`)
)

// newPool checks the URL but does not connect.
func newPool(rawURL string) (*redis.Pool, error) {
	u, err := url.Parse(rawURL)
	if err != nil {
		return nil, errRedisURL
	}
	options := []redis.DialOption{redis.DialTLSHandshakeTimeout(probeInterval)}
	// The client reads neither a socket's path nor a database in the query.
	if socket := u.Path; u.Scheme == "unix" && socket != "" {
		u.Scheme, u.Path = "redis", ""
		options = append(options, redis.DialContextFunc(func(ctx context.Context, _, _ string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, "unix", socket)
		}))
	}
	if query := u.Query(); len(query) == 1 && query.Has("db") {
		u.Path, u.RawQuery = "/"+query.Get("db"), ""
	}
	if u.Scheme != "redis" && u.Scheme != "rediss" || u.Opaque != "" || u.RawQuery != "" || !databasePath.MatchString(u.Path) {
		return nil, errRedisURL
	}
	size := connectionsPerCore * runtime.GOMAXPROCS(0)
	return &redis.Pool{
		MaxIdle: size, MaxActive: size, Wait: true,
		DialContext: func(ctx context.Context) (redis.Conn, error) {
			return redis.DialURLContext(ctx, u.String(), options...)
		},
		// Redis may have closed a connection that lay idle, and that is no outage.
		TestOnBorrowContext: func(ctx context.Context, conn redis.Conn, lastUsed time.Time) (err error) {
			if time.Since(lastUsed) >= probeInterval {
				_, err = redis.DoContext(conn, ctx, "PING")
			}
			return err
		},
	}, nil
}
