// Our C++, as viewer/main.cpp offers it.
import createEngine, { type MainModule } from "cuelock-engine";
import { instantiate } from "./webassembly";

export type Engine = MainModule;

export function startEngine(compiled: WebAssembly.Module): Promise<Engine> {
  return instantiate(createEngine, compiled);
}

/** A replay, from this site or from a file. */
export interface MatchSource {
  bytes: Uint8Array;
  /** For an error to name. */
  name: string;
  /** Its number on this site. A file has none. */
  id?: number;
  /** Its end was lost when the server went back to a backup. */
  lost: boolean;
}
