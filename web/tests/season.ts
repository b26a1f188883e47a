// What a club has after some use: one of each kind of thing that the site shows.
import { type Club, end, type Listed, longName, markupName } from "./club.ts";

export interface Season {
  /** Nine-ball, played out, between the two with awkward names. */
  plain: Listed;
  /** Six-red snooker, played out. */
  snooker: Listed;
  /** Flagged and upheld, flagged again and put back to before its second shot, and then awarded. */
  disputed: Listed;
  paused: Listed;
  openEvent: number;
  league: number;
  knockout: number;
}

async function disputedMatch(club: Club): Promise<Listed> {
  const { match, bots } = await club.begin("8-ball", ["Green", "Brown"], 0.3, 8);
  await club.official("rule", match.id, "pause", "--reason", "One moment, please");
  await Promise.all(bots.map(end));
  const [first = 0, second = 0] = await club.shots(match.id);
  await club.flag("Green", match.id, first, "These words are private");
  await club.official("rule", match.id, "uphold", "--settles", 1, "--reason", "The break was <b>legal</b>");
  await club.flag("Brown", match.id, second, "So are these");
  await club.official("rule", match.id, "restore", "--shot", second, "--settles", 1, "--reason", "The headset slipped");
  await club.official("rule", match.id, "award_match", "--winner", 1, "--reason", "One player did not come back");
  return club.latest();
}

async function teamLeague(club: Club): Promise<number> {
  const id = await club.createEvent("Winter league of the northern districts", "--league", "--team-size", 2);
  const teams = { "The Kitchen & Baulk Club": ["Łukasz", longName], Massé: ["Zoë", markupName], Jaws: ["O'Neill", "Green"], Chalk: ["Mei 美", "Brown"] };
  for (const [team, players] of Object.entries(teams)) await club.official("tournament enter", id, ...players, "--team", team);
  await club.official("tournament start", id, "--yes");
  return id;
}

async function knockout(club: Club): Promise<number> {
  const id = await club.createEvent(`Friday ${"W".repeat(30)}`, "--format", "double-elimination", "--seeding", "entry");
  await club.official("tournament check-in", id, longName, "Łukasz", "Zoë", markupName);
  await club.official("tournament start", id, "--yes");
  await club.official("tournament result", id, longName, markupName, "2-1", "--yes");
  await club.official("tournament announce", id, "Supper is at eight");
  return id;
}

export async function playSeason(club: Club): Promise<Season> {
  const snooker = await club.play("six-red", [longName, markupName]);
  const plain = await club.play("9-ball", [longName, markupName], 6);
  const disputed = await disputedMatch(club);
  const { match: paused, bots } = await club.begin("8-ball", ["Al", "Black"], 0.3, 5);
  await club.official("rule", paused.id, "pause", "--reason", "The lights have gone out");
  await Promise.all(bots.map(end));
  const league = await teamLeague(club);
  const openEvent = await club.createEvent("Saturday open", "--capacity", 16);
  await club.official("tournament enter", openEvent, longName, "Zoë", "Al");
  return { plain, snooker, disputed, paused, league, openEvent, knockout: await knockout(club) };
}
