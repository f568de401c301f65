// This module knows who has played one homework in this browser, and keeps each one's work apart.
import { BrowserStorage } from "./storage.js";

/**
 * A name is one pupil's, whatever its order, accents and capitals.
 * @param {string} name
 */
function keyOf(name) {
  const words = name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().split(/[\s,-]+/);
  return encodeURIComponent(words.filter(Boolean).sort().join(" "));
}

export class Pupils {
  /**
   * @param {string} homework
   * @param {() => void} refused
   */
  constructor(homework, refused) {
    this.homework = homework;
    this.refused = refused;
    this.names = new BrowserStorage(`${homework}/names`, refused);
    /** The tab remembers who is playing and what, so that a reload goes on, and a new visit asks again. */
    this.tab = new BrowserStorage(`${homework}/tab`, () => {}, "sessionStorage");
    /** @type {Map<string, BrowserStorage>} */
    this.storages = new Map();
  }

  known() {
    return Object.values(this.names.all()).sort();
  }

  /** @param {string} owner */
  storageOf(owner) {
    const storage = this.storages.get(owner) ?? new BrowserStorage(`${this.homework}/${owner}`, this.refused);
    this.storages.set(owner, storage);
    return storage;
  }

  /** @param {string} name */
  storageOfAPupil(name) {
    this.names.keep({ [keyOf(name)]: name });
    return this.storageOf(`pupils/${keyOf(name)}`);
  }

  /** @param {string} id A learning platform knows its pupil by this id. */
  storageOfALearner(id) {
    return this.storageOf(`learners/${encodeURIComponent(id)}`);
  }

  /** Teams, and a game that gives no result, are nobody's. */
  storageOfNobody() {
    return this.storageOf("nobody");
  }
}
