// A match's record from this site, and what is added to it.
import type { Match } from "cuelock-engine";

/** The server has answered that it has no such thing, so asking again would not help. */
export class Gone extends Error {}

const longestAnswerMs = 60_000;

/** Undefined if there is nothing new. */
async function fetchBytes(path: string, signal: AbortSignal): Promise<Uint8Array | undefined> {
  const answer = await fetch(path, { signal: AbortSignal.any([signal, AbortSignal.timeout(longestAnswerMs)]) });
  if (answer.status === 404) throw new Gone("the server no longer has this match as it was");
  if (!answer.ok) throw new Error(`status ${answer.status}`);
  return answer.status === 204 ? undefined : new Uint8Array(await answer.arrayBuffer());
}

/** Asks until there is an answer, more slowly each time that it fails. `reached` is told how each try went. */
async function awaitBytes(path: string, signal: AbortSignal, reached: (yes: boolean) => void): Promise<Uint8Array> {
  for (let failures = 0; ; ) {
    // A request for news is held, so one that has not failed at once has reached the server.
    const held = setTimeout(reached, 1500, true);
    try {
      const bytes = await fetchBytes(path, signal);
      reached(true);
      if (bytes !== undefined) return bytes;
      failures = 0;
    } catch (error) {
      clearTimeout(held);
      if (signal.aborted || error instanceof Gone) throw error;
      reached(false);
      const pauseMs = Math.min(500 * 2 ** failures++, 10_000) * (1 + Math.random());
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
    } finally {
      clearTimeout(held);
    }
  }
}

export function fetchMatch(id: number, signal: AbortSignal, reached: (yes: boolean) => void): Promise<Uint8Array> {
  return awaitBytes(`/api/match/${id}`, signal, reached);
}

export function fetchNews(id: number, match: Match, signal: AbortSignal, reached: (yes: boolean) => void): Promise<Uint8Array> {
  return awaitBytes(`/api/match/${id}/since/${match.actions()}/${match.notes()}`, signal, reached);
}
