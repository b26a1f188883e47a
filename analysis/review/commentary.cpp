#include "analysis/review/commentary.hpp"

#include <fmt/chrono.h>

#include "sim/math/elementary.hpp"
#include "sim/rules/finding_words.hpp"

namespace cuelock::analysis {
namespace {

std::string spin_words(const Strike& strike) {
  constexpr double noticeable = 0.12;
  std::string words;
  if (std::abs(strike.vertical) > noticeable) words = strike.vertical > 0 ? " with follow" : " with draw";
  if (std::abs(strike.side) > noticeable) {
    words += fmt::format(" {} {} side", words.empty() ? "with" : "and", strike.side > 0 ? "right" : "left");
  }
  return words;
}

std::string tell_shot(const act::Shoot& shoot, Stage stage, const Table& table) {
  const Strike strike = strike_of(shoot.shot);
  std::string deed = shoot.ball == act::Shoot().ball ? "shoots" : "strikes " + ball_phrase(shoot.ball);
  if (stage == Stage::opening) deed = "breaks";
  if (stage == Stage::lag) deed = "lags";
  if (stage == Stage::push_out) deed = "pushes out";
  if (shoot.safety) deed = "plays safe";
  if (const std::optional<Call>& call = shoot.call) {
    deed = fmt::format("{} {},", call->pocket == no_pocket ? "nominates" : "calls", call_words(*call, table));
  }
  return fmt::format("{} at {:.1f} m/s{}", deed, strike.speed, spin_words(strike));
}

std::string tell_rack(const RulesState& before, const std::string& who, const Game* game) {
  if (before.stage == Stage::lag) return "The lag: " + who + " goes first.";
  if (before.frame_shots > 0) return "The balls are set up again, with " + who + " to play.";
  return fmt::format("{} {}: {} to break.", capital(std::string(frame_word(game))),
                     before.frames[0] + before.frames[1] + 1, who);
}

}  // namespace

int clock_hour(Vec2 direction) {
  // The nudge settles a direction that lies between two hours, as each pocket of a twelve-sided bed does.
  const int hour = static_cast<int>((375.001 - angle_deg(direction)) / 30) % 12;
  return hour == 0 ? 12 : hour;
}

std::string pocket_name(const Table& table, int index) {
  if (index >= 0 && index < std::ssize(table.holes())) return fmt::format("{} hole", table.holes()[index].points);
  if (index < 0 || index >= std::ssize(table.pockets())) return fmt::format("pocket {}", index);
  const Pocket& pocket = table.pockets()[index];
  const BedShape shape = table.spec().bed.shape;
  if (shape == BedShape::l_shape) {
    constexpr std::array names{"right head corner", "right side pocket",        "outer corner",
                               "foot side pocket",  "short arm's outer corner", "short arm's inner corner",
                               "left head corner"};
    return names.at(index);
  }
  if (shape != BedShape::rectangle) return fmt::format("{} o'clock pocket", clock_hour(pocket.axis));
  const char* end = pocket.mouth_centre.x > 0 ? "foot corner" : "head corner";
  return fmt::format("{} {}", pocket.mouth_centre.y > 0 ? "left" : "right", pocket.corner ? end : "side pocket");
}

std::string seat_name(std::optional<Seat> seat, const std::array<std::string, 2>& names) {
  if (!seat) return "The server";
  return *seat == 0 || *seat == 1 ? names[*seat] : fmt::format("Seat {}", *seat);
}

std::string_view frame_word(const Game* game) {
  return frame_noun(game, 1, english());
}

std::string call_words(const Call& call, const Table& table) {
  const std::string ball = ball_phrase(call.ball);
  return call.pocket == no_pocket ? ball : ball + " in the " + pocket_name(table, call.pocket);
}

std::string tell_deed(const Entry& entry, const RulesState& before, const Table& table,
                      const std::array<std::string, 2>& names, const Game* game) {
  const Action& action = entry.action;
  const std::string who = seat_name(action.seat, names);
  if (action.is<act::Rack>()) return tell_rack(before, who, game);
  if (action.is<act::PlaceBall>()) return who + " places the cue ball.";
  if (const auto* shoot = std::get_if<act::Shoot>(&action.body)) {
    return fmt::format("{} {}.", who, tell_shot(*shoot, before.stage, table));
  }
  if (action.is<act::Overrule>()) return entry.outcome.ruling.reason;
  if (action.is<act::Result>()) return who + " wins the match.";
  const std::string& reason = entry.outcome.ruling.reason;
  constexpr std::string_view player = "The player ";
  return action.seat && reason.starts_with(player) ? who + " " + reason.substr(player.size()) : who + ": " + reason;
}

std::string Commentary::tell(const Entry& entry, const MatchState& after) {
  const Ruling& ruling = entry.outcome.ruling;
  std::string line = tell_deed(entry, before_, after.table(), names_, &after.game());
  if (entry.action.is<act::Shoot>()) line += " " + ruling.reason;
  before_ = after.now.rules;
  if (ruling.frame != FrameResult::open) {
    line += fmt::format("\n     Score: {} {}, {} {}.", names_[0], before_.frames[0], names_[1], before_.frames[1]);
  }
  return fmt::format("{:>3}  {}", entry.seq, line);
}

std::string utc(std::int64_t time_ms) {
  return fmt::format("{:%FT%TZ}", fmt::gmtime(time_ms / 1000));
}

std::string tell(const Note& note, const std::array<std::string, 2>& names) {
  const auto who = [&](Seat seat) { return fmt::format("{} in seat {}", names[seat], seat); };
  if (const auto* desync = std::get_if<Desync>(&note.body)) {
    return fmt::format("desync at action {}, from {}: {}", note.seq, who(desync->seat), describe(*desync));
  }
  if (const auto* flag = std::get_if<Flag>(&note.body)) {
    return fmt::format("flag on action {}, from {}: {}", note.seq, who(flag->seat), flag->reason);
  }
  const auto* ruling = std::get_if<RefereeRuling>(&note.body);
  if (ruling == nullptr) return fmt::format("outage after action {}, until {}", note.seq, utc(note.time_ms));
  std::string decision(name(ruling->decision));
  if (ruling->shot) decision += fmt::format(" to before action {}", *ruling->shot);
  if (ruling->winner) decision += " to " + who(*ruling->winner);
  return fmt::format("ruling at {} by referee {}: {}: {}", utc(note.time_ms), hex(ruling->referee).substr(0, 16),
                     decision, ruling->reason);
}

}  // namespace cuelock::analysis
