/** Something that views can watch. Each view redraws itself from the whole state. */
export class Watched {
  /** @type {(() => void)[]} */
  #watchers = [];

  /** @param {() => void} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  changed() {
    for (const watcher of this.#watchers) watcher();
  }
}
