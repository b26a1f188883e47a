#include "cli/bot.hpp"

#include <algorithm>
#include <charconv>
#include <iostream>

#include <fmt/core.h>

#include "analysis/review/commentary.hpp"
#include "cli/arguments.hpp"
#include "netcode/client/session.hpp"
#include "record/selfplay.hpp"
#include "sim/formats/record_json.hpp"
#include "sim/formats/table_file.hpp"

namespace cuelock::cli {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

const Character& character_named(const std::string& name) {
  if (const Character* character = find_character(name)) return *character;
  throw InputError("there is no bot " + in_quotes(name) + "; the bots are " + character_names());
}

Effort effort_named(const std::string& name) {
  const auto* found = std::ranges::find(effort_names, name);
  if (found == effort_names.end())
    throw InputError("--search: expected full, reduced or least, not " + in_quotes(name));
  return static_cast<Effort>(found - effort_names.begin());
}

/// Prints what happens, and counts the finished matches.
class Reporter : public netcode::ClientEvents {
 public:
  explicit Reporter(bool json) : json_(json) {}
  int finished() const { return finished_; }

  void queued(const std::string& game) override { say("waiting for an opponent at " + game); }
  void rolled_back(const std::string& reason) override { say("taken back: " + reason); }
  /// A bot asks for nothing that it can do without.
  void refused(const Refusal& refusal) override {
    if (refusal.code != RefusalCode::busy && refusal.code != RefusalCode::unknown_code &&
        refusal.code != RefusalCode::in_match && refusal.code != RefusalCode::draining)
      throw netcode::ServerFault(refusal);
  }
  void heard(const netcode::Announcement& announcement) override {
    if (const auto* notice = std::get_if<msg::Notice>(&announcement)) say(notice->text);
  }

  void match_started(const netcode::Lockstep& match) override {
    const auto& players = match.players();
    commentary_ = analysis::Commentary({players[0].name, players[1].name});
    match_ = match.id();
    const Header& header = match.chain().header();
    narrate(fmt::format("Match {}: {} {}, race to {}. {} ({:.0f}) against {} ({:.0f}).", header.id,
                        header.ranked ? "ranked" : "friendly", header.game, header.options.race_to, players[0].name,
                        players[0].rating.rating, players[1].name, players[1].rating.rating));
  }

  void confirmed(const netcode::Lockstep& match, const Entry& entry,
                 const netcode::Lockstep::Followed& followed) override {
    if (followed.claim.state) say(fmt::format("action {}: our state differed, and is now the server's", entry.seq));
    if (json_) {
      std::cout << fmt::format(R"({{"match":{},"seq":{},"hash":"{}"}})", match.id(), entry.seq, hex(entry.outcome.hash))
                << std::endl;
    }
    narrate(commentary_.tell(entry, match.state()));
  }

  void noted(const msg::Noted& noted) override {
    const std::array<std::string, 2> seats{"the player", "the player"};
    narrate(fmt::format("Match {}: {}", noted.match,
                        analysis::tell(noted.note, noted.match == match_ ? commentary_.names() : seats)));
  }

  void match_ended(const netcode::Lockstep& match, const std::optional<std::array<Rating, 2>>& ratings) override {
    if (match.status() == MatchStatus::finished) ++finished_;
    if (!ratings) return;
    for (const Seat seat : {0, 1}) {
      const msg::Seated& player = match.players()[seat];
      const double rating = (*ratings)[seat].rating;
      narrate(fmt::format("{} is now rated {:.0f} ({:+.0f}).", player.name, rating, rating - player.rating.rating));
    }
  }

 private:
  void narrate(const std::string& line) const {
    if (!json_) std::cout << line << std::endl;
  }

  bool json_;
  analysis::Commentary commentary_{{}};
  MatchId match_ = 0;
  int finished_ = 0;
};

/// Keeps a bot in a tournament.
class Attendance {
 public:
  explicit Attendance(TournamentId id) : id_(id) {}

  /// False once the tournament is over.
  bool goes_on(netcode::Client& client) {
    const std::optional<Tournament>& seen = client.community().tournament;
    if (client.in_match()) return true;
    if (seen && seen->head.status > TournamentStatus::running) {
      say("the tournament is over");
      return false;
    }
    if (Clock::now() < next_look_ || !client.online()) return true;
    next_look_ = Clock::now() + (seen ? 2s : 200ms);
    const std::optional<int> entrant =
        seen ? seen->entrant_of(client.community().account.value_or(AccountId{})) : std::nullopt;
    if (seen && !entrant && seen->head.status == TournamentStatus::running)
      throw netcode::ServerFault("the tournament has started without this bot");
    if (seen && seen->head.status == TournamentStatus::open && !(entrant && seen->entrants[*entrant].checked_in)) {
      const std::int64_t now_ms = std::chrono::system_clock::now().time_since_epoch() / 1ms;
      const bool early = now_ms < seen->head.plan.starts_ms.value_or(0) - check_in_ms / 2;
      client.request(msg::Arrange{early ? netcode::Arrangement::enter : netcode::Arrangement::check_in, id_});
    } else {
      client.request(msg::Look{.topic = netcode::Topic::tournament, .tournament = id_});
    }
    return true;
  }

 private:
  TournamentId id_;
  Clock::time_point next_look_;
};

/// Plays an action, with a pause before a shot during which the connection is still served.
void take_turn(const Action& action, double pace_s, const record::Chain& chain, netcode::Client& client,
               netcode::Session& session) {
  if (const int clock_s = chain.header().options.shot_clock_s; pace_s >= clock_s) {
    throw InputError("--pace: it must be shorter than this server's shot clock of " + std::to_string(clock_s) + " s");
  }
  const auto until = Clock::now() + std::chrono::duration<double>(pace_s);
  const Digest tip = chain.tip();
  const std::optional<netcode::Lockstep>& match = client.match();
  const auto still_to_play = [&] { return client.my_turn() && match && match->chain().tip() == tip; };
  while (action.is<act::Shoot>() && Clock::now() < until && still_to_play()) {
    session.poll(std::min(std::chrono::ceil<std::chrono::milliseconds>(until - Clock::now()), 100ms));
  }
  if (!still_to_play()) return;
  if (const auto step = client.play(action); !step) {
    throw std::logic_error("the bot chose an illegal action: " + step.error().reason);
  }
}

}  // namespace

int run_bot(const BotOptions& options) {
  const netcode::Address server = netcode::parse_address(options.url);
  const std::string game(game_named(options.game).name());
  const Character& character = character_named(options.level);
  const Effort effort = effort_named(options.search);
  if (auto fault = name_fault(options.name)) throw InputError("--name: " + *fault);
  if (std::isnan(options.pace_s)) throw InputError("--pace: expected a number of seconds");
  const std::optional<Digest> certificate = Source{.certificate = options.certificate}.fingerprint();
  netcode::Home home(options.home);

  RackSeed seed{};
  record::fill_random(seed);
  Random random(std::bit_cast<std::uint64_t>(seed));
  Reporter reporter(options.json);
  netcode::Client client({home.key(), options.name, InputKind::bot}, home, reporter);
  netcode::Session session(server, certificate, home, client, say);
  std::string accepted;
  Attendance attendance(options.tournament.value_or(0));
  while (options.tournament ? attendance.goes_on(client) : options.forever || reporter.finished() < options.matches) {
    if (!options.tournament) {
      if (client.rematch() == netcode::RematchState::offered) client.answer_rematch(true);
      if (!client.in_match() && !client.wants_match()) client.queue(game);
      if (const auto& challenges = client.community().challenges;
          !challenges.empty() && challenges.back().code != accepted) {
        accepted = challenges.back().code;
        client.request(msg::Join{accepted});
      }
    }
    session.poll(250ms);
    const std::optional<netcode::Lockstep>& match = client.match();
    if (match && client.my_turn()) {
      take_turn(bot_action(match->state(), character, random, effort), options.pace_s, match->chain(), client, session);
    }
  }
  return 0;
}

int run_selfplay(const SelfplayOptions& options) {
  std::uint64_t seed = 0;
  const char* end = options.seed.data() + options.seed.size();
  if (const auto [stop, error] = std::from_chars(options.seed.data(), end, seed); error != std::errc() || stop != end) {
    throw InputError("--seed: expected a whole number from 0 to 2^64 - 1, not " + in_quotes(options.seed));
  }
  const Game& game = game_named(options.game);
  const std::string table = options.table.value_or(std::string(game.default_table()));
  const auto start = start_match(game, load_table(table), {.race_to = options.race_to});
  if (!start) throw InputError(start.error());
  const Character& first = character_named(options.players[0]);
  const Character& second = character_named(options.players[1]);
  const TableDesign design = load_design(table);
  std::cout << replay_text(record::selfplay(*start, first, second, seed, effort_named(options.search),
                                            TableStyle{design.name, design.look}));
  return 0;
}

}  // namespace cuelock::cli
