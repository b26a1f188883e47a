import type { Answer, Tasks } from "./worker";

/** Gives tasks to worker.ts. */
export class Background {
  readonly #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  readonly #waiting: ((answer: Answer) => void)[] = [];
  #broken?: Answer;

  constructor() {
    this.#worker.addEventListener("message", (event: MessageEvent<Answer>) => this.#waiting.shift()?.(event.data));
    this.#worker.addEventListener("error", () => {
      const broken = (this.#broken = { fault: "the checker could not be loaded" });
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
