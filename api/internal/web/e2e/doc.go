// Package e2e holds only tests: they use the web board in Chromium, with real
// mouse, touch and key events, against the real API.
package e2e
