/** State that views subscribe to. Each view redraws itself from the whole of it. */
export class Observable {
  /** @type {(() => void)[]} */
  #subscribers = [];
  #rounds = 0;

  /** @param {() => void} subscriber */
  subscribe(subscriber) {
    this.#subscribers.push(subscriber);
  }

  /** A change made by a subscriber starts another round afterwards, so that none is called inside itself. */
  notify() {
    if (this.#rounds++ > 0) return;
    try {
      while (this.#rounds > 0) {
        this.#rounds = 1;
        for (const subscriber of this.#subscribers) subscriber();
        this.#rounds--;
      }
    } finally {
      this.#rounds = 0;
    }
  }
}
