#include "netcode/client/tournament_export.hpp"

#include "os/durable_file.hpp"
#include "sim/formats/league_sheets.hpp"
#include "sim/formats/record_json.hpp"

namespace cuelock::netcode {

int export_tournament(Visit& visit, TournamentId id, const std::filesystem::path& folder) {
  const Tournament tournament = visit.tournament(id);
  if (const std::filesystem::path earlier = folder / "tournament.json"; std::filesystem::exists(earlier)) {
    const auto is_this_one = [&](const JsonReader& json) {
      return json["id"].count() == id && json["plan"]["name"].text() == tournament.head.plan.name;
    };
    if (!from_json_text(os::read_file(earlier, max_server_message_bytes), earlier.string(), is_this_one)) {
      throw InputError(folder.string() + ": it holds another tournament. Name a new folder");
    }
  }
  os::make_folder(folder);
  os::write_private_file(folder / "standings.csv", standings_csv(tournament));
  os::write_private_file(folder / "fixtures.csv", fixtures_csv(tournament));
  os::write_private_file(folder / "tournament.json", announcement_text(msg::TournamentPage{tournament}) + "\n");
  int replays = 0;
  for (const Fixture& fixture : tournament.fixtures) {
    const std::optional<MatchId> match = fixture.match;
    if (!match) continue;
    const Replay replay = visit.fetch(*match, true);
    os::write_private_file(folder / ("match-" + std::to_string(*match) + ".json"), replay_text(replay));
    ++replays;
  }
  return replays;
}

}  // namespace cuelock::netcode
