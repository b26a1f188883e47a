#include "netcode/client/online_bot.hpp"

#include <algorithm>
#include <bit>
#include <chrono>
#include <limits>
#include <stdexcept>
#include <utility>

#include "netcode/client/bot_entry.hpp"
#include "netcode/client/session.hpp"

namespace cuelock::netcode {
namespace {

using namespace std::chrono_literals;
using BotClock = std::chrono::steady_clock;

/// Keeps up with a tournament between matches.
class TournamentFollower {
 public:
  TournamentFollower(TournamentId id, PrintLine say) : entry_(id), say_(std::move(say)) {}

  /// False once the tournament is over.
  bool update(Client& client) {
    if (client.in_match()) {
      entry_.look_again();
      return true;
    }
    const std::optional<Tournament>& seen = client.community().tournament;
    const AccountId account = client.community().account.value_or(AccountId{});
    if (seen && is_over_for(*seen, account)) return false;
    const std::string waiting = seen ? wait_words(*seen, account) : "";
    if (std::exchange(waiting_, waiting) != waiting && !waiting.empty()) say_(waiting);
    if (BotClock::now() < next_request_ || !client.online()) return true;
    next_request_ = BotClock::now() + (seen ? 2s : 200ms);
    client.request(entry_.next_request(seen, account, std::chrono::system_clock::now().time_since_epoch() / 1ms));
    return true;
  }

 private:
  BotEntry entry_;
  PrintLine say_;
  std::string waiting_;
  BotClock::time_point next_request_;
};

/// Finds matches by the queue, by rematches and by challenges.
class MatchSeeker {
 public:
  explicit MatchSeeker(const OnlineBot& bot) : game_(bot.game), wanted_(bot.matches) {}

  /// False once enough matches are finished.
  bool update(Client& client) {
    const std::optional<Lockstep>& match = client.match();
    if (match && match->status() == MatchStatus::finished && match->id() != last_finished_) {
      last_finished_ = match->id();
      ++finished_;
    }
    if (wanted_ && finished_ >= *wanted_) return false;
    if (client.rematch() == RematchState::offered) client.answer_rematch(true);
    if (!client.in_match() && !client.wants_match()) client.queue(game_);
    if (const auto& challenges = client.community().challenges;
        !challenges.empty() && challenges.back().code != accepted_code_) {
      accepted_code_ = challenges.back().code;
      client.request(msg::Join{accepted_code_});
    }
    return true;
  }

 private:
  std::string game_;
  std::optional<int> wanted_;
  int finished_ = 0;
  std::optional<MatchId> last_finished_;
  std::string accepted_code_;
};

/// Plays an action, with a pause before a shot during which the connection is still served.
void take_turn(const Action& action, double pace_s, const record::Chain& chain, Client& client, Session& session) {
  // A challenger's own options must not be able to stop the bot, so in a friendly it hurries instead.
  if (chain.header().ranked) require_pace_within_clock(pace_s, chain.header().options);
  const double left_s = static_cast<double>(client.clock_ms().value_or(std::numeric_limits<int>::max())) / 1000;
  const auto until = BotClock::now() + std::chrono::duration<double>(std::min(pace_s, left_s - 0.5));
  const Digest tip = chain.tip();
  const std::optional<Lockstep>& match = client.match();
  const auto still_to_play = [&] { return client.my_turn() && match && match->chain().tip() == tip; };
  while (action.is<act::Shoot>() && BotClock::now() < until && still_to_play()) {
    session.poll(std::min(std::chrono::ceil<std::chrono::milliseconds>(until - BotClock::now()), 100ms));
  }
  if (!still_to_play()) return;
  if (const auto step = client.play(action); !step) {
    throw std::logic_error("the bot chose an illegal action: " + step.error().reason);
  }
}

}  // namespace

void BotEvents::refused(const Refusal& refusal) {
  const RefusalCode code = refusal.code;
  if (code == RefusalCode::illegal_arrangement || code == RefusalCode::not_organiser) {
    if (std::exchange(last_reason_, refusal.reason) != refusal.reason) put_off(refusal.reason);
    return;
  }
  const bool temporary = code == RefusalCode::busy || code == RefusalCode::unknown_code ||
                         code == RefusalCode::in_match || code == RefusalCode::draining;
  if (!temporary) throw ServerFault(refusal);
}

void require_pace_within_clock(double pace_s, const MatchOptions& options) {
  if (pace_s < options.shot_clock_s || options.shot_clock_s == 0) return;
  throw InputError("--pace: it must be shorter than this server's shot clock of " +
                   std::to_string(options.shot_clock_s) + " s");
}

void play_online(const OnlineBot& bot, Home& home, BotEvents& events, const PrintLine& say) {
  RackSeed seed{};
  record::fill_random(seed);
  Random random(std::bit_cast<std::uint64_t>(seed));
  Client client({home.key(), bot.name, InputKind::bot}, home, events);
  Session session(bot.server, bot.certificate, home, client, say);
  TournamentFollower follower(bot.tournament.value_or(0), say);
  MatchSeeker seeker(bot);
  while (bot.tournament ? follower.update(client) : seeker.update(client)) {
    session.poll(250ms);
    const std::optional<Lockstep>& match = client.match();
    if (match && client.my_turn()) {
      take_turn(bot_action(match->state(), bot.character, random, bot.effort), bot.pace_s, match->chain(), client,
                session);
    }
  }
  if (bot.tournament) say("the tournament is over");
}

}  // namespace cuelock::netcode
