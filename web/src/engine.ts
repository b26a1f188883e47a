// Our C++, as viewer/main.cpp offers it.
import createEngine, { type MainModule } from "cuelock-engine";

export type Engine = MainModule;

/** Once compiled, it can be handed to a worker. */
export function compileEngine(): Promise<WebAssembly.Module> {
  return WebAssembly.compileStreaming(fetch(new URL("viewer.wasm", import.meta.url)));
}

export function startEngine(compiled: WebAssembly.Module): Promise<Engine> {
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, use: (instance: WebAssembly.Instance) => void): void => {
      WebAssembly.instantiate(compiled, imports).then(use, reject);
    };
    createEngine({ instantiateWasm }).then(resolve, reject);
  });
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

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : "the record cannot be read";
}
