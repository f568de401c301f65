// This module keeps a page's work as one pupil's: in their browser, in their result, and on their school's site.
/** @import { Engine } from "./engine.js" */
import { Pupils } from "./pupils.js";
import { Scorm } from "./scorm.js";

export class Homework {
  /**
   * @param {Engine} engine
   * @param {Introduction} about
   * @param {(id: string | null) => void} tell It shows one of the host's phrases, or takes the last away.
   */
  constructor(engine, about, tell) {
    this.engine = engine;
    this.about = about;
    this.tell = tell;
    const host = Scorm.findTheHost();
    this.isOnAPlatform = host !== null;
    this.scorm = host && Scorm.connect(host, (hasArrived) => this.tellOfTheGrade(hasArrived));
    // A platform keeps the pupil's progress itself.
    this.pupils = new Pupils(about.id, () => this.scorm || tell("web-not-kept"));
    this.storage = this.pupils.storageOfNobody();
    /** The name is empty until someone has said who they are. */
    this.pupil = "";
    this.hasAScore = false;
  }

  /** Returns what this tab was playing before a reload, if anything. */
  start() {
    const { pupil, choice } = this.pupils.tab.all();
    const { scorm } = this;
    if (!scorm) {
      this.become(pupil ?? "");
      if (this.isOnAPlatform) {
        this.tell("web-no-platform");
      }
      return choice;
    }
    this.pupil = scorm.name || scorm.pupil;
    this.storage = this.pupils.storageOfALearner(scorm.pupil);
    if (scorm.startsAfresh) {
      this.storage.clear();
    }
    this.restore();
    this.engine.request({ take_up: scorm.progress });
    scorm.begin();
    if (!scorm.isGraded) {
      this.tell("web-no-credit");
    }
    return pupil === this.pupil && !scorm.startsAfresh ? choice : undefined;
  }

  restore() {
    this.engine.request({ restore: { files: this.storage.all(), minutes_west: new Date().getTimezoneOffset() } });
  }

  /** @param {string} pupil With an empty name, the page is nobody's again. */
  become(pupil) {
    this.pupil = pupil;
    this.storage = pupil ? this.pupils.storageOfAPupil(pupil) : this.pupils.storageOfNobody();
    this.pupils.tab.keep({ pupil });
    this.restore();
  }

  needsAName() {
    return this.about.has_answers && !this.scorm && !this.pupil;
  }

  /** @param {PlayChoice | null} choice A reload goes on with this. */
  remember(choice) {
    this.pupils.tab.keep({ pupil: this.pupil, choice: choice && JSON.stringify(choice) });
    if (choice && this.hasAScore && !this.scorm?.isFailing) {
      this.tell(null);
    }
  }

  /** Takes in what this pupil has answered in other tabs. */
  catchUp() {
    this.engine.request({ catch_up: this.storage.all() });
  }

  /** @param {Frame["records"]} changes */
  keep(changes) {
    this.storage.keep(/** @type {Record<string, string | null>} */ (changes));
    if (this.scorm && Object.keys(changes).some((path) => path.includes("/answers/"))) {
      this.catchUp();
      this.scorm.keepTheProgress(this.engine.request("progress") ?? "");
    }
  }

  /** @param {[number, number]} score */
  report(score) {
    if (this.scorm?.isGraded) {
      this.hasAScore = score[1] > 0;
      this.scorm.report(score);
      this.tellOfTheGrade(!this.scorm.isFailing);
    }
  }

  /** @param {boolean} hasArrived */
  tellOfTheGrade(hasArrived) {
    if (hasArrived) {
      this.tell(this.hasAScore ? "web-grade-sent" : null);
    } else {
      this.tell("web-grade-not-sent");
    }
  }

  /**
   * Returns null unless the page is a homework with a goal.
   * @returns {GoalState | null}
   */
  goal() {
    this.catchUp();
    return this.engine.request({ goal: { pupil: this.pupil } });
  }

  /**
   * Returns null if there is nothing to hand in, or if the score has gone back by itself.
   * @returns {string | null}
   */
  result() {
    if (!this.pupil || (this.scorm && !this.scorm.isFailing)) {
      return null;
    }
    this.catchUp();
    return this.engine.request({ result: { pupil: this.pupil } });
  }
}
