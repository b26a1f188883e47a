import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const browserOptions = {
  executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  // The last lets a service worker start under the tests' self-signed certificate.
  args: ["--disable-quic", "--no-proxy-server", "--ignore-certificate-errors"],
};

export default defineConfig({
  projects: ["tests", "long", "bench"].map((name) => ({ name, testDir: name })),
  outputDir: "../build-web/test-results",
  // WebGL is drawn in software, by all the cores that there are.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 60_000 },
  forbidOnly: true,
  reporter: "list",
  use: { ignoreHTTPSErrors: true, launchOptions: browserOptions, viewport: { width: 1100, height: 760 }, timezoneId: "Asia/Tokyo", locale: "en-GB" },
});
