#include "viewer/match_outline.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "analysis/review/evidence.hpp"
#include "sim/match/dispute_state.hpp"
#include "sim/match/match_score.hpp"
#include "wording/game_words.hpp"
#include "wording/language.hpp"
#include "wording/note_words.hpp"

namespace cuelock::viewer {
namespace {

using wording::say;

bool restores(const Action& action) {
  const auto* overrule = std::get_if<act::Overrule>(&action.body);
  return overrule != nullptr && overrule->decision == Decision::restore;
}

FrameSpan frame_from(const analysis::Review& review, std::size_t first, const RulesState& rules) {
  if (rules.stage == Stage::lag) return {first, first, say("The lag"), say("Lag")};
  const TextSlot frame("frame", wording::frame_word(review.game()));
  const TextSlot number("number", frame_number(rules));
  if (review.replay().header.options.sets == 1)
    return {first, first, say("{Frame} {number}", {frame, number}), say("{number}", {number})};
  const TextSlot set("set", rules.sets[0] + rules.sets[1] + 1);
  return {first, first, say("Set {set}, {frame} {number}", {set, frame, number}), say("{set}.{number}", {set, number})};
}

std::optional<Seat> frame_winner(const RulesState& before, const RulesState& after) {
  for (const Seat seat : {0, 1}) {
    if (std::tie(after.sets[seat], after.frames[seat]) > std::tie(before.sets[seat], before.frames[seat]) &&
        after.sets[opponent(seat)] == before.sets[opponent(seat)])
      return seat;
  }
  return std::nullopt;
}

}  // namespace

MatchOutline::MatchOutline(const analysis::Review& review) {
  for (std::size_t action = 0; action < review.size(); ++action) {
    if (review.shoot(action) != nullptr) shots_.push_back(action);
  }
  mark_cancelled(review);
  add_frames(review);
  add_notes(review);
}

/// What stands is what the last action follows from. A restoring follows from the action before the one that it names,
/// which may itself be a ruling: so one that is reversed gives back the shots that it had cancelled.
void MatchOutline::mark_cancelled(const analysis::Review& review) {
  std::map<std::int64_t, std::int64_t> goes_back_to;
  for (const Note& note : review.replay().notes) {
    const auto* ruling = std::get_if<RefereeRuling>(&note.body);
    if (ruling != nullptr && ruling->shot) goes_back_to.emplace(note.seq, *ruling->shot);
  }
  cancelled_.assign(review.size(), true);
  for (auto action = std::ssize(review.replay().actions) - 1; action >= 0; --action) {
    cancelled_[action] = false;
    const auto back = goes_back_to.find(action);
    if (back == goes_back_to.end() || !restores(review[action].action)) continue;
    action = static_cast<std::ptrdiff_t>(
        first_undone(review.replay().actions, std::clamp<std::int64_t>(back->second, 0, action)));
  }
}

void MatchOutline::add_frames(const analysis::Review& review) {
  for (std::size_t action = 0; action < review.size(); ++action) {
    const Entry& entry = review[action];
    if (frames_.empty() || entry.action.is<act::Rack>() || restores(entry.action)) {
      FrameSpan next = frame_from(review, action, review.rules_before(restores(entry.action) ? action + 1 : action));
      if (frames_.empty() || next.title != frames_.back().title) frames_.push_back(std::move(next));
    }
    frames_.back().end = action + 1;
    if (entry.outcome.ruling.frame != FrameResult::open && !cancelled_[action])
      frames_.back().winner = frame_winner(review.rules_before(action), review.rules_before(action + 1));
  }
}

void MatchOutline::add_notes(const analysis::Review& review) {
  const auto action_at = [&](std::int64_t seq) {
    return static_cast<std::size_t>(std::clamp<std::int64_t>(seq, 0, std::ssize(cancelled_) - 1));
  };
  const auto name_of = [&](std::int64_t seq) {
    const std::size_t action = action_at(seq);
    if (const auto number = shot_number(action)) return say("shot {number}", {{"number", std::to_string(*number)}});
    if (review[action].action.is<act::Overrule>()) return say("an earlier ruling");
    if (review[action].action.is<act::Rack>()) return say("the racking of the balls");
    if (review[action].action.is<act::Result>()) return say("the result");
    const auto earlier = std::ranges::lower_bound(shots_, action) - shots_.begin();
    return earlier == 0 ? say("the start of play") : say("what followed shot {number}", {{"number", earlier}});
  };
  DisputeState disputes;
  for (const Note& note : review.replay().notes) {
    const auto* ruling = std::get_if<RefereeRuling>(&note.body);
    const bool settles = ruling != nullptr && settles_flags(ruling->decision);
    const std::span<const Note> answered = settles ? disputes.open : std::span<const Note>();
    auto [words, reason] = wording::spectators_note_words(analysis::context_of(review), note, answered, name_of);
    const bool flag = std::holds_alternative<Flag>(note.body);
    ToldNote told{action_at(note.seq), note.time_ms, std::move(words), std::move(reason), flag, flag};
    if (ruling != nullptr) told.decision = ruling->decision;
    for (const Note& one : answered) told.about.push_back(action_at(one.seq));
    if (!told.about.empty() && told.decision == Decision::uphold) told.action = told.about.front();
    told.about.push_back(told.action);
    if (settles) {
      for (ToldNote& earlier : notes_) earlier.open = false;
    }
    notes_.push_back(std::move(told));
    disputes.add(note);
  }
}

std::size_t MatchOutline::frame_of(std::size_t action) const {
  return std::ranges::upper_bound(frames_, action, {}, &FrameSpan::first) - frames_.begin() - 1;
}

std::optional<std::size_t> MatchOutline::shot_number(std::size_t action) const {
  const auto found = std::ranges::lower_bound(shots_, action);
  if (found == shots_.end() || *found != action) return std::nullopt;
  return found - shots_.begin() + 1;
}

std::size_t MatchOutline::action_of_shot(std::int64_t number) const {
  return shots_.empty() ? 0
                        : shots_[static_cast<std::size_t>(std::clamp<std::int64_t>(number, 1, std::ssize(shots_)) - 1)];
}

std::string MatchOutline::link(std::size_t action) const {
  const std::optional<std::size_t> shot = shot_number(action);
  return shot ? "?shot=" + std::to_string(*shot) : "?action=" + std::to_string(action);
}

}  // namespace cuelock::viewer
