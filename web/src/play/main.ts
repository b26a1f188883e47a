// Starts the game's page. The game itself is our C++: see vrclient/browser.
import createEngine from "cuelock-game";
import { Background, causeOf } from "../background";
import { LayeredScene } from "../drawing/layered_scene";
import { compileFile, instantiate } from "../webassembly";
import { catchBack, takeLink } from "./address";
import { cover, uncover } from "./cover";
import { KeptFiles, openFiles } from "./files";
import { Frames } from "./frames";
import { Host } from "./host";
import { Hud } from "./hud";
import { listenToInput } from "./input";
import "./play.css";
import { takeTheTable } from "./tabs";
import type { Tasks } from "./worker";

const reload = { label: "Reload", press: () => { location.reload(); } };

async function start(running: AbortController): Promise<void> {
  const background = new Background<Tasks>("play-worker.js", "the bots");
  const compiled = await compileFile("play.wasm");
  background.run("start", compiled).catch((error: unknown) => { running.abort(error); });
  const engine = await instantiate(createEngine, compiled);
  await takeTheTable(running);

  const files = new KeptFiles(engine, running.signal);
  const scene = new LayeredScene(engine.ballNumbers());
  const hud = new Hud(scene.renderer.domElement);
  const host = new Host(engine, { files, scene, hud, background }, running);
  engine.setHost(host);
  const touch = matchMedia("(pointer: coarse)").matches;
  const game = new engine.Game(touch, touch || /Android|Quest|Pico/.test(navigator.userAgent), takeLink());
  const frames = new Frames(game, scene, hud, running);
  host.attach(game, frames);
  hud.attach(game, () => { frames.refresh(); }, running.signal);
  listenToInput(engine, game, scene.renderer.domElement, () => { frames.refresh(); }, running.signal);
  openFiles(game, () => { frames.refresh(); }, running.signal);
  catchBack(() => hud.stepBack(), running.signal);
  frames.start(() => {
    uncover();
    performance.mark("table-drawn");
    // None of this is needed for a first shot.
    host.startTheRest();
  });
}

const running = new AbortController();
running.signal.addEventListener("abort", () => {
  const reason: unknown = running.signal.reason;
  if (reason === "another tab") {
    cover("Cuelock is now open in another tab, and any match goes on there.", { ...reload, label: "Play here" });
    return;
  }
  const cause = causeOf(reason);
  cover(cause.includes("WebGL") ? "This browser cannot draw the table: it has no WebGL 2, or that is turned off." : `The game has stopped: ${cause}. Any match is kept.`, reload);
  reportError(reason);
});
start(running).catch((error: unknown) => { running.abort(error); });
