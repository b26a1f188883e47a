#include "cli/statistics.hpp"

#include <iostream>
#include <limits>
#include <set>

#include <fmt/core.h>

#include "analysis/statistics/match_tally.hpp"
#include "analysis/statistics/statistics_views.hpp"
#include "cli/arguments.hpp"
#include "cli/match_files.hpp"
#include "database/queries.hpp"
#include "os/unicode.hpp"
#include "sim/formats/json_fields.hpp"
#include "wording/game_words.hpp"

namespace cuelock::cli {
namespace {

void print_statistic_lines(const std::string& heading, const std::vector<analysis::StatisticLine>& lines) {
  if (!lines.empty()) std::cout << heading << '\n';
  for (const auto& [label, value, detail] : lines) {
    std::cout << (detail.empty() ? fmt::format("  {:<20}{}\n", label, value)
                                 : fmt::format("  {:<20}{:<24}{}\n", label, value, detail));
  }
}

}  // namespace

int run_statistics(const StatisticsOptions& options) {
  const Game* only_game = options.game ? &game_named(*options.game) : nullptr;
  std::set<AccountId> accounts;
  if (AccountId given{}; read_hex(options.player, given)) accounts.insert(given);
  const auto own_matches = [&](database::Database& stored) {
    const auto account = database::identify_account(stored, options.player);
    if (!account) throw InputError(stored.name() + ": " + account.error());
    accounts.insert(*account);
    return database::matches_of(stored, *account, false, 0, std::numeric_limits<std::int64_t>::max());
  };

  analysis::PlayerStatistics statistics;
  std::set<Digest> counted;
  each_match_in(options.files, own_matches, [&](const Replay& replay, const std::string& /*source*/) {
    if (only_game != nullptr && replay.header.game != only_game->name()) return;
    for (const Seat seat : {0, 1}) {
      if (!accounts.contains(replay.header.players[seat].account) &&
          os::name_key(replay.names[seat]) != os::name_key(options.player))
        continue;
      const auto totals = analysis::match_statistics(replay, seat);
      if (totals && counted.insert(replay.seal.actions_digest).second) statistics[replay.header.game] += *totals;
    }
  });
  if (statistics.empty()) throw InputError(in_quotes(options.player) + " has no finished match there");
  if (options.json) {
    std::cout << to_json_value(statistics).dump() << '\n';
    return 0;
  }
  for (const auto& [game, totals] : statistics) {
    const std::string title = wording::game_title(game);
    print_statistic_lines(title, analysis::statistic_lines(find_game(game), totals));
    print_statistic_lines(title + ", potting by distance", potting_lines(totals, analysis::PotMeasure::distance));
    print_statistic_lines(title + ", potting by angle", potting_lines(totals, analysis::PotMeasure::angle));
  }
  return 0;
}

}  // namespace cuelock::cli
