/** Something that views can watch. Each view redraws itself from the whole state. */
export class Watched {
  /** @type {(() => void)[]} */
  #watchers = [];
  #rounds = 0;

  /** @param {() => void} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  /** A change made by a watcher starts another round afterwards, so that none is called inside itself. */
  changed() {
    if (this.#rounds++ > 0) return;
    try {
      while (this.#rounds > 0) {
        this.#rounds = 1;
        for (const watcher of this.#watchers) watcher();
        this.#rounds--;
      }
    } finally {
      this.#rounds = 0;
    }
  }
}
