// Every page's script: it shows times in the reader's zone, and keeps a live page up to date.
import { showLocalTimes, updateMain } from "./update.js";

const betweenUpdatesMs = 4000;

showLocalTimes(document);
const main = document.querySelector("main");
/** @returns {boolean} */
const isLive = () => main?.hasAttribute("data-live") === true;
while (main !== null && isLive()) {
  await new Promise((resolve) => setTimeout(resolve, betweenUpdatesMs));
  // The server may be restarting, and the next try is soon.
  if (!document.hidden && isLive()) await updateMain(main).catch(() => undefined);
}
