package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// facts are what a build promises, each under a name that says it, such as
// "serve --rate: default". A later build may add facts, and raise a ceiling or
// lower a floor, but change no other.
type facts map[string]string

// The names of the facts that may move end in these.
const (
	ceiling = ": at most"
	floor   = ": at least"
)

// comparing makes a check from a way to learn the facts of a build.
func comparing(learn func(context.Context, *build) (facts, error)) func(context.Context, *build, *build) ([]string, error) {
	return func(ctx context.Context, release, next *build) ([]string, error) {
		promised, errRelease := learn(ctx, release)
		offered, errNext := learn(ctx, next)
		if err := errors.Join(errRelease, errNext); err != nil {
			return nil, err
		}
		if len(promised) == 0 {
			return nil, errors.New("found nothing that the release promises, so nothing was checked")
		}
		return promised.brokenBy(offered), nil
	}
}

func (f facts) brokenBy(next facts) (broken []string) {
	for _, name := range slices.Sorted(maps.Keys(f)) {
		was := f[name]
		switch is, ok := next[name]; {
		case !ok:
			broken = append(broken, name+" is gone")
		case is != was && !widens(name, was, is):
			broken = append(broken, fmt.Sprintf("%s was %q, and is %q", name, was, is))
		}
	}
	return broken
}

func widens(name, was, is string) bool {
	before, errBefore := strconv.ParseFloat(was, 64)
	after, errAfter := strconv.ParseFloat(is, 64)
	return errBefore == nil && errAfter == nil &&
		(strings.HasSuffix(name, ceiling) && after > before || strings.HasSuffix(name, floor) && after < before)
}
