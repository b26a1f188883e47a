#include "vrclient/session/game_session.hpp"

#include "os/durable_file.hpp"
#include "vrclient/coach/coach.hpp"
#include "vrclient/matches/bot_match.hpp"
#include "vrclient/people/conversation.hpp"
#include "vrclient/puzzles/puzzles.hpp"
#include "vrclient/session/calendar_file.hpp"
#include "vrclient/statistics/statistics.hpp"
#include "vrclient/training/training.hpp"

namespace cuelock::vrclient {
namespace {

/// With this little on the shot clock, the client takes an extension for its player.
constexpr std::int64_t last_moment_ms = 2000;

std::filesystem::path created_folder(const std::filesystem::path& folder) {
  os::make_folder(folder);
  return folder;
}

}  // namespace

GameSession::GameSession(const std::filesystem::path& home, InputKind input, bool resume)
    : preferences_(created_folder(home) / "client-settings.txt", saves_, notices),
      replays_(home / "replays", saves_),
      calendars_(home / "calendars"),
      inbox(home / "messages.json", saves_, notices),
      server(home, worker_, notices),
      current(notices,
              [this] {
                hints.clear();
                online.match_replaced();
              }),
      offline(home / "bot-match.json", input, preferences(), current, worker_, notices),
      online(input, preferences(), server, current, offline, replays_, inbox, notices),
      saved(home / "replays", current, notices) {
  const SessionParts parts{home, saves_, notices, preferences(), server, current, offline};
  offline.practise();
  coach = std::make_unique<Coach>(current, hints);
  training = std::make_unique<Training>(parts);
  puzzles = std::make_unique<Puzzles>(parts);
  statistics = std::make_unique<Statistics>(parts);
  conversation = std::make_unique<Conversation>(parts);
  if (resume && preferences().seated_online) {
    online.join();
  } else if (resume && !training->resume() && offline.has_unfinished_match()) {
    offline.resume_bot_match();
  }
}

GameSession::~GameSession() = default;

void GameSession::advance(double seconds) {
  time_s_ += seconds;
  notices.advance(seconds);
  online.update(seconds);
  saved.update();
  saves_.report_finished();
  try {
    current.proceed();
    current.keep_time(seconds);
    // A player who is down on a shot has no hand free to ask.
    if (may_extend() && clocks().value_or(Clocks()).shot_ms.value_or(last_moment_ms) < last_moment_ms)
      current.act(act::Extend{});
  } catch (const std::exception& error) {
    saves_.report_failure(error);
  }
  current.playback().advance(current.match(), seconds);
  offline.update();
  hints.update();
  coach->update();
  training->update(seconds);
  puzzles->update(seconds);
  statistics->update(seconds);
  conversation->update(seconds);
  preferences_.advance(seconds);
}

std::optional<Clocks> GameSession::clocks() const {
  const Match& match = current.match();
  if (match.over()) return std::nullopt;
  if (match.on_server()) return server.status().time.clocks;
  const auto* own = dynamic_cast<const OfflineMatch*>(&match);
  return own != nullptr ? std::optional(own->clocks()) : std::nullopt;
}

std::optional<std::int64_t> GameSession::own_time_left_ms() const {
  if (current.match().on_server()) return current.running_clock_ms();
  const std::optional<Clocks> offline_clocks = current.may_act() && !current.clocks_held() ? clocks() : std::nullopt;
  return offline_clocks ? turn_left_ms(*offline_clocks) : std::nullopt;
}

bool GameSession::may_extend() const {
  const Match& match = current.match();
  return current.may_act() && match.refereed() && match.exercise() == nullptr &&
         extensions_left(match.state(), match.seat()) > 0;
}

void GameSession::set_input(InputKind input) {
  offline.set_input(input);
  online.set_input(input);
}

void GameSession::save_match() {
  const Match& match = current.match();
  if (match.kind() == MatchKind::bot) {
    replays_.save([history = match.history(), players = match.players(), look = current.look()] {
      return sealed_replay(history, players, look);
    });
  } else if (ServerLink* link = server.link()) {
    link->fetch_replay();
  }
}

void GameSession::save_calendar(TournamentId id) {
  const TournamentView* view = server.tournaments().find(id);
  if (view == nullptr) return;
  saves_.add([tournament = view->tournament, key = server.lobby().server_key,
              player = view->me ? server.community().account : std::nullopt, folder = calendars_,
              address = server.address()] { return save_calendar_file(folder, address, key, tournament, player); });
}

}  // namespace cuelock::vrclient
