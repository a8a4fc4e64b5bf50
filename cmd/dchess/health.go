package main

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"time"
)

const (
	healthTimeout   = 3 * time.Second
	maxHealthAnswer = 1 << 10
)

// healthCommand is the health check of a container that has no curl.
type healthCommand struct {
	addressFlag
}

// Run prints the server's answer to /health.
func (c *healthCommand) Run() error {
	// A transport of its own, so that HTTP_PROXY is not asked about this machine.
	client := http.Client{Timeout: healthTimeout, Transport: &http.Transport{}}
	url := localURL(c.address(os.Getenv)) + "/health"
	answer, err := client.Get(url)
	if err != nil {
		return fmt.Errorf("the server is not answering: %w", err)
	}
	defer answer.Body.Close()
	if answer.StatusCode != http.StatusOK {
		return fmt.Errorf("%s answered %s", url, answer.Status)
	}
	_, err = io.Copy(os.Stdout, io.LimitReader(answer.Body, maxHealthAnswer))
	return err
}
