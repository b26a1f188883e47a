// What would hold up a frame: verifying a match, and building the room.
import type { Match, Surroundings, Vec2 } from "cuelock-engine";
import { causeOf, type Engine, type MatchSource, startEngine } from "./engine";

export interface Tasks {
  start(compiled: WebAssembly.Module): Promise<void>;
  surroundings(floorReach: Vec2): Surroundings;
  open(source: MatchSource): void;
  grow(bytes: Uint8Array): void;
  /** The panel that says what was found. */
  proof(siteKey: string, mustBeSites: boolean): string;
}
export type Call = { [Name in keyof Tasks]: { name: Name; values: Parameters<Tasks[Name]> } }[keyof Tasks];
export type Answer = { value: unknown } | { fault: string };

let engine: Engine | undefined;
let match: Match | undefined;

function made<Thing>(thing: Thing | undefined): Thing {
  if (thing === undefined) throw new Error("the checker has not started");
  return thing;
}

const tasks: Tasks = {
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
};

async function answer({ name, values }: Call): Promise<Answer> {
  try {
    return { value: await (tasks[name] as (...given: unknown[]) => unknown)(...values) };
  } catch (error) {
    return { fault: causeOf(error) };
  }
}

// Calls are answered in order.
let latest = Promise.resolve();
addEventListener("message", (event: MessageEvent<Call>) => {
  latest = latest.then(async () => {
    postMessage(await answer(event.data));
  });
});
