// The part of the service that obeys the operator. A command's words are separated by tabs.
#include <algorithm>
#include <sstream>

#include "matchserver/ratings/glicko.hpp"
#include "matchserver/refusals.hpp"
#include "matchserver/app/service.hpp"
#include "sim/formats/plain_text.hpp"

namespace cuelock::matchserver {

struct Service::Deed {
  bool done = false;
  std::string outcome;               ///< For the operator and the audit log.
  std::string secret;                ///< For the operator alone.
  std::optional<AccountId> cheated;  ///< Whose opponents are to be refunded.
};

void Service::command(const std::string& line, const netcode::OperatorSocket::Reply& reply, Now now) {
  std::vector<std::string> words;
  std::istringstream text(line);
  for (std::string word; std::getline(text, word, '\t');) words.push_back(word);
  if (words.empty() ||
      std::ranges::any_of(words, [](const std::string& word) { return reason_fault(word).has_value(); })) {
    return reply({false, "a command is up to 500 characters of plain text"});
  }
  // The log holds no player's name, so that anonymising leaves none behind.
  std::optional<std::string> unknown;
  constexpr std::array<std::string_view, 4> about_a_player{"ban", "unban", "anonymise", "recover"};
  if (words.size() > 1 && std::ranges::count(about_a_player, words[0]) > 0) {
    const auto account = accounts_.identify(words[1]);
    words[1] = account ? hex(*account) : "?";
    if (!account) unknown = account.error();
  }
  Deed deed = unknown ? Deed{false, "not done", ": " + *unknown} : obey(words, now);
  spread_news(now);

  std::string command;
  for (const std::string& word : words) command += (command.empty() ? "" : " ") + word;
  outbox_.write(database::AuditLine{now.unix_ms, command, deed.done, deed.outcome});
  surroundings_.log({"admin", {{"command", command}, {"outcome", deed.outcome}}});
  // Refunds are reckoned from the database, once it has every result.
  outbox_.then([=, this](netcode::Wire&) {
    const std::string answer = deed.outcome + deed.secret + (deed.cheated ? refund_losses_to(*deed.cheated, now) : "");
    outbox_.then([=](netcode::Wire&) { reply({deed.done, answer + (deed.done && !answer.empty() ? "\n" : "")}); });
  });
}

Service::Deed Service::obey(const std::vector<std::string>& words, Now now) {
  const std::string& verb = words[0];
  if (verb == "referees" || verb == "organisers") {
    std::string keys;
    for (const PublicKey& key :
         accounts_.holders(verb == "referees" ? database::Role::referee : database::Role::organiser)) {
      keys += (keys.empty() ? "" : "\n") + hex(key);
    }
    return {true, "", keys};
  }
  if (verb == "status") {
    const Census count = census();
    return {true,
            "live matches: " + std::to_string(count.live_matches) +
                ", players online: " + std::to_string(count.players) + ", queued: " + std::to_string(count.queued) +
                ", tournaments running: " + std::to_string(director_.running()) + (count.draining ? "; draining" : "")};
  }
  if (verb == "drain" || verb == "undrain") return drain(verb == "drain");
  if (verb == "grant" || verb == "revoke") return change_role(words, now);
  if (verb == "backup" && words.size() == 2) return {true, "the backup has been made and checked"};
  if (AccountId account{};
      words.size() == (verb == "ban" ? 3 : 2) && read_hex(words[1], account) && accounts_.contains(account)) {
    return change_account(verb, account, now);
  }
  return {false, "there is no such command: see `cuelock admin --help`"};
}

Service::Deed Service::change_role(const std::vector<std::string>& words, Now now) {
  const bool grant = words[0] == "grant";
  const auto named = std::ranges::find(database::role_names, words.size() == 3 ? words[2] : "referee");
  PublicKey key{};
  if (words.size() < 2 || named == database::role_names.end() || !read_hex(words[1], key)) {
    return {false, "give a key, and then referee or organiser"};
  }
  const auto role = static_cast<database::Role>(named - database::role_names.begin());
  const std::string title = role == database::Role::referee ? "a referee" : "an organiser";
  if (!grant && !accounts_.has(role, key)) return {false, hex(key) + " is not " + title};
  accounts_.set_role({key, role, grant, now.unix_ms});
  return {true, hex(key) + (grant ? " is now " : " is no longer ") + title};
}

Service::Deed Service::drain(bool on) {
  if (std::exchange(floor_.draining, on) != on) {
    floor_.tell_everyone(msg::Notice{on ? draining().reason : "The restart is off, and matches start again."});
  }
  if (!on) return {true, "matches start again"};
  const int tournaments = director_.running();
  return {true, "no match will start, and the server will stop after the " + std::to_string(floor_.live_matches()) +
                    " that are live" +
                    (tournaments == 0
                         ? ""
                         : ". " + std::to_string(tournaments) +
                               " tournaments are running: they cannot go on under another physics or rules revision")};
}

void Service::remove_player(const AccountId& account, AccountStatus status, Now now) {
  const bool banned = status == AccountStatus::banned;
  director_.expel(account, now);
  if (const Room* room = floor_.live_room(account)) {
    floor_.annul(room->header().id, "The operator has closed a player's account.", now);
  }
  std::vector<netcode::ConnectionId> theirs;
  for (const auto& [connection, visitor] : visitors_) {
    if (visitor.logged_in && accounts_.owner(visitor.key) == account) theirs.push_back(connection);
  }
  for (const netcode::ConnectionId connection : theirs) {
    dismiss(connection,
            {RefusalCode::banned, banned ? "The operator has banned this account." : "This account has been closed."});
  }

  accounts_.set_status(account, status);
  if (banned) return;
  for (const AccountId& other : conduct_.blocked_by(account)) conduct_.block({account, other, false});
}

Service::Deed Service::change_account(const std::string& verb, const AccountId& account, Now now) {
  const AccountStatus status = accounts_[account].status;
  const std::string id = hex(account);
  if (status == AccountStatus::anonymised) return {false, id + " has been anonymised, which cannot be undone"};
  if (verb == "ban") {
    remove_player(account, AccountStatus::banned, now);
    return {true, id + " is banned", "", account};
  }
  if (verb == "anonymise") {
    remove_player(account, AccountStatus::anonymised, now);
    return {true, id + " has no name and no keys now" +
                      (status == AccountStatus::banned ? ", so its ban no longer keeps those keys out" : "")};
  }
  if (verb == "unban") {
    accounts_.set_status(account, AccountStatus::active);
    return {status == AccountStatus::banned,
            id + (status == AccountStatus::banned ? " may play again" : " is not banned")};
  }
  if (verb != "recover") return {false, "there is no such command: see `cuelock admin --help`"};
  if (status == AccountStatus::banned) return {false, id + " is banned"};
  return {true, "a code that replaces every key of " + id + ", good for a day or until the server stops",
          ": " + codes_.issue({account, true, now.steady_ms + day_ms}, surroundings_)};
}

std::string Service::refund_losses_to(const AccountId& account, Now now) {
  int matches = 0;
  double points = 0;
  for (const database::Loss& loss : database::losses_to(database_, account)) {
    if (!ledger_.refund(loss, now.unix_ms)) continue;
    ++matches;
    points += loss.points;
    floor_.tell(loss.account,
                msg::Notice{"An opponent has been banned, and you have " + std::to_string(std::lround(loss.points)) +
                            " rating points back at " + loss.game + "."});
  }
  const std::string outcome = std::to_string(std::lround(points)) + " rating points refunded for " +
                              std::to_string(matches) + (matches == 1 ? " match" : " matches");
  outbox_.write(database::AuditLine{now.unix_ms, "refund " + hex(account), true, outcome});
  return "; " + outcome;
}

}  // namespace cuelock::matchserver
