// What would hold up a frame: verifying a match, coaching it, and building the room.
import type { Match, Surroundings, Vec2 } from "cuelock-engine";
import { made, serve } from "./background";
import { type Engine, type MatchSource, startEngine } from "./engine";

export interface Tasks {
  start(compiled: WebAssembly.Module): Promise<void>;
  surroundings(floorReach: Vec2): Surroundings;
  open(source: MatchSource): void;
  grow(bytes: Uint8Array): void;
  /** The panel that says what was found. */
  proof(siteKey: string, mustBeSites: boolean): string;
  /** The report, as JSON. */
  coach(): string;
}

let engine: Engine | undefined;
let match: Match | undefined;

serve<Tasks>({
  async start(compiled) {
    engine = await startEngine(compiled);
  },
  surroundings: (floorReach) => made(engine).surroundings(floorReach),
  open({ bytes, name, lost }) {
    match?.delete();
    match = undefined;
    match = new (made(engine).Match)(bytes, name, lost);
  },
  grow(bytes) {
    made(match).grow(bytes);
  },
  proof: (siteKey, mustBeSites) => made(match).proof(siteKey, mustBeSites),
  coach: () => made(match).coach(),
});
