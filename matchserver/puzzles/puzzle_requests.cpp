#include "matchserver/puzzles/puzzle_requests.hpp"

#include <algorithm>

#include "analysis/puzzles/deal.hpp"
#include "database/queries.hpp"
#include "database/ratings.hpp"
#include "matchserver/puzzles/puzzle_day.hpp"
#include "matchserver/puzzles/puzzle_lookups.hpp"

namespace cuelock::matchserver {
namespace {

using PuzzleReplies = std::vector<netcode::ServerMessage>;

constexpr std::size_t most_ratings_sent = 200;

Refusal puzzle_refusal(std::string reason) {
  return {RefusalCode::unavailable, std::move(reason)};
}

Refusal no_such_puzzle(record::PuzzleId id) {
  return puzzle_refusal("There is no puzzle " + std::to_string(id) + ".");
}

Refusal visits_cannot_solve() {
  return {RefusalCode::not_logged_in, "A visit cannot play. Log in with a name."};
}

netcode::Announcement announced(netcode::PuzzleNews news) {
  return news;
}

/// Without the digests of a match's shot, which mean nothing here and would only be stored.
Action bare_shot(const Action& action) {
  Action bare{action.seat, action.body};
  if (auto* shoot = std::get_if<act::Shoot>(&bare.body)) shoot->trace = shoot->salt = std::nullopt;
  return bare;
}

}  // namespace

PuzzleRequests::Answer PuzzleRequests::answer(Session& session, const netcode::PuzzleRequest& request, Now now) {
  try {
    return std::visit([&](const auto& held) { return on(session, held, now); }, request);
  } catch (const InputError&) {
    return Refusal{RefusalCode::closed_record, "The server cannot read that puzzle from its database."};
  }
}

PuzzleRequests::Answer PuzzleRequests::on(Session& session, const msg::AskPuzzles& ask, Now now) {
  archive_.answer(session, [ask, now, player = session.account](database::Database& database) {
    return PuzzleReplies{announced(puzzle_list(database, player, ask.before, now.unix_ms))};
  });
  return std::nullopt;
}

PuzzleRequests::Answer PuzzleRequests::on(Session& session, const msg::AskPuzzle& ask, Now now) {
  archive_.answer(session, [ask, now, player = session.account](database::Database& database) {
    const std::optional<msg::PuzzlePage> page = puzzle_page(database, player, ask.puzzle, now.unix_ms);
    return page ? PuzzleReplies{announced(*page)} : PuzzleReplies{msg::Refused{no_such_puzzle(ask.puzzle)}};
  });
  return std::nullopt;
}

PuzzleRequests::Answer PuzzleRequests::on(Session& session, const msg::AskRatings& ask, Now /*now*/) {
  const std::optional<AccountId> player = session.account;
  if (!player) return visits_cannot_solve();
  archive_.answer(session, [game = ask.game, player = *player](database::Database& database) {
    const std::vector<record::RatingChange> history = database::rating_history(database, player, game);
    msg::RatingsOverTime ratings{game};
    const std::size_t count = std::min(history.size(), most_ratings_sent);
    if (count > 0) {
      const record::RatingChange& first = history.front();
      const std::optional<Summary> match = database::read_summary(database, first.match);
      ratings.points.push_back({match ? match->started_ms : first.time_ms, first.before.rating});
    }
    for (std::size_t point = 1; point <= count; ++point) {
      const record::RatingChange& change = history[point * history.size() / count - 1];
      ratings.points.push_back({change.time_ms, change.after.rating});
    }
    return PuzzleReplies{announced(ratings)};
  });
  return std::nullopt;
}

PuzzleRequests::Answer PuzzleRequests::on(Session& session, const msg::StartTry& start, Now now) {
  session.rate.charge(RequestCost::heavy);
  const std::optional<AccountId> player = session.account;
  if (!player) return visits_cannot_solve();
  if (accounts_[*player].bot) return puzzle_refusal("The day's puzzle is for people. A bot may play the others.");
  const auto puzzle = playable(start.puzzle, now);
  if (!puzzle) return puzzle.error();
  const database::StoredPuzzle& stored = puzzle->stored;
  std::vector<database::StoredTry> tries = tries_of(start.puzzle, *player);

  const bool repeated = !tries.empty() && start.number == tries.back().number && awaits_shot(tries.back(), now.unix_ms);
  if (!repeated) {
    if (stored.day != day_at(now.unix_ms)) return puzzle_refusal("That is not today's puzzle.");
    if (puzzle_tries_left(stored, tries, now.unix_ms) == 0) return puzzle_refusal("You have no try left today.");
    if (start.number != std::ssize(tries) + 1)
      return Refusal{RefusalCode::wrong_seq, "Your next try is number " + std::to_string(tries.size() + 1) + "."};
    const auto deal =
        analysis::deal_puzzle(puzzle->state, stored.puzzle.goal, stored.solution.shot, random_seed(random_));
    if (!deal) return puzzle_refusal("The puzzle could not be set up, and no try was spent. Ask again.");
    tries.push_back({start.puzzle, *player, start.number, now.unix_ms, snapshot(deal->state)});
    keep(tries);
  }
  const database::StoredTry& tried = tries.back();
  const std::int64_t left_ms =
      std::clamp<std::int64_t>(tried.started_ms + puzzle_try_ms - now.unix_ms, 0, puzzle_try_ms);
  outbox_.send(session.connection,
               announced(msg::PuzzleTry{start.puzzle, tried.number, tried.position.value_or(Snapshot{}), left_ms}));
  return std::nullopt;
}

PuzzleRequests::Answer PuzzleRequests::on(Session& session, const msg::PuzzleShot& shot, Now now) {
  session.rate.charge(RequestCost::heavy);
  const std::optional<AccountId> player = session.account;
  if (!player) return visits_cannot_solve();
  const auto puzzle = playable(shot.puzzle, now);
  if (!puzzle) return puzzle.error();
  const Action action = bare_shot(shot.action);
  if (shot.number == 0) return practise(session, *player, *puzzle, action, now);
  std::vector<database::StoredTry> tries = tries_of(shot.puzzle, *player);
  if (shot.number < 0 || shot.number > std::ssize(tries))
    return Refusal{RefusalCode::wrong_seq, "That try has not been started."};

  database::StoredTry& tried = tries[shot.number - 1];
  if (&tried == &tries.back() && awaits_shot(tried, now.unix_ms)) {
    const record::PuzzleGoal& goal = puzzle->stored.puzzle.goal;
    const auto state = restore(puzzle->state, tried.position.value_or(Snapshot{}));
    if (!state) return puzzle_refusal("That try cannot go on: " + state.error() + ".");
    const auto played = analysis::play_for_goal(*state, goal, action);
    if (!played) return played.error();
    tried.shot = action;
    tried.shot_ms = now.unix_ms;
    tried.solved = played->solves();
    // Every player's shot meets the same errors.
    if (tried.solved)
      tried.margin = analysis::goal_chance(*state, goal, action, static_cast<std::uint64_t>(shot.puzzle));
    keep(tries);
  }
  outbox_.send(session.connection,
               announced(msg::PuzzleVerdict{shot.puzzle, shot.number, tried.solved, !tried.shot, tried.margin}));
  return std::nullopt;
}

PuzzleRequests::Answer PuzzleRequests::practise(const Session& session, const AccountId& player, const Playable& puzzle,
                                                const Action& shot, Now now) {
  const record::PuzzleId id = puzzle.stored.id;
  if (!shows_solution(puzzle.stored, tries_of(id, player), now.unix_ms))
    return puzzle_refusal("The day's puzzle can be practised once your tries are over.");
  const auto played = analysis::play_for_goal(puzzle.state, puzzle.stored.puzzle.goal, shot);
  if (!played) return played.error();
  if (played->solves()) {
    outbox_.write(database::puzzle_change(
        {.tried = database::StoredTry{id, player, 0, now.unix_ms, std::nullopt, shot, now.unix_ms, true}}));
  }
  outbox_.send(session.connection, announced(msg::PuzzleVerdict{id, 0, played->solves()}));
  return std::nullopt;
}

Result<PuzzleRequests::Playable, Refusal> PuzzleRequests::playable(record::PuzzleId id, Now now) {
  std::optional<database::StoredPuzzle> stored = published_puzzle(database_, id, now.unix_ms);
  if (!stored) return no_such_puzzle(id);
  auto state = analysis::puzzle_state(stored->puzzle);
  if (!state) return puzzle_refusal("That puzzle can no longer be played: " + state.error() + ".");
  return Playable{*std::move(stored), *std::move(state)};
}

std::vector<database::StoredTry> PuzzleRequests::tries_of(record::PuzzleId puzzle, const AccountId& player) {
  const auto held = unwritten_.find({puzzle, player});
  return held != unwritten_.end() ? held->second.tries : database::read_tries(database_, puzzle, player);
}

/// Only the last of them can have changed.
void PuzzleRequests::keep(const std::vector<database::StoredTry>& tries) {
  const std::pair key(tries.back().puzzle, tries.back().account);
  unwritten_[key].tries = tries;
  ++unwritten_[key].writes;
  outbox_.write(database::puzzle_change({.tried = tries.back()}));
  outbox_.then([this, key](netcode::Wire& /*wire*/) {
    if (--unwritten_[key].writes == 0) unwritten_.erase(key);
  });
}

}  // namespace cuelock::matchserver
