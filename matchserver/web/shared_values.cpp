#include "matchserver/web/shared_values.hpp"

#include <fmt/format.h>

#include "sim/math/hex.hpp"
#include "wording/game_words.hpp"
#include "wording/match_words.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::matchserver::web {

std::string time_text(std::int64_t unix_ms) {
  return wording::utc(unix_ms).substr(0, 16).replace(10, 1, " ") + " UTC";
}

Values time_values(std::int64_t unix_ms) {
  return {{"utc", wording::utc(unix_ms)}, {"text", time_text(unix_ms)}};
}

std::string rounded(double number) {
  return fmt::format("{:.0f}", number);
}

Values player_values(const PlayerTag& player) {
  return {{"account", hex(player.account)}, {"name", player.name}, {"bot", player.bot}};
}

Values match_rows(std::span<const Summary> matches, const std::optional<AccountId>& player) {
  return table_of(matches, [&](const Summary& match) {
    Values row{{"id", match.id},
               {"game_title", wording::game_title(match.game)},
               {"first", player_values({match.accounts[0], match.names[0], match.bots[0]})},
               {"second", player_values({match.accounts[1], match.names[1], match.bots[1]})},
               {"first_score", match.score[0]},
               {"second_score", match.score[1]},
               {"disputed", match.dispute == Dispute::open},
               {"began", time_values(match.started_ms)}};
    if (match.status == MatchStatus::live) {
      row["live"] = true;
    } else if (!match.winner) {
      row["no_result"] = true;
    } else if (!player) {
      row["winner"] = match.names[*match.winner];
    } else {
      row[match.accounts[*match.winner] == player ? "won" : "lost"] = true;
    }
    return row;
  });
}

Values start_values(const TournamentHead& head) {
  if (head.started_ms > 0) return time_values(head.started_ms);
  return head.plan.starts_ms ? time_values(*head.plan.starts_ms) : nullptr;
}

Values tournament_rows(std::span<const TournamentHead> tournaments) {
  return table_of(tournaments, [](const TournamentHead& head) {
    return Values{{"id", head.id},
                  {"name", head.plan.name},
                  {"game_title", wording::game_title(head.plan.game)},
                  {"format", wording::format_words(head.plan)},
                  {"start", start_values(head)},
                  {"players", head.players},
                  {"status", tournament_status_names[static_cast<std::size_t>(head.status)]}};
  });
}

}  // namespace cuelock::matchserver::web
