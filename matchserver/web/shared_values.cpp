#include "matchserver/web/shared_values.hpp"

#include <fmt/format.h>

#include "matchserver/tournaments/sign_up_code.hpp"
#include "sim/math/hex.hpp"
#include "wording/game_words.hpp"
#include "wording/match_words.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::matchserver::web {

Values time_values(std::int64_t unix_ms) {
  return {{"utc", wording::utc(unix_ms)}, {"text", wording::utc_words(unix_ms)}};
}

std::string rounded(double number) {
  return fmt::format("{:.0f}", number);
}

std::string server_address(const PageRequest& request) {
  const bool names_port = request.host.find(':') != std::string::npos && !request.host.ends_with(']');
  return names_port ? request.host : request.host + ":443";
}

std::string for_a_shell(const std::string& address) {
  return address.find('[') == std::string::npos ? address : "'" + address + "'";
}

Values player_values(const PlayerTag& player) {
  return {{"account", hex(player.account)}, {"name", player.name}, {"bot", player.bot}};
}

Values match_rows(std::span<const Summary> matches, const std::optional<AccountId>& player) {
  return table_of(matches, [&](const Summary& match) {
    Values row{{"id", match.id},
               {"game_title", wording::game_title(match.game)},
               {"live", match.status == MatchStatus::live && !match.paused},
               {"paused", match.paused},
               {"disputed", match.dispute == Dispute::open},
               {"began", time_values(match.started_ms)}};
    for (const Seat seat : {0, 1}) {
      Values side = player_values({match.accounts[seat], match.names[seat], match.bots[seat]});
      side["winner"] = match.winner == seat;
      // The score that play left would seem to contradict a winner whom it did not decide.
      side["score"] =
          match.winner && match.ending ? Values(match.winner == seat ? "W" : "L") : Values(match.score[seat]);
      row["sides"].push_back(std::move(side));
    }
    if (match.ending) {
      constexpr std::array endings{"Conceded", "Out of time", "Awarded by a referee", "Voided by a referee"};
      static_assert(endings.size() == early_ending_names.size(), "every ending needs its words");
      row["ending"] = endings[static_cast<std::size_t>(*match.ending)];
    } else if (match.status == MatchStatus::aborted) {
      row["ending"] = "No result";
    }
    row["won"] = match.winner && match.accounts[*match.winner] == player;
    row["lost"] = match.winner && match.accounts[opponent(*match.winner)] == player;
    return row;
  });
}

Values start_values(const TournamentHead& head) {
  if (head.started_ms > 0) return time_values(head.started_ms);
  return head.plan.starts_ms ? time_values(*head.plan.starts_ms) : nullptr;
}

Values tournament_rows(std::span<const TournamentHead> tournaments) {
  return table_of(tournaments, [](const TournamentHead& head) {
    return Values{
        {"id", head.id},
        {"name", head.plan.name},
        {"game_title", wording::game_title(head.plan.game)},
        {"format", wording::format_words(head.plan)},
        {"start", start_values(head)},
        {"players", head.players},
        {"running", head.status == TournamentStatus::running},
        {"public_code",
         head.status == TournamentStatus::open && head.plan.sign_up ? Values(public_sign_up_code(head)) : Values()},
        {"status", tournament_status_names[static_cast<std::size_t>(head.status)]}};
  });
}

}  // namespace cuelock::matchserver::web
