import { causeOf } from "../background";
import type { Sound } from "./sound";

const format = { codec: "opus", sampleRate: 48_000, numberOfChannels: 1 };
/** These two are as in netcode/protocol/talk.hpp. */
const packetUs = 20_000;
const mostPacketBytes = 200;
/** Opus marks silence with a packet of this size at most. */
const silenceBytes = 2;

const toHex = (bytes: Uint8Array): string => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
const fromHex = (digits: string): Uint8Array => Uint8Array.from(digits.match(/../g) ?? [], (pair) => parseInt(pair, 16));

/** Sends the microphone as Opus, and gives the opponent's voice to the mixer. The game says when, through `use`. */
export class Voice {
  /** In words for the player. */
  fault = "";
  #match = 0;
  #hears = false;
  #recording?: AbortController;
  #decoder?: AudioDecoder;
  #received = 0;

  constructor(
    private readonly sound: Sound,
    private readonly send: (text: string) => void,
    signal: AbortSignal,
  ) {
    signal.addEventListener("abort", () => { this.use(0, false, false); });
  }

  use(match: number, sends: boolean, hears: boolean): void {
    const able = "AudioEncoder" in window && "AudioDecoder" in window;
    this.#match = match;
    this.#hears = hears && able;
    if (!sends) {
      this.#recording?.abort();
      this.#recording = undefined;
      this.fault = "";
    }
    if (!able) this.fault = "This browser cannot carry voice.";
    if (!sends || !able || this.#recording) return;
    const recording = (this.#recording = new AbortController());
    const fail = (error: unknown): void => {
      if (recording.signal.aborted) return;
      recording.abort();
      const refused = error instanceof DOMException && error.name === "NotAllowedError";
      this.fault = refused
        ? "You cannot be heard. Allow this page the microphone, and then mute and unmute."
        : `You cannot be heard: ${causeOf(error)}`;
    };
    this.#record(recording.signal, fail).catch(fail);
  }

  /** False unless that message from the server is voice. */
  take(text: string): boolean {
    if (!text.startsWith('{"type":"voice",')) return false;
    if (!this.#hears) return true;
    const { opus } = JSON.parse(text) as { opus: string };
    // A damaged packet closes a decoder, so the next gets a new one.
    if (this.#decoder?.state !== "configured") {
      this.#decoder = new AudioDecoder({ output: (decoded) => { this.#play(decoded); }, error: () => undefined });
      this.#decoder.configure(format);
    }
    this.#decoder.decode(new EncodedAudioChunk({ type: "key", timestamp: packetUs * this.#received++, data: fromHex(opus) }));
    return true;
  }

  #play(decoded: AudioData): void {
    const samples = new Float32Array(decoded.numberOfFrames);
    decoded.copyTo(samples, { planeIndex: 0, format: "f32-planar" });
    decoded.close();
    this.sound.playVoice(samples);
  }

  async #record(signal: AbortSignal, fail: (error: unknown) => void): Promise<void> {
    const stream = await navigator.mediaDevices.getUserMedia({ audio: { channelCount: 1, echoCancellation: true } });
    const release = (): void => { for (const track of stream.getTracks()) track.stop(); };
    // The player may have muted while the browser was asking them.
    if (signal.aborted) { release(); return; }
    signal.addEventListener("abort", release);
    for (const track of stream.getTracks()) track.addEventListener("ended", () => { fail(new Error("the microphone has gone.")); });

    const encoder = new AudioEncoder({ output: (packet) => { if (!signal.aborted) this.#sendPacket(packet); }, error: fail });
    signal.addEventListener("abort", () => { if (encoder.state !== "closed") encoder.close(); });
    const opus = { application: "voip", frameDuration: packetUs, usedtx: true };
    encoder.configure({ ...format, bitrate: 24_000, opus });
    let frames = 0;
    await this.sound.record(stream, signal, (samples) => {
      if (encoder.state !== "configured") return;
      const timestamp = (1e6 * frames) / format.sampleRate;
      frames += samples.length;
      const recorded = new AudioData({ ...format, format: "f32-planar", numberOfFrames: samples.length, timestamp, data: samples });
      encoder.encode(recorded);
      recorded.close();
    });
  }

  #sendPacket(packet: EncodedAudioChunk): void {
    if (packet.byteLength <= silenceBytes || packet.byteLength > mostPacketBytes) return;
    const bytes = new Uint8Array(packet.byteLength);
    packet.copyTo(bytes);
    this.send(JSON.stringify({ type: "voice", match: this.#match, opus: toHex(bytes) }));
  }
}
