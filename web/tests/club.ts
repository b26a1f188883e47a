// A real server on loopback, with the matches that a released version stored and some that are played now.
import { type ChildProcess, type ChildProcessByStdio, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

export const root = path.resolve(import.meta.dirname, "../..");
const programs = path.join(root, "build/bin");
const run = promisify(execFile);

export const longName = "W".repeat(32);
export const markupName = `<img src=x>"Blue" & 'co'`;

/** 8-ball has a long race, so that no lucky shot ends a match that a test means to interrupt. */
const settings = `data = "data"
site_name = "The Chalk Room"
[games]
race_to = 1
shot_clock_s = 600
[games.8-ball]
race_to = 5
[limits]
exempt = ["127.0.0.1"]
messages_per_second = 1000
`;

export interface Listed {
  id: number;
  game: string;
  players: [string, string];
  accounts: [string, string];
  status: string;
  actions: number;
  winner: number | null;
}

export interface Recorded {
  header: { ranked: boolean; players: { input: string }[] };
  names: string[];
  actions: { seq: number; kind: string; seat?: number; shot?: unknown; trace?: string }[];
  notes: unknown[];
  traces?: { seq: number }[];
}

export class Club {
  /** "127.0.0.1:PORT". */
  address = "127.0.0.1:0";
  #server?: ChildProcess;
  readonly #started = new Set<ChildProcess>();

  private constructor(readonly folder: string) {}

  /** Without the viewer, its server is as a build with no Emscripten leaves it. */
  static async open(withViewer = true): Promise<Club> {
    const club = new Club(await mkdtemp(path.join(tmpdir(), "cuelock-web-")));
    await run("tar", ["xzf", path.join(root, "tests/data/released/a477817/club.tar.gz"), "-C", club.folder]);
    await writeFile(club.#path("server.toml"), settings);
    if (!withViewer) await cp(path.join(programs, "cuelock-server"), club.#path("bin/cuelock-server"));
    await club.start(withViewer ? programs : club.#path("bin"));
    const key = (await club.cuelock("key", "--home", club.#path("official"))).trim();
    for (const role of ["referee", "organiser"]) await club.cuelock("admin", club.#path("data"), "grant", key, role);
    return club;
  }

  get origin(): string {
    return `https://${this.address}`;
  }

  /** A second start uses the port of the first. */
  async start(folder = programs): Promise<void> {
    const flags = ["--config", this.#path("server.toml"), "--listen", this.address];
    const server = (this.#server = spawn(path.join(folder, "cuelock-server"), flags, { stdio: ["ignore", "pipe", "ignore"] }));
    this.#started.add(server);
    for await (const line of createInterface(server.stdout)) {
      this.address = line.replace("listening on wss://", "");
      return;
    }
    throw new Error("the server did not start");
  }

  async crash(): Promise<void> {
    if (this.#server) await end(this.#server);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#started].map(end));
    await rm(this.folder, { recursive: true });
  }

  async cuelock(...words: string[]): Promise<string> {
    return (await run(path.join(programs, "cuelock"), words, { maxBuffer: 1 << 26 })).stdout;
  }

  /** A command of the referee's, who is also the organiser: `official("tournament start", 3)`. */
  official(command: string, ...words: (string | number)[]): Promise<string> {
    return this.cuelock(...command.split(" "), `wss://${this.address}`, ...words.map(String), "--home", this.#path("official"));
  }

  flag(name: string, match: number, action: number, reason: string): Promise<string> {
    return this.cuelock("flag", `wss://${this.address}`, String(match), String(action), "--reason", reason, "--home", this.home(name));
  }

  home(name: string): string {
    return this.#path(`bots/${Buffer.from(name).toString("hex")}`);
  }

  bot(name: string, ...flags: (string | number)[]): ChildProcess {
    const words = ["bot", `wss://${this.address}`, "--name", name, "--home", this.home(name), "--search", "least", ...flags.map(String)];
    const bot = spawn(path.join(programs, "cuelock"), words, { stdio: "ignore" });
    this.#started.add(bot);
    return bot;
  }

  /** The installed client, with no window. See tests/vrclient/native_player. */
  nativePlayer(way: string, owedShots: number): ChildProcessByStdio<null, Readable, null> {
    const home = this.#path(`native-${this.#started.size}`);
    const player = spawn(path.join(root, "build/tests/bin/native_player"), [`wss://${this.address}`, home, way, String(owedShots)], { stdio: ["ignore", "pipe", "inherit"] });
    this.#started.add(player);
    return player;
  }

  async verify(match: number): Promise<string> {
    await writeFile(this.#path("verified.json"), await this.replay(match));
    return this.cuelock("verify", this.#path("verified.json"));
  }

  async play(game: string, names: string[], matches = 1): Promise<Listed> {
    await Promise.all(names.map((name) => once(this.bot(name, "--game", game, "--matches", matches), "exit")));
    return this.latest();
  }

  /** Returns once the match has that many actions. Its bots take `pace` seconds for each shot. */
  async begin(game: string, names: string[], pace: number, actions = 1): Promise<{ match: Listed; bots: ChildProcess[] }> {
    const before = (await this.latest()).id;
    const bots = names.map((name) => this.bot(name, "--game", game, "--pace", pace, "--level", "novice"));
    return { match: await this.until((match) => match.id > before && match.actions >= actions), bots };
  }

  async until(wanted: (latest: Listed) => boolean): Promise<Listed> {
    for (let tries = 0; tries < 600; tries++) {
      const match = await this.latest();
      if (wanted(match)) return match;
      await sleep(100);
    }
    throw new Error("the match did not get that far");
  }

  async matches(): Promise<Listed[]> {
    const lines = await this.cuelock("matches", this.#path("data/cuelock.db"), "--json");
    return lines.trim().split("\n").map((line) => JSON.parse(line) as Listed);
  }

  async latest(): Promise<Listed> {
    return (await this.matches()).reduce((one, other) => (other.id > one.id ? other : one));
  }

  replay(match: number): Promise<string> {
    return this.cuelock("export", this.#path("data/cuelock.db"), String(match));
  }

  /** The numbers of the actions that are shots. */
  async shots(match: number): Promise<number[]> {
    const { actions } = JSON.parse(await this.replay(match)) as Recorded;
    return actions.filter(({ kind }) => kind === "shoot").map(({ seq }) => seq);
  }

  async createEvent(name: string, ...flags: (string | number)[]): Promise<number> {
    const printed = await this.official("tournament create", "--name", name, "--game", "9-ball", "--no-lag", "--grace", 3600, ...flags);
    return Number(/\d+/.exec(printed)?.[0]);
  }

  #path(name: string): string {
    return path.join(this.folder, name);
  }
}

export async function end(program: ChildProcess): Promise<void> {
  if (program.exitCode !== null || program.signalCode !== null) return;
  program.kill("SIGKILL");
  await once(program, "exit");
}
