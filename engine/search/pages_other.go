//go:build !linux

package search

func askForLargePages([]bucket) {}
