package main

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/dchess/dchess/api"
)

// readKeys reads the entries of --api-keys. Its errors name an entry by its
// place, never by its text, which holds the secret.
func readKeys(entries []string) (keys []api.Key, err error) {
	for i, entry := range entries {
		if path, isFile := strings.CutPrefix(strings.TrimSpace(entry), "@"); isFile {
			more, err := readKeyFile(path)
			if err != nil {
				return nil, fmt.Errorf("--api-keys: %w", err)
			}
			keys = append(keys, more...)
			continue
		}
		key, err := parseKey(entry)
		if err != nil {
			return nil, fmt.Errorf("--api-keys: entry %d %w", i+1, err)
		}
		keys = append(keys, key)
	}
	return keys, nil
}

func readKeyFile(path string) (keys []api.Key, err error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	for i, line := range strings.Split(strings.TrimPrefix(string(text), "\ufeff"), "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		key, err := parseKey(line)
		if err != nil {
			return nil, fmt.Errorf("line %d of %s %w", i+1, path, err)
		}
		keys = append(keys, key)
	}
	if len(keys) == 0 {
		return nil, fmt.Errorf("%s holds no key", path)
	}
	return keys, nil
}

var errKeyForm = errors.New("should be NAME:KEY:RATE:BURST, as in bot:s3cret:200:1000")

// parseKey lets the secret hold colons, as the other parts cannot.
func parseKey(entry string) (api.Key, error) {
	parts := strings.Split(strings.TrimSpace(entry), ":")
	if len(parts) < 4 {
		return api.Key{}, errKeyForm
	}
	last := len(parts) - 1
	rate, errRate := strconv.ParseFloat(parts[last-1], 64)
	burst, errBurst := strconv.Atoi(parts[last])
	if errRate != nil || errBurst != nil {
		return api.Key{}, errKeyForm
	}
	return api.Key{Name: parts[0], Secret: strings.Join(parts[1:last-1], ":"), Rate: rate, Burst: burst}, nil
}
