#include "matchserver/tournaments/tournament_requests.hpp"

#include <algorithm>
#include <utility>

#include "matchserver/refusals.hpp"
#include "matchserver/tournaments/match_setup.hpp"
#include "matchserver/tournaments/sign_up_code.hpp"
#include "os/unicode.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/league/draw.hpp"
#include "sim/league/operation.hpp"
#include "sim/league/standings.hpp"
#include "sim/math/hex.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::matchserver {
namespace {

using Outcome = std::variant<TournamentId, netcode::Announcement>;

Refusal no_role() {
  return {RefusalCode::not_organiser, "The operator has not made this key an organiser."};
}

Refusal unknown_tournament(TournamentId id) {
  return {RefusalCode::unknown_tournament, "There is no tournament " + std::to_string(id) + ", or it is over."};
}

TrailStep step_for(const PublicKey& key, const msg::Arrange& request) {
  return {.what = request.what, .by = Official{key}, .text = request.text};
}

bool is_for_oneself(const msg::Arrange& request) {
  if (request.what == Arrangement::schedule) return request.players.size() == 1;
  return request.players.empty() && request.what >= Arrangement::enter && request.what <= Arrangement::withdraw;
}

std::optional<Refusal> start_fault(const TournamentPlan& plan, Now now) {
  constexpr std::int64_t furthest_ms = 3660 * day_ms;
  if (plan.starts_ms && *plan.starts_ms <= now.unix_ms) return illegal_arrangement("That starting time has passed.");
  if (plan.starts_ms > now.unix_ms + furthest_ms)
    return illegal_arrangement("That starting time is more than ten years away.");
  return std::nullopt;
}

std::optional<Refusal> words_fault(const msg::Arrange& request) {
  if (auto fault = request.text.empty() ? std::nullopt : reason_fault(request.text))
    return illegal_arrangement("Those words cannot be used: " + *fault + ".");
  for (const EntryDetails& details : request.details) {
    if (auto fault = details.team && !details.team->empty() ? name_fault(*details.team) : std::nullopt)
      return illegal_arrangement("That is no name for a team: " + *fault + ".");
  }
  return std::nullopt;
}

/// A team's name is spelt as it was first given, whatever letter case or accents' encoding follows.
std::vector<EntryDetails> with_known_teams(const Tournament& tournament, std::vector<EntryDetails> all) {
  std::map<std::string, std::string> spellings;
  const auto spelling = [&](const std::string& team) {
    return spellings.emplace(os::case_folded(team), team).first->second;
  };
  for (const Entrant& entrant : tournament.entrants) {
    if (!entrant.team.empty()) spelling(entrant.team);
  }
  for (EntryDetails& details : all) {
    if (std::optional<std::string>& team = details.team) team = spelling(*team);
  }
  return all;
}

/// Whether the change voids a match in which that account played.
bool annuls_match_of(const std::optional<AccountId>& account, const Tournament& before, const Tournament& after) {
  const auto is_theirs = [&](std::optional<int> side) {
    const Entrant& entrant = before.entrants[side.value_or(0)];
    return entrant.player.account == account || entrant.replaces.value_or(entrant.player).account == account;
  };
  const MatchChanges changes = match_changes(before, after);
  return std::ranges::any_of(before.fixtures, [&](const Fixture& fixture) {
    const MatchId match = fixture.match.value_or(0);
    const bool goes =
        std::ranges::binary_search(changes.voided, match) || std::ranges::binary_search(changes.stopped, match);
    return goes && std::ranges::any_of(fixture.entrants, is_theirs);
  });
}

}  // namespace

std::optional<Refusal> TournamentRequests::organiser_fault(const PublicKey& key, TournamentId id) const {
  const std::optional<TournamentHead> head = tournaments_.head_of(id);
  const bool has_role = accounts_.has(database::Role::organiser, key);
  if (!head) return has_role ? unknown_tournament(id) : no_role();
  if (!head->is_organised_by(key))
    return Refusal{RefusalCode::not_organiser,
                   "Another key organises this tournament, and this one is no co-organiser."};
  // A co-organiser acts on the role of the key that created the tournament.
  if (has_role || accounts_.has(database::Role::organiser, head->organiser)) return std::nullopt;
  return no_role();
}

std::optional<Refusal> TournamentRequests::room_fault(const PublicKey& organiser) const {
  if (tournaments_.under_way_for(organiser) < max_open_for_organiser) return std::nullopt;
  return illegal_arrangement("An organiser may have " + std::to_string(max_open_for_organiser) +
                             " tournaments under way.");
}

Result<std::vector<Entrant>, Refusal> TournamentRequests::identify(const std::vector<std::string>& players,
                                                                   const std::string& game, Now now) const {
  constexpr std::size_t enough_error_bytes = 800;
  std::vector<Entrant> identified;
  std::string unknown;
  for (const std::string& text : players) {
    if (const auto player = accounts_.identify(text)) {
      identified.push_back(tournaments_.entry_of(*player, game, now));
    } else if (unknown.size() < enough_error_bytes) {
      unknown += (unknown.empty() ? "" : "; ") + player.error();
    }
  }
  if (!unknown.empty()) return Refusal{RefusalCode::unknown_player, "Nothing was changed: " + unknown + "."};
  return identified;
}

TournamentRequests::Answer TournamentRequests::arrange(const PublicKey& key, const msg::Arrange& request, Now now) {
  if (auto refusal = words_fault(request)) return *refusal;
  if (request.what == Arrangement::create) return create(key, request, now);
  if (is_for_oneself(request)) return for_player(key, request, now);
  try {
    if (auto refusal = organiser_fault(key, request.tournament)) return *refusal;
    const Tournament* tournament = tournaments_.load(request.tournament, now);
    return tournament != nullptr ? for_organiser(key, *tournament, request, now)
                                 : unknown_tournament(request.tournament);
  } catch (const database::BadRow&) {
    return Refusal{RefusalCode::closed_record, "The server cannot read that tournament from its database."};
  }
}

TournamentRequests::Answer TournamentRequests::create(const PublicKey& key, const msg::Arrange& request, Now now) {
  if (!accounts_.has(database::Role::organiser, key)) return no_role();
  if (!request.plan) return illegal_arrangement("A new tournament needs a plan.");
  const TournamentPlan& plan = *request.plan;
  if (auto refusal = setup_fault(plan, settings_)) return *refusal;
  if (auto refusal = start_fault(plan, now)) return *refusal;
  if (auto refusal = room_fault(key)) return *refusal;
  if (request.preview) return Outcome(msg::Preview{});
  return Outcome(tournaments_.add({{.plan = plan, .organiser = key}}, step_for(key, request), now));
}

TournamentRequests::Answer TournamentRequests::for_player(const PublicKey& key, const msg::Arrange& request, Now now) {
  const Tournament* tournament = tournaments_.find(request.tournament);
  if (tournament == nullptr) return unknown_tournament(request.tournament);
  const TournamentHead& head = tournament->head;
  const std::optional<AccountId> account = accounts_.owner(key);
  if (!account) return illegal_arrangement("This key has no account here. Play with it first, or name the players.");
  auto players = identify(request.players, head.plan.game, now);
  if (!players) return players.error();
  players->insert(players->begin(), tournaments_.entry_of(*account, head.plan.game, now));

  const bool joins = request.what == Arrangement::enter || request.what == Arrangement::check_in;
  const bool listed =
      tournament->entrant_of(*account) ||
      std::ranges::any_of(tournament->waiting_list, [&](const Entrant& one) { return one.player.account == account; });
  if (joins && !listed && !head.plan.sign_up && os::case_folded(request.code) != sign_up_code(head, key_)) {
    if (request.code.empty())
      return Refusal{RefusalCode::not_organiser, "Only the organiser enters players in this tournament."};
    return Refusal{RefusalCode::unknown_code, "That sign-up link is wrong, or the organiser has replaced it."};
  }
  auto change = tournaments_.operated(head.id,
                                      {.what = request.what,
                                       .players = *players,
                                       .by_organiser = false,
                                       .fixture = request.fixture,
                                       .at_ms = request.at_ms},
                                      key, now);
  if (!change) return change.error();
  if (request.what == Arrangement::schedule && !request.preview && change->after.fixtures != tournament->fixtures) {
    const Fixture& fixture = change->after.fixtures[*fixture_with(change->after, *players, request.fixture)];
    const std::string news =
        fixture.appointment.agreed() ? " has agreed to your time for " : " has offered you a time for ";
    online_.send(players->back().player.account,
                 msg::Notice{head.plan.name + ": " + players->front().player.name + news + "your match.", head.id});
  }
  return conclude(key, *tournament, *std::move(change), {.preview = request.preview}, now);
}

TournamentRequests::Answer TournamentRequests::for_organiser(const PublicKey& key, const Tournament& tournament,
                                                             const msg::Arrange& request, Now now) {
  switch (request.what) {
    case Arrangement::add_organiser:
    case Arrangement::remove_organiser:
      return change_organisers(key, tournament, request, now);
    case Arrangement::announce:
    case Arrangement::message:
      return send_words(key, tournament, request, now);
    case Arrangement::repeat:
      return repeat(key, tournament, request, now);
    case Arrangement::new_link: {
      if (request.preview) return Outcome(msg::Preview{{"The sign-up link that has been given out stops working."}});
      Tournaments::Change change{tournament, step_for(key, request)};
      ++change.after.head.link_version;
      tournaments_.commit(std::move(change), now);
      return Outcome(msg::SignUpLink{sign_up_code(tournament.head, key_)});
    }
    case Arrangement::link:
      return Outcome(msg::SignUpLink{sign_up_code(tournament.head, key_)});
    case Arrangement::undo: {
      auto change = tournaments_.undone(tournament.head.id, key, now);
      if (!change) return change.error();
      if (request.step && request.step != change->undone)
        return Refusal{RefusalCode::stale_ruling,
                       "That is not the latest step that can be undone. Look at the trail again."};
      return conclude(key, tournament, *std::move(change), request, now);
    }
    default:
      return change_draw(key, tournament, request, now);
  }
}

TournamentRequests::Answer TournamentRequests::change_draw(const PublicKey& key, const Tournament& tournament,
                                                           const msg::Arrange& request, Now now) {
  const TournamentHead& head = tournament.head;
  auto players = identify(request.players, head.plan.game, now);
  if (!players) return players.error();
  std::optional<TournamentPlan> plan = request.what == Arrangement::edit ? request.plan : std::nullopt;
  if (plan) {
    if (auto refusal = setup_fault(*plan, settings_)) return *refusal;
    if (auto refusal = plan->starts_ms != head.plan.starts_ms ? start_fault(*plan, now) : std::nullopt) return *refusal;
    if (head.status != TournamentStatus::open) plan = with_table(*plan, settings_);
  }
  auto change = tournaments_.operated(head.id,
                                      {.what = request.what,
                                       .players = *std::move(players),
                                       .details = with_known_teams(tournament, request.details),
                                       .plan = plan,
                                       .fixture = request.fixture,
                                       .score = request.score,
                                       .round = request.round.value_or(RoundId()),
                                       .at_ms = request.at_ms,
                                       .seeding = request.seeding},
                                      key, now);
  return change ? conclude(key, tournament, *std::move(change), request, now) : change.error();
}

TournamentRequests::Answer TournamentRequests::conclude(const PublicKey& key, const Tournament& before,
                                                        Tournaments::Change change, const msg::Arrange& request,
                                                        Now now) {
  const TournamentId id = before.head.id;
  const bool of_a_match = request.what == Arrangement::result || request.what == Arrangement::replay;
  if (change.step && annuls_match_of(accounts_.owner(key), before, change.after)) {
    return Refusal{RefusalCode::own_match,
                   "That would void a match of your own. Another organiser, or a referee, must do it."};
  }
  if (request.preview) {
    const bool draws = request.what == Arrangement::start || request.what == Arrangement::seed;
    return Outcome(
        previews_.of_change(before, change.after, draws && change.after.head.plan.seeding == Seeding::lot, now));
  }
  if (auto refusal = Previews::stale_fault(request.seen, before, change.after)) return *refusal;
  if (std::optional<TrailStep>& step = change.step) {
    step->text = request.text;
    // Players who are online learn at once of a change to their own match or place.
    const bool personal =
        of_a_match || request.what == Arrangement::schedule || request.what == Arrangement::substitute;
    for (const PlayerTag& player : personal ? step->players : std::vector<PlayerTag>())
      online_.send(player.account,
                   msg::Notice{before.head.plan.name + ", from the organiser: " + wording::step_words(*step), id});
  }
  tournaments_.commit(std::move(change), now);
  return Outcome(id);
}

TournamentRequests::Answer TournamentRequests::change_organisers(const PublicKey& key, const Tournament& tournament,
                                                                 const msg::Arrange& request, Now now) {
  if (key != tournament.head.organiser)
    return Refusal{RefusalCode::not_organiser, "Only the key that created the tournament chooses its co-organisers."};
  if (request.players.size() != 1) return illegal_arrangement("Name one co-organiser.");
  TrailStep step = step_for(key, request);
  std::vector<PublicKey> keys(1);
  if (read_hex(os::case_folded(request.players.front()), keys.front())) {
    step.detail = wording::official_words(Official{keys.front()});
  } else {
    const auto named = identify(request.players, tournament.head.plan.game, now);
    if (!named) return named.error();
    step.players = {named->front().player};
    step.player_count = 1;
    keys = accounts_[named->front().player.account].keys;
  }

  Tournament after = tournament;
  std::vector<Official>& officials = after.head.co_organisers;
  for (const PublicKey& theirs : keys) {
    if (request.what == Arrangement::remove_organiser) {
      std::erase_if(officials, [&](const Official& one) { return one.key == theirs; });
    } else if (!after.head.is_organised_by(theirs)) {
      officials.push_back({theirs});
    }
  }
  if (officials.size() == tournament.head.co_organisers.size()) {
    return illegal_arrangement(request.what == Arrangement::add_organiser ? "That is an organiser of it already."
                                                                          : "That is not one of its co-organisers.");
  }
  if (officials.size() > max_co_organiser_keys)
    return illegal_arrangement("Its co-organisers may have " + std::to_string(max_co_organiser_keys) + " keys in all.");
  return conclude(key, tournament, {std::move(after), step}, request, now);
}

TournamentRequests::Answer TournamentRequests::send_words(const PublicKey& key, const Tournament& tournament,
                                                          const msg::Arrange& request, Now now) {
  if (request.text.empty()) return illegal_arrangement("There are no words to send.");
  if (const std::optional<AccountId> account = accounts_.owner(key); account && accounts_[*account].muted)
    return illegal_arrangement("A moderator has muted you.");
  TrailStep step{.what = request.what, .by = Official{key}};
  std::vector<Entrant> readers;
  std::string heading = tournament.head.plan.name;
  if (request.what == Arrangement::announce) {
    step.text = request.text;
    readers = tournament.entrants;
    readers.insert(readers.end(), tournament.waiting_list.begin(), tournament.waiting_list.end());
  } else {
    const auto named = identify(request.players, tournament.head.plan.game, now);
    if (!named) return named.error();
    const auto number = fixture_with(tournament, *named, request.fixture);
    if (!number) return illegal_arrangement(number.error());
    const Fixture& fixture = tournament.fixtures[*number];
    for (const std::optional<int> side : fixture.entrants) {
      readers.push_back(tournament.entrants[side.value_or(0)]);
      // The trail says whom it reached. Its words are for that table alone, and are not stored.
      if (online_.connection_of(readers.back().player.account)) step.players.push_back(readers.back().player);
    }
    if (step.players.empty()) return illegal_arrangement("Neither player is online, so nobody would read it.");
    step.player_count = static_cast<int>(step.players.size());
    step.detail = round_title(tournament, fixture);
    heading += ", to your table";
  }
  if (request.preview) return Outcome(msg::Preview{});
  tournaments_.commit({tournament, step}, now);
  for (const Entrant& reader : readers)
    online_.send(reader.player.account, msg::Notice{heading + ": " + request.text, request.tournament});
  return Outcome(request.tournament);
}

TournamentRequests::Answer TournamentRequests::repeat(const PublicKey& key, const Tournament& tournament,
                                                      const msg::Arrange& request, Now now) {
  const TournamentHead& head = tournament.head;
  if (const auto next = head.next ? tournaments_.head_of(*head.next) : std::nullopt;
      next && next->status != TournamentStatus::cancelled)
    return illegal_arrangement("It is followed by tournament " + std::to_string(next->id) + " already.");
  if (head.plan.season && (head.status != TournamentStatus::finished || is_disputed(tournament)))
    return illegal_arrangement("The next season needs this one's final table.");
  if (auto refusal = start_fault({.starts_ms = request.at_ms}, now)) return *refusal;
  if (auto refusal = room_fault(head.organiser)) return *refusal;
  if (request.preview) return Outcome(msg::Preview{});
  TrailStep step = step_for(key, request);
  step.at_ms = request.at_ms;
  return Outcome(tournaments_.add_next(head.id, step, now));
}

}  // namespace cuelock::matchserver
