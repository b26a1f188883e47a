/** Sends the game's sounds to its own mixer, which runs on the browser's audio thread. */
export class Sound {
  #context?: AudioContext;
  #mixer?: AudioWorkletNode;
  #started?: Promise<void>;

  /** A browser lets sound start only from a click or a key, and may stop it again for a call. */
  constructor(signal: AbortSignal) {
    const wake = (): void => {
      (this.#context?.resume() ?? (this.#started = this.#start())).catch(reportError);
    };
    for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wake, { signal, capture: true });
    signal.addEventListener("abort", () => void this.#context?.close());
  }

  play(sounds: Uint8Array<ArrayBuffer>): void {
    if (this.#context?.state === "running") this.#mixer?.port.postMessage(sounds, [sounds.buffer]);
  }

  playVoice(speech: Float32Array<ArrayBuffer>): void {
    if (this.#context?.state === "running") this.#mixer?.port.postMessage(speech, [speech.buffer]);
  }

  /** Gives `receive` that stream as one channel, a packet at a time, until the signal. */
  async record(stream: MediaStream, signal: AbortSignal, receive: (samples: Float32Array<ArrayBuffer>) => void): Promise<void> {
    await (this.#started ??= this.#start());
    const context = this.#context;
    if (!context || signal.aborted) return;
    const source = context.createMediaStreamSource(stream);
    const recorder = new AudioWorkletNode(context, "recorder", { numberOfOutputs: 0, channelCount: 1, channelCountMode: "explicit" });
    recorder.port.onmessage = ({ data }: MessageEvent<Float32Array<ArrayBuffer>>) => { receive(data); };
    source.connect(recorder);
    signal.addEventListener("abort", () => {
      source.disconnect();
      recorder.port.postMessage("stop");
    });
  }

  async #start(): Promise<void> {
    const context = (this.#context = new AudioContext({ sampleRate: 48_000 }));
    const [program] = await Promise.all([
      fetch(new URL("sound.wasm", import.meta.url)).then((answer) => answer.arrayBuffer()),
      context.audioWorklet.addModule(new URL("sound-thread.js", import.meta.url)),
    ]);
    this.#mixer = new AudioWorkletNode(context, "mixer", { numberOfInputs: 0, outputChannelCount: [2], processorOptions: program });
    this.#mixer.connect(context.destination);
  }
}

/** False if the browser has no voice. */
export function say(words: string, volume: number): boolean {
  if (!("speechSynthesis" in window)) return false;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { volume, lang: "en" }));
  return speechSynthesis.getVoices().length > 0;
}
