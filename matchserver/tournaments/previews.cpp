#include "matchserver/tournaments/previews.hpp"

#include <algorithm>

#include "matchserver/refusals.hpp"
#include "record/keys.hpp"
#include "sim/league/draw.hpp"
#include "sim/league/results.hpp"
#include "wording/change_words.hpp"

namespace cuelock::matchserver {
namespace {

/// Stands for the matches that a change voids, stops and restores.
int mark_of(const MatchChanges& changes) {
  std::string listed;
  for (const std::vector<MatchId>* list : {&changes.voided, &changes.stopped, &changes.restored}) {
    for (const MatchId match : *list) listed += std::to_string(match) + ",";
    listed += ";";
  }
  const Digest digest = record::digest_of(listed);
  return digest[0] + 256 * (digest[1] + 256 * digest[2]);
}

/// A preview of the draw alone, and the results that it would take from the ratings or give back.
struct DrawEffects {
  DrawEffects(const Tournament& before, const Tournament& after, bool by_lot, std::optional<MatchId> ruled) {
    const MatchChanges changes = match_changes(before, after);
    preview = {wording::draw_changes(before, after, !by_lot, ruled), changes.voided, changes.restored, changes.stopped,
               mark_of(changes)};
    for (std::vector<MatchId>* list : {&preview.voided, &preview.restored, &preview.stopped})
      std::erase(*list, ruled.value_or(0));
    note(before, preview.voided, false);
    note(after, preview.restored, true);
  }

  void note(const Tournament& tournament, const std::vector<MatchId>& matches, bool count) {
    for (const Fixture& fixture : tournament.fixtures) {
      const MatchId match = fixture.match.value_or(0);
      if (!std::ranges::binary_search(matches, match)) continue;
      corrections[match] = count ? fixture.winner : std::nullopt;
      for (const std::optional<int> side : fixture.entrants) {
        const Entrant& entrant = tournament.entrants[side.value_or(0)];
        players.insert({entrant.player.account, entrant.replaces.value_or(entrant.player).account});
      }
    }
  }

  msg::Preview preview;
  Ratings::Corrections corrections;
  std::set<AccountId> players;
};

}  // namespace

void Previews::add_ratings(msg::Preview& preview, const std::string& game, const std::set<AccountId>& players,
                           const Ratings::Corrections& corrections, Now now) {
  for (const AccountId& player : players) {
    if (const std::optional<Rating> after = ratings_.rating_after(player, game, corrections, now.unix_ms)) {
      preview.changes.push_back(wording::rating_change_words(
          accounts_[player].name, ratings_.rating(player, game, now.unix_ms).rating, after->rating));
    }
  }
}

msg::Preview Previews::of_change(const Tournament& before, const Tournament& after, bool by_lot, Now now) {
  DrawEffects effects(before, after, by_lot, std::nullopt);
  add_ratings(effects.preview, before.head.plan.game, effects.players, effects.corrections, now);
  return effects.preview;
}

Result<Previews::Draws, Refusal> Previews::draws_for(const MatchUpdate& update, Now now) {
  const Tournament* tournament = tournaments_.load_with_match(update.match, now);
  if (tournament == nullptr) return Draws();
  if (tournaments_.is_unsettled(update.match))
    return Refusal{RefusalCode::busy,
                   "The server is about to void or restore that match itself. Ask again in a moment."};
  const bool amendable = Tournaments::is_amendable(*tournament, now);
  const bool drawn = std::ranges::count(tournament->fixtures, update.match, &Fixture::match) > 0;
  // Otherwise its fixture would be rated twice.
  if (update.winner && !drawn && !(amendable && may_count(*tournament, update.match))) {
    return illegal_ruling("That match has lost its place in the draw of " + tournament->head.plan.name +
                          ". It comes back by itself if the ruling or the step that displaced it is reversed.");
  }
  if (!amendable) return Draws{.closed = true};
  return Draws{*tournament, tournaments_.with_update(*tournament, update, now)};
}

Result<msg::Preview, Refusal> Previews::of_ruling(const Room& room, const RefereeRuling& ruling, Now now) {
  const auto after = room.standing_after(ruling, now);
  if (!after) return after.error();
  const auto draws = draws_for(*after, now);
  if (!draws) return draws.error();

  const Header& header = room.header();
  const MatchUpdate before = room.standing();
  const std::array players{header.players[0].account, header.players[1].account};
  const bool ends = room.live() && after->status != MatchStatus::live;
  const std::vector<std::string> own =
      wording::ruling_changes({.ruling = ruling,
                               .names = {accounts_[players[0]].name, accounts_[players[1]].name},
                               .live = room.live(),
                               .ends = ends,
                               .rated = record::is_rated(header),
                               .flagged = before.disputed,
                               .draw_closed = draws->closed,
                               .winners = {before.winner, after->winner},
                               .scores = {before.score, after->score},
                               .actions = room.length()});
  DrawEffects effects(draws->before, draws->after, false, header.id);
  msg::Preview& preview = effects.preview;
  preview.changes.insert(preview.changes.begin(), own.begin(), own.end());
  if (ends) preview.stopped.insert(preview.stopped.begin(), header.id);
  if (!room.live()) {
    effects.corrections[header.id] = after->winner;
    effects.players.insert(players.begin(), players.end());
  }
  add_ratings(preview, header.game, effects.players, effects.corrections, now);
  return preview;
}

std::optional<Refusal> Previews::stale_fault(std::optional<int> seen, const Tournament& before,
                                             const Tournament& after) {
  if (!seen || *seen == mark_of(match_changes(before, after))) return std::nullopt;
  return Refusal{RefusalCode::stale_ruling,
                 "The tournament has moved on since the preview, and this would now affect other matches. Look again."};
}

std::optional<Refusal> Previews::ruling_fault(const Room& room, const msg::Rule& request, Now now) {
  const auto after = room.standing_after(request.ruling, now);
  // The room itself says why it refuses a ruling.
  if (!after) return std::nullopt;
  const auto draws = draws_for(*after, now);
  return draws ? stale_fault(request.seen, draws->before, draws->after) : draws.error();
}

}  // namespace cuelock::matchserver
