// Gives the pages beside the board the theme that was chosen on it, before they are first drawn.

try {
  document.documentElement.dataset.theme = JSON.parse(localStorage.getItem("dchess.preferences") ?? "{}").theme ?? "system";
} catch {
  // Storage is switched off or damaged: the system's theme stands.
}
