// This module gives the score, the completion and the progress to a SCORM 1.2 host, such as Moodle.

/**
 * @typedef {object} ScormApi
 * @property {(nothing: "") => string} LMSInitialize
 * @property {(name: string) => string} LMSGetValue
 * @property {(name: string, value: string) => string} LMSSetValue
 * @property {(nothing: "") => string} LMSCommit
 * @property {(nothing: "") => string} LMSFinish
 */

/**
 * Looks for the host in this frame, and then in each frame around it.
 * @param {Window | null} frame
 * @returns {ScormApi | null}
 */
function apiAbove(frame) {
  if (!frame) {
    return null;
  }
  try {
    const { API } = /** @type {{ API?: ScormApi }} */ (frame);
    if (API?.LMSInitialize) {
      return API;
    }
  } catch {
    // That frame is another site's.
  }
  return frame.parent === frame ? null : apiAbove(frame.parent);
}

const SECONDS_BETWEEN_TRIES = 5;

/**
 * A host's fault is never the page's end. Returns an empty text if the call fails.
 * @param {() => unknown} call
 */
function attempt(call) {
  try {
    return String(call() ?? "");
  } catch {
    return "";
  }
}

/** @param {number} milliseconds */
function asATimespan(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/**
 * Returns a value that differs, and does no harm if it is the last to arrive.
 * @param {string} name
 * @param {string} value
 */
function nudged(name, value) {
  if (name.startsWith("cmi.core.score.")) {
    return String(Math.abs(Number(value) - 0.01));
  }
  return { "cmi.core.lesson_status": "incomplete", "cmi.core.exit": "" }[name] ?? `${value} `;
}

export class Scorm {
  /**
   * @param {ScormApi} api
   * @param {(hasArrived: boolean) => void} tell It hears when sending fails, and when it works after all.
   */
  constructor(api, tell) {
    this.api = api;
    this.tell = tell;
    this.began = performance.now();
    this.pupil = this.get("cmi.core.student_id");
    this.name = this.get("cmi.core.student_name");
    this.startsAfresh = this.get("cmi.core.entry") === "ab-initio";
    this.progress = this.startsAfresh ? "" : this.get("cmi.suspend_data");
    this.best = Number(this.get("cmi.core.score.raw")) || 0;
    const mode = this.get("cmi.core.lesson_mode");
    this.isGraded = this.get("cmi.core.credit") !== "no-credit" && !["browse", "review"].includes(mode);
    /**
     * The host has yet to acknowledge these values.
     * @type {Record<string, string>}
     */
    this.unsent = {};
    this.isFailing = false;
    this.isFinished = false;
    this.alarm = 0;
    window.addEventListener("pagehide", (event) => this.leave(event.persisted));
    window.addEventListener("pageshow", () => this.comeBack());
  }

  /** Returns null outside such a host. */
  static findTheHost() {
    return apiAbove(window) ?? apiAbove(window.opener);
  }

  /**
   * Returns null if the host refuses to begin.
   * @param {ScormApi} api
   * @param {(hasArrived: boolean) => void} tell
   */
  static connect(api, tell) {
    return attempt(() => api.LMSInitialize("")) === "true" ? new Scorm(api, tell) : null;
  }

  /** @param {string} name */
  get(name) {
    return attempt(() => this.api.LMSGetValue(name));
  }

  begin() {
    const isNew = ["", "not attempted"].includes(this.get("cmi.core.lesson_status"));
    // Without "suspend", the next visit would start from no score.
    this.send({ "cmi.core.exit": "suspend", ...(isNew && { "cmi.core.lesson_status": "incomplete" }) });
  }

  /**
   * The best score stands, so that playing again never costs anything.
   * @param {[number, number]} score The score counts the right answers, and then all of them.
   */
  report([right, asked]) {
    /** @type {Record<string, string>} */
    const values = { "cmi.core.lesson_status": "completed" };
    if (asked > 0) {
      this.best = Math.max(Math.round((100 * right) / asked), this.best);
      values["cmi.core.score.min"] = "0";
      values["cmi.core.score.max"] = "100";
      values["cmi.core.score.raw"] = String(this.best);
    }
    this.send(values);
  }

  /** @param {string} progress */
  keepTheProgress(progress) {
    if (progress !== this.progress) {
      this.progress = progress;
      this.send({ "cmi.suspend_data": progress });
    }
  }

  /** @param {Record<string, string>} values */
  send(values) {
    if (!this.isGraded) {
      return;
    }
    clearTimeout(this.alarm);
    Object.assign(this.unsent, values);
    const entries = Object.entries(this.unsent);
    // Moodle sends only the values that have changed since its last try, even if that try failed.
    const isReady = !this.isFailing || this.commit(entries.map(([name, value]) => [name, nudged(name, value)]));
    const hasArrived = isReady && this.commit(entries);
    if (hasArrived) {
      this.unsent = {};
    } else {
      this.alarm = window.setTimeout(() => this.send({}), 1000 * SECONDS_BETWEEN_TRIES);
    }
    if (this.isFailing === hasArrived) {
      this.isFailing = !hasArrived;
      this.tell(hasArrived);
    }
  }

  /**
   * Returns whether the host has taken them all.
   * @param {string[][]} entries Each is a name and its value.
   */
  commit(entries) {
    const time = ["cmi.core.session_time", asATimespan(performance.now() - this.began)];
    const replies = [...entries, time].map(([name, value]) => attempt(() => this.api.LMSSetValue(name, value)));
    return attempt(() => this.api.LMSCommit("")) === "true" && replies.slice(0, -1).every((reply) => reply === "true");
  }

  /** @param {boolean} mayComeBack The browser keeps the page alive, for its Back button. */
  leave(mayComeBack) {
    this.send({});
    if (!mayComeBack && !this.isFinished) {
      this.isFinished = true;
      attempt(() => this.api.LMSFinish(""));
    }
  }

  comeBack() {
    if (this.isFinished) {
      this.isFinished = false;
      this.began = performance.now();
      attempt(() => this.api.LMSInitialize(""));
    }
  }
}
