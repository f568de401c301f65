// The score and the completion, for a SCORM 1.2 host such as Moodle.

/** @param {Window | null} frame */
function apiAbove(frame) {
  for (let at = frame; at; at = at.parent === at ? null : at.parent) {
    try {
      const { API } = /** @type {{ API?: ScormApi }} */ (at);
      if (API?.LMSInitialize) {
        return API;
      }
    } catch {
      // That frame is another site's.
    }
  }
  return null;
}

export class Scorm {
  /** @param {ScormApi} api */
  constructor(api) {
    this.api = api;
    this.pupil = api.LMSGetValue("cmi.core.student_id");
    if (["", "not attempted"].includes(api.LMSGetValue("cmi.core.lesson_status"))) {
      this.send({ "cmi.core.lesson_status": "incomplete" });
    }
    // Without "suspend", the next visit would start from no score.
    this.send({ "cmi.core.exit": "suspend" });
    window.addEventListener("pagehide", () => api.LMSFinish(""), { once: true });
  }

  /** Null outside such a host. */
  static find() {
    const api = apiAbove(window) ?? apiAbove(window.opener);
    return api && String(api.LMSInitialize("")) === "true" ? new Scorm(api) : null;
  }

  /**
   * The best score stands, so that playing again never costs anything.
   * @param {[number, number]} score the right answers, and all of them
   */
  report([right, asked]) {
    const best = Math.max(Math.round((100 * right) / asked), Number(this.api.LMSGetValue("cmi.core.score.raw")) || 0);
    if (asked > 0) {
      this.send({ "cmi.core.score.min": "0", "cmi.core.score.max": "100", "cmi.core.score.raw": String(best) });
    }
    this.send({ "cmi.core.lesson_status": "completed" });
  }

  /** @param {Record<string, string>} values */
  send(values) {
    Object.entries(values).forEach(([name, value]) => this.api.LMSSetValue(name, value));
    this.api.LMSCommit("");
  }
}
