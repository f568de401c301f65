// Sounds, and the browser's French voice.

const SAMPLE_RATE = 44100;
const SLOW = 0.6;

export class Speaker {
  /** @param {() => void} lackAVoice */
  constructor(lackAVoice) {
    this.lackAVoice = lackAVoice;
    /** @type {AudioContext | null} */
    this.audio = null;
    /** @type {Set<AudioBufferSourceNode>} */
    this.playing = new Set();
    /** @type {Map<number | undefined, Promise<AudioBuffer>>} */
    this.files = new Map();
  }

  /**
   * @param {Sound} sound
   * @param {(span: Span) => Uint8Array<ArrayBuffer>} read
   */
  play(sound, read) {
    if (sound.hush) {
      window.speechSynthesis?.cancel();
      this.playing.forEach((source) => source.stop());
    } else if (sound.speech) {
      this.speak(sound.speech, sound.is_slow ? SLOW : 1);
    } else if (sound.samples) {
      const samples = new Float32Array(read(sound.samples).slice().buffer);
      const buffer = this.awake().createBuffer(1, Math.max(samples.length, 1), SAMPLE_RATE);
      buffer.copyToChannel(samples, 0);
      this.start(buffer, sound);
    } else if (sound.file) {
      const decoded = this.files.get(sound.number) ?? this.awake().decodeAudioData(read(sound.file).slice().buffer);
      this.files.set(sound.number, decoded);
      // A format that this browser lacks is silent.
      decoded.then((buffer) => this.start(buffer, sound), () => {});
    }
  }

  awake() {
    this.audio = this.audio ?? new AudioContext();
    this.audio.resume().catch(() => {});
    return this.audio;
  }

  /**
   * @param {AudioBuffer} buffer
   * @param {Sound} sound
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
    const voices = window.speechSynthesis?.getVoices();
    const french = voices?.filter((voice) => voice.lang.startsWith("fr"));
    // The list may still be on its way, and the browser then picks by the language.
    if (!voices || !french || (voices.length > 0 && french.length === 0)) {
      return this.lackAVoice();
    }
    const speech = Object.assign(new SpeechSynthesisUtterance(text), { lang: "fr-FR", rate });
    speech.voice = french.find((voice) => voice.localService) ?? french[0] ?? null;
    speech.onerror = ({ error }) => ["interrupted", "canceled", "not-allowed"].includes(error) || this.lackAVoice();
    speechSynthesis.speak(speech);
  }
}
