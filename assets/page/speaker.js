// This module plays sounds, and speaks with the browser's French voice.
/** @import { ReadSpan } from "./engine.js" */

const SAMPLE_RATE = 44100;
const SLOW_RATE = 0.6;
/** Speech that ends with one of these errors was stopped, and does not lack a voice. */
const INTERRUPTIONS = ["interrupted", "canceled", "not-allowed"];

/** Apple's devices list these comic voices among the French ones. */
const COMIC_VOICES = /^(Eddy|Flo|Grandma|Grandpa|Reed|Rocko|Sandy|Shelley)\b/;

/**
 * The best voice is a serious one, from France, and needs no network.
 * @param {SpeechSynthesisVoice} voice
 */
function meritOf({ name, lang, localService }) {
  return (COMIC_VOICES.test(name) ? 0 : 4) + (/^fr[-_]FR/.test(lang) ? 2 : 0) + (localService ? 1 : 0);
}

export class Speaker {
  /** @param {() => void} lackAVoice */
  constructor(lackAVoice) {
    this.lackAVoice = lackAVoice;
    /** @type {AudioContext | null} */
    this.audio = null;
    /** @type {Set<AudioBufferSourceNode>} */
    this.playing = new Set();
    /** @type {Map<number, Promise<AudioBuffer>>} */
    this.files = new Map();
    document.addEventListener("click", () => this.unlock(), { capture: true, once: true });
  }

  /** An iPhone speaks only once it has been asked to during a tap, and its mute switch silences all but "playback". */
  unlock() {
    if ("audioSession" in navigator) {
      Object.assign(/** @type {object} */ (navigator.audioSession), { type: "playback" });
      this.awake();
      window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
    }
  }

  /**
   * @param {Sound} sound
   * @param {ReadSpan} read
   */
  play(sound, read) {
    switch (sound.kind) {
      case "hush":
        window.speechSynthesis?.cancel();
        this.playing.forEach((source) => source.stop());
        break;
      case "speech":
        this.speak(sound.text, sound.is_slow ? SLOW_RATE : 1);
        break;
      case "samples":
        this.start(this.bufferOf(read(sound.samples)), sound);
        break;
      case "file":
        this.decoded(sound.number, read(sound.file)).then(
          (buffer) => this.start(buffer, sound),
          // A format that this browser lacks is silent.
          () => {},
        );
        break;
    }
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  bufferOf(bytes) {
    const samples = new Float32Array(bytes.slice().buffer);
    const buffer = this.awake().createBuffer(1, Math.max(samples.length, 1), SAMPLE_RATE);
    buffer.copyToChannel(samples, 0);
    return buffer;
  }

  /**
   * Each file is decoded once, and then goes by its number.
   * @param {number} number
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  decoded(number, bytes) {
    const decoded = this.files.get(number) ?? this.awake().decodeAudioData(bytes.slice().buffer);
    this.files.set(number, decoded);
    return decoded;
  }

  awake() {
    this.audio = this.audio ?? new AudioContext();
    this.audio.resume().catch(() => {});
    return this.audio;
  }

  /**
   * @param {AudioBuffer} buffer
   * @param {{ times: number, gap: number }} repeats
   */
  start(buffer, { times, gap }) {
    const audio = this.awake();
    for (let time = 0; time < times; time++) {
      const source = new AudioBufferSourceNode(audio, { buffer });
      source.connect(audio.destination);
      source.start(audio.currentTime + time * gap);
      this.playing.add(source);
      source.onended = () => {
        this.playing.delete(source);
        // An open device keeps a phone's processor awake.
        if (this.playing.size === 0) {
          audio.suspend().catch(() => {});
        }
      };
    }
  }

  /**
   * @param {string} text
   * @param {number} rate
   */
  speak(text, rate) {
    if (!window.speechSynthesis) {
      this.lackAVoice();
      return;
    }
    const voices = speechSynthesis.getVoices();
    const french = voices.filter((voice) => voice.lang.startsWith("fr"));
    // An empty list may still be on its way, and the browser then picks a voice by the language.
    if (voices.length > 0 && french.length === 0) {
      this.lackAVoice();
      return;
    }
    const speech = new SpeechSynthesisUtterance(text);
    speech.lang = "fr-FR";
    speech.rate = rate;
    speech.voice = french.sort((one, other) => meritOf(other) - meritOf(one))[0] ?? null;
    speech.onerror = ({ error }) => {
      if (!INTERRUPTIONS.includes(error)) {
        this.lackAVoice();
      }
    };
    speechSynthesis.speak(speech);
  }
}
