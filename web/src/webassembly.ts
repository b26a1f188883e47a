/** Once compiled, it can be handed to a Worker. */
export function compileFile(name: string): Promise<WebAssembly.Module> {
  return WebAssembly.compileStreaming(fetch(new URL(name, import.meta.url)));
}

/** `create` is what Emscripten's script for that module exports. */
export function instantiate<Module>(create: (options: unknown) => Promise<Module>, compiled: WebAssembly.Module): Promise<Module> {
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, use: (instance: WebAssembly.Instance) => void): void => {
      WebAssembly.instantiate(compiled, imports).then(use, reject);
    };
    create({ instantiateWasm }).then(resolve, reject);
  });
}
