#include "matchserver/admin/moderation.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "matchserver/archive/flag_words.hpp"
#include "wording/game_words.hpp"

namespace cuelock::matchserver {

void Moderation::remove_from_play(const AccountId& account, const std::string& reason, Now now) {
  tournaments_.withdraw_everywhere(account, now);
  if (const Room* room = rooms_.live_room(account)) {
    rooms_.annul(room->header().id, "The operator has closed a player's account.", now);
  }
  for (const netcode::ConnectionId connection : sessions_.logged_in_with(accounts_[account].keys)) {
    sessions_.refuse_and_close(connection, {RefusalCode::banned, reason});
  }
}

std::size_t Moderation::rework_opponents(const AccountId& account, bool banned, Now now) {
  const std::vector<database::RatingChange> changes = ratings_.set_aside_matches_against(account, banned, now.unix_ms);
  std::map<record::RatingLedger::PlayerAtGame, double> ratings;
  for (const database::RatingChange& change : changes) ratings[{change.account, change.game}] = change.after.rating;
  const std::string news = banned ? "An opponent has been banned, and your matches against them no longer count."
                                  : "An opponent's ban has been lifted, and your matches against them count again.";
  for (const auto& [player, rating] : ratings) {
    online_.send(player.first, msg::Notice{news + " Your rating at " + wording::game_title(player.second) + " is now " +
                                           std::to_string(std::lround(rating)) + "."});
  }
  return changes.size();
}

std::size_t Moderation::ban(const AccountId& account, Now now) {
  remove_from_play(account, "The operator has banned this account.", now);
  accounts_.set_status(account, AccountStatus::banned);
  return rework_opponents(account, true, now);
}

std::size_t Moderation::unban(const AccountId& account, Now now) {
  accounts_.set_status(account, AccountStatus::active);
  return rework_opponents(account, false, now);
}

void Moderation::ban_key(const PublicKey& key, Now now) {
  AccountId id{};
  std::copy_n(record::digest_of(hex(key)).begin(), id.size(), id.begin());
  accounts_.bar_key(key, id, now.unix_ms);
  remove_from_play(id, "The operator has banned this key.", now);
}

void Moderation::anonymise(const AccountId& account, Now now) {
  remove_from_play(account, "This account has been closed.", now);
  accounts_.set_status(account, AccountStatus::anonymised);
  for (const AccountId& other : blocks_.blocked_by(account)) blocks_.change({account, other, false});
  outbox_.write(database::Erasure{});
}

bool Moderation::warn(const AccountId& account, const std::string& words) {
  const bool online = online_.connection_of(account).has_value();
  accounts_.set_warning(account, online ? "" : words);
  online_.send(account, msg::Notice{"A moderator warns you: " + words});
  return online;
}

void Moderation::set_muted(const AccountId& account, bool muted) {
  accounts_.set_muted(account, muted);
  online_.send(account, msg::Notice{muted ? "A moderator has muted you. Only referees can read what you write."
                                          : "You are no longer muted."});
}

void Moderation::welcome(const AccountId& account, const std::string& wanted_name) {
  const database::Account& player = accounts_[account];
  if (!player.warning.empty()) warn(account, std::string(player.warning));
  if (player.name == wanted_name) return;
  std::string cause = "Another player has, or lately had, a name like the one you asked for.";
  if (player.former_names.size() >= Accounts::max_former_names) cause = "You have changed your name too often lately.";
  if (player.name_fixed || player.muted) cause = "A moderator has fixed your name.";
  online_.send(account, msg::Notice{"You play as " + player.name + ". " + cause});
}

std::size_t Moderation::redact(MatchId match, std::int64_t seq, std::optional<Seat> seat) {
  const std::vector<database::FlagRedaction> flags = redactions(database_, match, seq, seat, key_);
  for (const database::FlagRedaction& flag : flags) outbox_.write(flag);
  if (!flags.empty()) outbox_.write(database::Erasure{});
  return flags.size();
}

}  // namespace cuelock::matchserver
