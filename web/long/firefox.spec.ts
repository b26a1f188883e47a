// The golden hashes in Debian's Firefox, which Playwright cannot drive. A page runs the checker, and posts what it printed.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import process from "node:process";
import { text } from "node:stream/consumers";
import { expect, test } from "@playwright/test";
import { end, root } from "../tests/club.ts";

const page = `<script>
  const lines = [navigator.userAgent];
  const report = (last) => fetch("/result", { method: "POST", body: [...lines, last].join("\\n") });
  var Module = { arguments: ["check", "data"], print: (line) => lines.push(line), printErr: (line) => lines.push(line), onExit: (status) => report("status " + status), onAbort: report };
</script><script src=golden_page.js></script>`;

test("the golden hashes agree in Firefox", async () => {
  const server = createServer((request, response) => {
    const name = path.basename(request.url ?? "");
    if (name === "result") void text(request).then((printed) => server.emit("printed", printed));
    if (name.endsWith(".wasm")) response.setHeader("Content-Type", "application/wasm");
    if (name.startsWith("golden_page.")) void readFile(path.join(root, "build-web/tests/bin", name)).then((bytes) => response.end(bytes));
    else response.setHeader("Content-Type", "text/html").end(page);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  // Firefox's own requests to its makers come here too, and go no further.
  const proxy = { type: 1, http: "127.0.0.1", http_port: port, ssl: "127.0.0.1", ssl_port: port, failover_direct: false, allow_bypass: false };
  const profile = await mkdtemp(path.join(tmpdir(), "cuelock-firefox-"));
  const lines = Object.entries(proxy).map(([name, value]) => `user_pref("network.proxy.${name}", ${JSON.stringify(value)});\n`);
  await writeFile(path.join(profile, "user.js"), lines.join(""));
  const firefox = spawn("firefox-esr", ["--headless", "--no-remote", "--profile", profile, `http://127.0.0.1:${port}/`], { stdio: "ignore", env: { ...process.env, HOME: profile } });
  try {
    const [printed] = (await once(server, "printed")) as [string];
    process.stdout.write(`${printed}\n`);
    expect(printed).toMatch(/Firefox[^]*agree, 0 differ\nstatus 0$/);
  } finally {
    await end(firefox);
    server.close();
    await rm(profile, { recursive: true, maxRetries: 5 });
  }
});
