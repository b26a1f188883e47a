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
  render(frames: number): number;
}

class Mixer extends AudioWorkletProcessor {
  readonly #program: Exports;

  constructor({ processorOptions }: { processorOptions: ArrayBuffer }) {
    super();
    // It imports only what the C library would use to report an error, and to tell of its memory's growth.
    const unused = new Proxy({}, { get: () => () => 0 });
    const imports = { env: unused, wasi_snapshot_preview1: unused };
    const program = (this.#program = new WebAssembly.Instance(new WebAssembly.Module(processorOptions), imports).exports as unknown as Exports);
    program._initialize();
    this.port.onmessage = ({ data }: MessageEvent<Uint8Array>) => {
      const place = program.sounds();
      new Uint8Array(program.memory.buffer).set(data, place);
      program.add_sounds(data.length);
    };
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

registerProcessor("mixer", Mixer);
