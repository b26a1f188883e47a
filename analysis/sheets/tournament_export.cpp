#include "analysis/sheets/tournament_export.hpp"

#include <algorithm>
#include <chrono>
#include <map>

#include <fmt/format.h>

#include "analysis/drawing/printable_draw.hpp"
#include "analysis/sheets/calendar.hpp"
#include "os/durable_file.hpp"
#include "sim/formats/json_fields.hpp"
#include "sim/formats/league_fields.hpp"
#include "sim/formats/league_sheets.hpp"
#include "sim/formats/record_json.hpp"
#include "wording/language.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::analysis {
namespace {

void check_export_folder(const Tournament& tournament, const std::filesystem::path& folder) {
  constexpr std::size_t most_bytes = std::size_t{64} << 20U;
  const std::filesystem::path earlier = folder / "tournament.json";
  if (!std::filesystem::exists(earlier)) return;
  const auto is_this_one = [&](const JsonReader& json) {
    if (json["id"].count() != tournament.head.id) return false;
    if (json["plan"]["name"].text() == tournament.head.plan.name) return true;
    // Its name may have been changed since, but it was created only once.
    const std::optional<JsonReader> trail = json.find("trail");
    const std::vector<JsonReader> steps = trail ? trail->items() : std::vector<JsonReader>();
    return !steps.empty() && !tournament.trail.empty() && steps[0]["time_ms"].count() == tournament.trail[0].time_ms;
  };
  if (!from_json_text(os::read_file(earlier, most_bytes), earlier.string(), is_this_one))
    throw InputError(folder.string() + ": it holds another tournament. Name a new folder");
}

/// As the server's /api/tournament/ID gives it.
std::string exported_json(const Tournament& tournament) {
  Json json{{"type", "tournament"}};
  json.update(to_json_value(tournament));
  json["standings"] = to_json_value(standings(tournament));
  json["tables"] = to_json_value(group_tables(tournament));
  json["winners"] = to_json_value(winners(tournament));
  return json.dump() + "\n";
}

}  // namespace

Tournament with_whole_trail(const ReadTournament& read) {
  Tournament tournament = read(0);
  std::map<int, TrailStep> steps;
  // The first page also has older announcements, so the next starts at the first step that is missing.
  int missing = tournament.trail.empty() ? 0 : tournament.trail.back().number;
  for (std::vector<TrailStep> page = std::move(tournament.trail);; page = read(missing + 1).trail) {
    for (TrailStep& step : page) steps.emplace(step.number, std::move(step));
    if (!steps.contains(missing)) break;
    while (steps.contains(missing)) --missing;
    if (missing <= 0) break;
  }
  tournament.trail.clear();
  for (auto& [number, step] : steps) tournament.trail.push_back(std::move(step));
  return tournament;
}

std::string trail_csv(const Tournament& tournament) {
  std::string csv = "\xEF\xBB\xBFstep,time,by,what,description,set_time,undone\r\n";
  for (const TrailStep& step : tournament.trail) {
    csv += fmt::format("{},{},{},{},{},{},{}\r\n", step.number, wording::utc(step.time_ms),
                       csv_cell(wording::official_words(step.by)),
                       arrangement_names[static_cast<std::size_t>(step.what)], csv_cell(wording::step_words(step)),
                       step.at_ms ? wording::utc(*step.at_ms) : "", step.undone ? "yes" : "no");
  }
  return csv;
}

Exported export_tournament(const ExportSource& source, const std::filesystem::path& folder) {
  const Tournament tournament = with_whole_trail(source.tournament);
  const std::int64_t now_ms = std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
  check_export_folder(tournament, folder);
  os::make_folder(folder);
  os::write_private_file(folder / "standings.csv", standings_csv(tournament));
  os::write_private_file(folder / "fixtures.csv", fixtures_csv(tournament));
  if (tournament.head.plan.team_size() > 0) os::write_private_file(folder / "teams.csv", teams_csv(tournament));
  os::write_private_file(folder / "trail.csv", trail_csv(tournament));
  os::write_private_file(folder / "tournament.json", exported_json(tournament));
  os::write_private_file(folder / "draw.html", printable_draw(tournament, {now_ms}));
  os::write_private_file(folder / "calendar.ics", tournament_calendar(tournament, source.server_key, now_ms));
  Exported exported;
  for (const Fixture& fixture : tournament.fixtures) {
    const std::optional<MatchId> match = fixture.match;
    if (!match) continue;
    if (const std::optional<Replay> replay = source.public_replay(*match)) {
      os::write_private_file(folder / fmt::format("match-{}.json", *match), replay_text(*replay));
      ++exported.replays;
    } else {
      exported.left_out.push_back(*match);
    }
  }
  return exported;
}

std::string left_out_words(const Exported& exported) {
  if (exported.left_out.empty()) return "";
  return wording::sentences(
      wording::say_counted("Match {numbers} was left out.", "Matches {numbers} were left out.",
                           static_cast<int>(exported.left_out.size()),
                           {{"numbers", fmt::format("{}", fmt::join(exported.left_out, ", "))}}),
      wording::say("The words of a flag are private, and only the server's key can take them out of a replay. Export "
                   "from the server, or from a database that has its server.key beside it."));
}

}  // namespace cuelock::analysis
