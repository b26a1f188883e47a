// Tasks that would hold up a frame, in a Worker. `Tasks` is an interface of functions.
type Task = (...values: never[]) => unknown;
type Answer = { value: unknown } | { fault: string };

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : "its data cannot be read";
}

/** The page's side. */
export class Background<Tasks extends Record<keyof Tasks, Task>> {
  readonly #worker: Worker;
  readonly #waiting: ((answer: Answer) => void)[] = [];
  #broken?: Answer;

  /** `script` is the Worker's, and `role` is what an error calls it. */
  constructor(script: string, role: string) {
    this.#worker = new Worker(new URL(script, import.meta.url), { type: "module" });
    this.#worker.addEventListener("message", (event: MessageEvent<Answer>) => this.#waiting.shift()?.(event.data));
    this.#worker.addEventListener("error", () => {
      const broken = (this.#broken = { fault: `${role} could not be loaded` });
      for (const take of this.#waiting.splice(0)) take(broken);
    });
  }

  async run<Name extends keyof Tasks>(name: Name, ...values: Parameters<Tasks[Name]>): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    const answer =
      this.#broken ??
      (await new Promise<Answer>((resolve) => {
        this.#waiting.push(resolve);
        this.#worker.postMessage({ name, values });
      }));
    if ("fault" in answer) throw new Error(answer.fault);
    return answer.value as Awaited<ReturnType<Tasks[Name]>>;
  }
}

/** The Worker's side. Calls are answered in order. */
export function serve<Tasks extends Record<keyof Tasks, Task>>(tasks: Tasks): void {
  let latest = Promise.resolve();
  addEventListener("message", ({ data }: MessageEvent<{ name: keyof Tasks; values: never[] }>) => {
    latest = latest.then(async () => {
      try {
        postMessage({ value: await tasks[data.name](...data.values) } satisfies Answer);
      } catch (error) {
        postMessage({ fault: causeOf(error) } satisfies Answer);
      }
    });
  });
}

export function made<Thing>(thing: Thing | undefined): Thing {
  if (thing === undefined) throw new Error("the Worker has not been started");
  return thing;
}
