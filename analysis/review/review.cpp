#include "analysis/review/review.hpp"

#include <algorithm>

#include "sim/formats/table_file.hpp"
#include "sim/input_error.hpp"
#include "sim/match/closed_rack.hpp"
#include "sim/match/recorded_ruling.hpp"
#include "sim/physics/event_engine.hpp"
#include "sim/table/parameters.hpp"

namespace cuelock::analysis {
namespace {

/// The match's own table. Only if that cannot be built does today's preset fill the gaps, with laws that the match
/// lacked.
Table nearest_table(const Header& header, const Game* game) {
  if (const auto recorded = table_spec(header.table)) {
    if (auto table = Table::build(*recorded)) return *std::move(table);
  }
  Table usual = preset_table(game != nullptr ? game->default_table() : "pool-9ft");
  TableSpec spec = usual.spec();
  // A value that today's model does not take leaves the usual one in its place.
  for (const auto& [key, value] : header.table) std::ignore = set_parameter(spec, key, value);
  auto table = Table::build(spec);
  return table ? *std::move(table) : usual;
}

}  // namespace

ReplayedShot shot_in(const MatchState& state, const act::Shoot* shoot) {
  const BallsInPlay play = balls_in_play(state);
  ReplayedShot shot{.balls = play.balls, .game = &state.game()};
  for (const BallId ball : play.ids) shot.names.push_back(state.game().ball_names()[ball]);
  if (shoot == nullptr) return shot;
  const auto struck = std::ranges::find(shot.names, shoot->ball);
  if (struck == shot.names.end()) return shot;
  shot.struck = static_cast<std::size_t>(struck - shot.names.begin());
  shot.strike = strike_of(shoot->shot);
  shot.timeline = simulate(state.table(), {shot.balls, shot.strike, shot.struck});
  return shot;
}

Review::Review(Replay replay)
    : replay_(std::move(replay)), game_(find_game(replay_.header.game)), table_(nearest_table(replay_.header, game_)) {
  if (game_ != nullptr) {
    if (auto start = start_match(*game_, table_, options_in_force(replay_.header))) start_ = *std::move(start);
    if (start_) start_->now.hides_racks = replay_.header.hidden_rack;
  }
  Snapshot state;
  for (std::size_t action = 0; action <= size(); ++action) {
    if (action % checkpoint_interval == 0) checkpoints_.push_back(state);
    if (action < size()) advance(state, (*this)[action].outcome);
    if (state.balls.size() > max_balls) {
      throw InputError("action " + std::to_string(action) + " leaves more than " + std::to_string(max_balls) +
                       " balls on the table");
    }
  }
}

Snapshot Review::before(std::size_t action) const {
  Snapshot state = checkpoints_[action / checkpoint_interval];
  for (std::size_t next = action - action % checkpoint_interval; next < action; ++next) {
    advance(state, (*this)[next].outcome);
  }
  return state;
}

NamedPlaces Review::shot_start(std::size_t action) const {
  NamedPlaces places = before(action).balls;
  const Action& played = (*this)[action].action;
  if (!played.gaps || game_ == nullptr) return places;
  Situation shown{Places(game_->ball_names().size()), rules_before(action)};
  for (const auto& [name, place] : places) {
    if (const std::optional<BallId> ball = find_ball(*game_, name)) shown.balls[*ball] = place;
  }
  const Situation opened = with_gaps(table_, std::move(shown), played);
  for (auto& [name, place] : places) {
    if (const std::optional<BallId> ball = find_ball(*game_, name)) place = opened.balls[*ball];
  }
  return places;
}

RulesState Review::rules_before(std::size_t action) const {
  if (action == 0) return start_ ? start_->now.rules : RulesState();
  return readable_rules((*this)[action - 1].outcome.rules);
}

std::optional<MatchState> Review::state_of(const Snapshot& position) const {
  if (!start_) return std::nullopt;
  auto state = restore(*start_, position);
  return state ? std::optional(*std::move(state)) : std::nullopt;
}

Ruling Review::ruling(std::size_t action) const {
  const std::optional<MatchState> state = action == 0 ? start_ : state_of(before(action));
  return state ? with_findings(*state, (*this)[action]) : (*this)[action].outcome.ruling;
}

Ruling Review::ruling(std::size_t action, const ReplayedShot& shot) const {
  if (!shot.timeline) return ruling(action);
  const std::optional<MatchState> state = state_of(before(action));
  return state ? with_findings(*state, (*this)[action], *shot.timeline) : (*this)[action].outcome.ruling;
}

ReplayedShot Review::set_up_shot(const NamedPlaces& places, const std::optional<Strike>& strike,
                                 const std::string& struck) const {
  ReplayedShot replayed{.game = game_};
  for (const auto& [name, place] : places) replayed.names.push_back(name);
  // The order breaks ties between contacts, so it must be the match's own.
  const auto rank = [&](const std::string& name) {
    const std::optional<BallId> id = game_ != nullptr ? find_ball(*game_, name) : std::nullopt;
    return name == "cue" ? cue_ball : id.value_or(max_balls);
  };
  std::ranges::stable_sort(replayed.names, {}, rank);
  for (const std::string& name : replayed.names) {
    replayed.balls.push_back(resting_ball(table_, metres(places.at(name).value_or(Place{})), role_of(rank(name))));
  }
  if (!strike) return replayed;

  if (!places.contains(struck)) {
    replayed.fault = "there is no cue ball";
    return replayed;
  }
  replayed.struck = static_cast<std::size_t>(std::ranges::find(replayed.names, struck) - replayed.names.begin());
  const ShotStart start{replayed.balls, strike, replayed.struck};
  replayed.fault = start_fault(table_, start, replayed.names).value_or("");
  if (replayed.fault.empty()) replayed.strike = strike;
  return replayed;
}

ReplayedShot Review::replay_shot(const NamedPlaces& places, const std::optional<Strike>& strike,
                                 const std::string& struck) const {
  ReplayedShot replayed = set_up_shot(places, strike, struck);
  if (replayed.strike) replayed.timeline = simulate(table_, {replayed.balls, replayed.strike, replayed.struck});
  return replayed;
}

ReplayedShot Review::replay_shot(std::size_t action) const {
  const act::Shoot* shot = shoot(action);
  return shot != nullptr ? replay_shot(shot_start(action), strike_of(shot->shot), shot->ball)
                         : replay_shot(before(action + 1).balls, {});
}

}  // namespace cuelock::analysis
