#include "vrclient/session/calendar_file.hpp"

#include "analysis/sheets/calendar.hpp"
#include "os/durable_file.hpp"
#include "vrclient/session/wall_clock.hpp"

namespace cuelock::vrclient {

std::string save_calendar_file(const std::filesystem::path& folder, const netcode::Address& server,
                               const PublicKey& server_key, const Tournament& tournament,
                               const std::optional<AccountId>& player) {
  const std::filesystem::path file =
      folder / (server.host + "-tournament-" + std::to_string(tournament.head.id) + ".ics");
  os::make_folder(folder);
  os::write_private_file(file, analysis::tournament_calendar(tournament, server_key, unix_now_ms(), player));
  return "The calendar is saved as " + file.string();
}

}  // namespace cuelock::vrclient
