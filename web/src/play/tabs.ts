// One tab plays at a time, since all of them share one key and one journal.
import { cover } from "./cover";

const tableLock = "table";
const matchLock = "match";

async function isInMatchElsewhere(): Promise<boolean> {
  return (await navigator.locks.query()).held?.some(({ name }) => name === matchLock) ?? false;
}

/** Returns once this tab has the game. It is aborted with "another tab" when one takes that over. */
export async function takeTheTable(running: AbortController): Promise<void> {
  if (document.hidden) await new Promise((resolve) => { document.addEventListener("visibilitychange", resolve, { once: true }); });
  if (await isInMatchElsewhere())
    await new Promise<void>((press) => { cover("You are playing a match in another tab.", { label: "Move it to this tab", press }); });
  await new Promise<void>((taken) => {
    const holdForEver = (): Promise<never> => new Promise(() => { taken(); });
    navigator.locks.request(tableLock, { steal: true }, holdForEver).catch(() => { running.abort("another tab"); });
  });
}

/** Until the signal, other tabs ask before they take over, and the screen stays awake. */
export function holdForMatch(signal: AbortSignal): void {
  const over = new Promise((resolve) => { signal.addEventListener("abort", resolve); });
  void navigator.locks.request(matchLock, { mode: "shared" }, () => over);
  const stayAwake = (): void => {
    // It is refused to a hidden page, and on a low battery.
    if ("wakeLock" in navigator) navigator.wakeLock.request("screen").then((lock) => over.then(() => lock.release())).catch(() => undefined);
  };
  document.addEventListener("visibilitychange", stayAwake, { signal });
  stayAwake();
}
