// Runs vrclient/browser/wasm/sound_main.cpp as an audio worklet.
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: unknown): void;

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  sounds(): number;
  add_sounds(bytes: number): void;
  voice(): number;
  add_voice(samples: number): void;
  render(frames: number): number;
}

/** One packet of voice. */
const packetFrames = 960;

class Mixer extends AudioWorkletProcessor {
  readonly #program: Exports;

  constructor({ processorOptions }: { processorOptions: ArrayBuffer }) {
    super();
    // It imports only what the C library would use to report an error, and to tell of its memory's growth.
    const unused = new Proxy({}, { get: () => () => 0 });
    const imports = { env: unused, wasi_snapshot_preview1: unused };
    const program = (this.#program = new WebAssembly.Instance(new WebAssembly.Module(processorOptions), imports).exports as unknown as Exports);
    program._initialize();
    this.port.onmessage = ({ data }: MessageEvent<Uint8Array | Float32Array>) => {
      if (data instanceof Float32Array) { this.#addVoice(data.subarray(0, packetFrames)); return; }
      const place = program.sounds();
      new Uint8Array(program.memory.buffer).set(data, place);
      program.add_sounds(data.length);
    };
  }

  #addVoice(speech: Float32Array): void {
    const place = this.#program.voice();
    new Int16Array(this.#program.memory.buffer, place).set(speech.map((sample) => 32_767 * Math.max(-1, Math.min(1, sample))));
    this.#program.add_voice(speech.length);
  }

  process(_inputs: unknown, [ears = []]: Float32Array[][]): boolean {
    const frames = ears[0]?.length ?? 0;
    const place = this.#program.render(frames);
    const samples = new Int16Array(this.#program.memory.buffer, place, 2 * frames);
    ears.forEach((ear, side) => {
      for (let frame = 0; frame < frames; frame++) ear[frame] = (samples[2 * frame + side] ?? 0) / 32_768;
    });
    return true;
  }
}

/** Posts its input a packet at a time, until it is sent any message. */
class Recorder extends AudioWorkletProcessor {
  readonly #packet = new Float32Array(packetFrames);
  #filled = 0;
  #wanted = true;

  constructor() {
    super();
    this.port.onmessage = () => (this.#wanted = false);
  }

  process([channels = []]: Float32Array[][]): boolean {
    for (const sample of channels[0] ?? []) {
      this.#packet[this.#filled++] = sample;
      if (this.#filled < packetFrames) continue;
      this.port.postMessage(this.#packet);
      this.#filled = 0;
    }
    return this.#wanted;
  }
}

registerProcessor("mixer", Mixer);
registerProcessor("recorder", Recorder);
