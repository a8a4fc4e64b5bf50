// Package e2e holds only tests: they use the web board against the real API, in
// Chromium with real mouse, touch and key events, and briefly in Firefox and WebKit.
package e2e
