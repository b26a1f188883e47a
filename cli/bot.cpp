#include "cli/bot.hpp"

#include <cmath>
#include <iostream>

#include <fmt/core.h>

#include "cli/arguments.hpp"
#include "netcode/client/online_bot.hpp"
#include "record/ratings/rating_rules.hpp"
#include "sim/formats/plain_text.hpp"
#include "wording/commentary.hpp"
#include "wording/game_words.hpp"
#include "wording/match_words.hpp"
#include "wording/option_words.hpp"

namespace cuelock::cli {
namespace {

/// Prints what happens.
class Reporter : public netcode::BotEvents {
 public:
  explicit Reporter(bool json) : json_(json) {}

  void queued(const std::string& game) override { say("waiting for an opponent at " + game); }
  void rolled_back(const std::string& reason) override { say("taken back: " + reason); }
  void put_off(const std::string& reason) override { say("the server refused: " + reason); }
  void heard(const netcode::Announcement& announcement) override {
    if (const auto* notice = std::get_if<msg::Notice>(&announcement)) say(notice->text);
  }

  void match_started(const netcode::Lockstep& match) override {
    const auto& players = match.players();
    commentary_ = wording::Commentary({players[0].name, players[1].name});
    match_ = match.id();
    const Header& header = match.chain().header();
    const char* ranked = record::is_rated(header) ? "ranked" : "unrated";
    narrate(fmt::format("Match {}: {} {}, {}. {} ({:.0f}) against {} ({:.0f}).", header.id,
                        header.ranked ? ranked : "friendly", wording::game_title(header.game),
                        wording::options_words(&match.state().game(), header.options, commentary_.names()),
                        players[0].name, players[0].rating.rating, players[1].name, players[1].rating.rating));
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
    const std::array<std::string, 2> unknown{"someone", "someone"};
    narrate(fmt::format("Match {}: {}", noted.match,
                        wording::note_line(noted.note, noted.match == match_ ? commentary_.names() : unknown)));
  }

  void match_ended(const netcode::Lockstep& match, const std::optional<std::array<Rating, 2>>& ratings) override {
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
  wording::Commentary commentary_{{}};
  MatchId match_ = 0;
};

}  // namespace

int run_bot(const BotOptions& options) {
  const netcode::Address server = netcode::parse_address(options.url);
  const std::string game(game_named(options.game).name());
  const Character& character = character_named(options.level);
  if (auto fault = name_fault(options.name)) throw InputError("--name: " + *fault);
  if (std::isnan(options.pace_s)) throw InputError("--pace: expected a number of seconds");
  const std::optional<Digest> certificate = Source{.certificate = options.certificate}.fingerprint();
  netcode::Home home(options.home);
  Reporter reporter(options.json);
  netcode::play_online({.server = server,
                        .certificate = certificate,
                        .name = options.name,
                        .game = game,
                        .character = character,
                        .effort = options.search,
                        .matches = options.forever ? std::nullopt : std::optional(options.matches),
                        .tournament = options.tournament,
                        .pace_s = options.pace_s},
                       home, reporter, say);
  return 0;
}

}  // namespace cuelock::cli
