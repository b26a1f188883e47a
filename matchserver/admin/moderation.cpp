#include "matchserver/admin/moderation.hpp"

#include <cmath>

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

void Moderation::ban(const AccountId& account, Now now) {
  remove_from_play(account, "The operator has banned this account.", now);
  accounts_.set_status(account, AccountStatus::banned);
}

void Moderation::anonymise(const AccountId& account, Now now) {
  remove_from_play(account, "This account has been closed.", now);
  accounts_.set_status(account, AccountStatus::anonymised);
  for (const AccountId& other : blocks_.blocked_by(account)) blocks_.change({account, other, false});
}

Moderation::Refunds Moderation::refund_losses_to(const AccountId& account, Now now) {
  Refunds refunds;
  for (const database::Loss& loss : database::losses_to(database_, account)) {
    if (!ratings_.refund(loss, now.unix_ms)) continue;
    ++refunds.matches;
    refunds.points += loss.points;
    online_.send(loss.account,
                 msg::Notice{"An opponent has been banned, and you have " + std::to_string(std::lround(loss.points)) +
                             " rating points back at " + wording::game_title(loss.game) + "."});
  }
  return refunds;
}

}  // namespace cuelock::matchserver
