// Bundles the viewer and the game into the folder that is named, with a compressed copy of each file. scripts/web runs this, once it
// has put the libraries' notices there.
import { copyFile, readdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import process from "node:process";
import { promisify } from "node:util";
import { brotliCompress, brotliDecompressSync } from "node:zlib";
import { build } from "esbuild";

const folder = process.argv[2];
if (folder === undefined) throw new Error("usage: node build.js FOLDER");
const inWeb = (/** @type {string} */ name) => path.join(import.meta.dirname, name);

await build({
  entryPoints: {
    viewer: inWeb("src/main.ts"),
    worker: inWeb("src/worker.ts"),
    play: inWeb("src/play/main.ts"),
    "play-worker": inWeb("src/play/worker.ts"),
    "sound-thread": inWeb("src/play/sound_thread.ts"),
    offline: inWeb("src/play/offline.ts"),
  },
  assetNames: "[name]",
  outdir: folder,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  loader: { ".glsl": "text", ".vert": "text", ".frag": "text", ".html": "text", ".woff2": "file" },
  external: ["crypto"], // libsodium asks for it only where there is no Web Crypto.
  logLevel: "warning",
});
for (const name of ["viewer.wasm", "play.wasm", "sound.wasm"]) await copyFile(inWeb(`../build-web/bin/${name}`), path.join(folder, name));

await Promise.all(
  (await readdir(folder)).filter((name) => !name.endsWith(".br")).map(async (name) => {
    const bytes = await readFile(path.join(folder, name));
    const packed = path.join(folder, `${name}.br`);
    const current = await readFile(packed).then((old) => brotliDecompressSync(old).equals(bytes)).catch(() => false);
    if (!current) await writeFile(packed, await promisify(brotliCompress)(bytes));
  }),
);
