#include "netcode/client/visit.hpp"

#include <span>
#include <thread>

#include "netcode/client/record_pages.hpp"
#include "sim/match/dispute_state.hpp"

namespace cuelock::netcode {
namespace {

ClientMessage within_limit(const msg::Arrange& request) {
  if (encode(request).size() > max_client_message_bytes)
    throw InputError("that is too many players at once: give them in two parts");
  return request;
}

}  // namespace

template <class Answer>
Answer Visit::await() {
  for (;;) {
    const std::optional<std::string> text = connection_.receive(std::chrono::seconds(30));
    if (!text) throw ConnectionLost("the server did not answer");
    std::optional<ServerMessage> message = decode_from_server(*text);
    if (!message) continue;
    if constexpr (std::is_constructible_v<Announcement, Answer>) {
      if (auto* answer = std::get_if<Answer>(std::get_if<Announcement>(&*message))) return std::move(*answer);
    } else if (auto* answer = std::get_if<Answer>(&*message)) {
      return std::move(*answer);
    }
    const auto* refused = std::get_if<msg::Refused>(&*message);
    if (refused == nullptr) continue;
    if (refused->refusal.code == RefusalCode::unknown_player) throw UnknownPlayer(refused->refusal);
    throw ServerFault(refused->refusal);
  }
}

template <class Answer>
Answer Visit::ask(const ClientMessage& question) {
  // A server allows 20 pages a second.
  std::this_thread::sleep_until(last_question_ + std::chrono::milliseconds(60));
  last_question_ = std::chrono::steady_clock::now();
  connection_.send(encode(question));
  return await<Answer>();
}

Visit::Visit(const Address& server, const std::optional<Digest>& certificate, Home& home, const PrintLine& say,
             const std::optional<std::string>& new_name)
    : key_(home.key()), connection_(server) {
  home.trust(server, connection_, certificate, say);
  const auto hello = await<msg::Hello>();
  server_key_ = hello.server_key;
  const Signature signature = key_.sign(record::login_bytes(hello.server_key, connection_.fingerprint(), hello.nonce));
  ask<msg::Welcome>(
      msg::Login{.name = new_name.value_or(""), .key = key_.public_key(), .signature = signature, .visit = !new_name});
}

std::optional<PlayerTag> Visit::own_account() {
  try {
    return ask<msg::PlayerPage>(msg::Look{.topic = Topic::player}).card.player;
  } catch (const UnknownPlayer&) {
    return std::nullopt;
  }
}

std::vector<Summary> Visit::find(const MatchFilter& filter, MatchId after) {
  return ask<msg::Found>(msg::Find{filter, after}).matches;
}

Replay Visit::fetch(MatchId match, bool public_copy) {
  for (RecordPages pages(match, public_copy);;) {
    const auto record = ask<msg::Record>(pages.next());
    if (record.answers != pages.next()) throw ServerFault("the server sent a page that was not asked for");
    if (std::optional<Replay> replay = pages.add(record)) return *std::move(replay);
  }
}

Seal Visit::seal(MatchId match, const Seal& known) {
  return ask<msg::Record>(msg::Fetch{match, known.actions, known.notes}).page.seal;
}

void Visit::report_opponent(MatchId match, const std::string& reason) {
  ask<msg::PlayerReported>(msg::ReportPlayer{match, reason});
}

SuspectQueue Visit::suspects() {
  return ask<msg::SuspectsPage>(msg::Investigate{}).queue;
}

FairPlayCase Visit::fair_play_case(const std::string& player) {
  return ask<msg::CasePage>(msg::Investigate{player}).held;
}

void Visit::dismiss(const msg::DismissCase& request) {
  ask<msg::CaseDismissed>(request);
}

msg::TournamentList Visit::tournaments(std::int64_t from) {
  return ask<msg::TournamentList>(msg::Look{.topic = Topic::tournaments, .from = from});
}

Tournament Visit::tournament(TournamentId id, int before_step) {
  return ask<msg::TournamentPage>(msg::Look{.topic = Topic::tournament, .tournament = id, .from = before_step})
      .tournament;
}

Tournament Visit::arrange(const msg::Arrange& request) {
  return ask<msg::TournamentPage>(within_limit(request)).tournament;
}

msg::Preview Visit::preview(msg::Arrange request) {
  request.preview = true;
  return ask<msg::Preview>(within_limit(request));
}

std::string Visit::sign_up_link(TournamentId id, bool renew, const std::string& reason) {
  return ask<msg::SignUpLink>(
             msg::Arrange{.what = renew ? Arrangement::new_link : Arrangement::link, .tournament = id, .text = reason})
      .code;
}

std::vector<msg::NameMatch> Visit::match_names(TournamentId id, const std::vector<std::string>& names) {
  std::vector<msg::NameMatch> matches;
  for (std::span left(names); !left.empty();) {
    const std::span part = left.first(std::min(left.size(), msg::MatchNames::most_names));
    const auto answer = ask<msg::NameMatches>(msg::MatchNames{id, {part.begin(), part.end()}});
    if (answer.matches.size() != part.size()) throw ServerFault("the server did not answer for each name");
    matches.insert(matches.end(), answer.matches.begin(), answer.matches.end());
    left = left.subspan(part.size());
  }
  return matches;
}

msg::Moderated Visit::moderate(const msg::Moderate& request) {
  return ask<msg::Moderated>(request);
}

msg::Noted Visit::flag(const Header& match, std::int64_t seq, const std::string& reason) {
  return ask<msg::Noted>(
      msg::RaiseFlag{match.id, seq, reason, key_.sign(record::flag_bytes(record::header_digest(match), seq, reason))});
}

msg::Noted Visit::rule(const Replay& seen, RefereeRuling ruling, std::optional<int> previewed) {
  ruling.follows = dispute_state_of(seen.notes).items;
  ruling.referee = key_.public_key();
  ruling.signature = key_.sign(record::ruling_bytes(record::header_digest(seen.header), ruling));
  return ask<msg::Noted>(msg::Rule{seen.header.id, ruling, previewed});
}

msg::Preview Visit::preview(MatchId match, const RefereeRuling& ruling) {
  return ask<msg::Preview>(msg::PreviewRuling{match, ruling.decision, ruling.shot, ruling.winner});
}

}  // namespace cuelock::netcode
