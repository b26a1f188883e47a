#include <fmt/format.h>

#include "analysis/review/exports.hpp"
#include "sim/formats/league_sheets.hpp"
#include "sim/math/hex.hpp"
#include "wording/action_words.hpp"
#include "wording/table_words.hpp"

namespace cuelock::analysis {

std::string shots_csv(const Review& review) {
  const Replay& replay = review.replay();
  std::string csv =
      "\xEF\xBB\xBF"
      "match,action,frame,seat,player,elapsed_s,direction_deg,speed_m_s,side,vertical,elevation_deg,squirt_deg,"
      "struck_ball,called_ball,called_pocket,outcome,points,penalty,ruling,hash\r\n";
  for (std::size_t action = 0; action < review.size(); ++action) {
    const act::Shoot* shoot = review.shoot(action);
    if (shoot == nullptr) continue;
    const Entry& entry = review[action];
    const PerSeat frames = review.rules_before(action).frames;
    const Strike strike = strike_of(shoot->shot);
    const std::optional<Call>& call = shoot->call;
    csv += fmt::format(
        "{},{},{},{},{},{:.3f},{:.6f},{:.6f},{:.6f},{:.6f},{:.6f},{:.6f},{},{},{},{},{},{},{},{}\r\n", replay.header.id,
        entry.seq, frames[0] + frames[1] + 1, entry.action.seat.value_or(0),
        csv_cell(wording::seat_name(entry.action.seat, replay.names)), static_cast<double>(entry.elapsed_ms) / 1000,
        strike.direction_deg, strike.speed, strike.side, strike.vertical, strike.elevation_deg, strike.squirt_deg,
        csv_cell(shoot->ball), csv_cell(call ? call->ball : ""),
        csv_cell(call && call->pocket != no_pocket ? wording::pocket_name(review.table(), call->pocket) : ""),
        csv_cell(wording::ruling_title(entry.outcome.ruling, review.game())), entry.outcome.ruling.points,
        entry.outcome.ruling.penalty, csv_cell(entry.outcome.ruling.reason), hex(entry.outcome.hash));
  }
  return csv;
}

}  // namespace cuelock::analysis
