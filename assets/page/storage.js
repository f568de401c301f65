// The browser keeps texts for one page and one pupil. It may refuse, or be full, and play then goes on from memory.

export class BrowserStorage {
  /**
   * @param {string} owner
   * @param {() => void} refused
   * @param {"localStorage" | "sessionStorage"} [area] The second lasts only as long as the tab.
   */
  constructor(owner, refused, area = "localStorage") {
    this.prefix = `marelle/${owner}/`;
    this.refused = refused;
    this.area = area;
    /**
     * The browser has refused these changes.
     * @type {Map<string, string | null>}
     */
    this.unkept = new Map();
  }

  /** Returns each text by its name. */
  all() {
    /** @type {Map<string, string | null>} */
    const kept = new Map();
    try {
      const area = window[this.area];
      for (const key of Object.keys(area).filter((name) => name.startsWith(this.prefix))) {
        kept.set(key.slice(this.prefix.length), area.getItem(key));
      }
    } catch {
      this.refused();
    }
    /** @type {Record<string, string>} */
    const texts = {};
    for (const [name, text] of new Map([...kept, ...this.unkept])) {
      if (text !== null) {
        texts[name] = text;
      }
    }
    return texts;
  }

  /** @param {Record<string, string | null>} changes A null removes the text of that name. */
  keep(changes) {
    for (const [name, text] of Object.entries(changes)) {
      try {
        if (text === null) {
          window[this.area].removeItem(this.prefix + name);
        } else {
          window[this.area].setItem(this.prefix + name, text);
        }
        this.unkept.delete(name);
      } catch {
        this.unkept.set(name, text);
        this.refused();
      }
    }
  }

  clear() {
    this.keep(Object.fromEntries(Object.keys(this.all()).map((name) => [name, null])));
  }
}
