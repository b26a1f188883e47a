#include "vrclient/session/offline_play.hpp"

#include <bit>
#include <utility>

#include "record/match_recorder.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/formats/usual_game.hpp"
#include "sim/input_error.hpp"
#include "vrclient/matches/bot_match.hpp"
#include "vrclient/matches/refereed_practice.hpp"

namespace cuelock::vrclient {
namespace {

std::uint64_t random_seed() {
  RackSeed seed{};
  record::fill_random(seed);
  return std::bit_cast<std::uint64_t>(seed);
}

}  // namespace

OfflinePlay::OfflinePlay(std::filesystem::path bot_match_file, InputKind input, Preferences& preferences,
                         CurrentMatch& current, os::WorkerPool& worker, Notices& notices)
    : bot_match_file_(std::move(bot_match_file)),
      input_(input),
      preferences_(preferences),
      current_(current),
      worker_(worker),
      notices_(notices),
      random_(random_seed()),
      unfinished_(std::filesystem::exists(bot_match_file_)) {}

const Game& OfflinePlay::game() const {
  const Game* chosen = find_game(preferences_.game);
  return chosen != nullptr ? *chosen : *games().front();
}

Table OfflinePlay::table() const {
  return own_table_ ? *own_table_ : preset_table(preferences_.table);
}

void OfflinePlay::choose_game(const Game& chosen) {
  if (chosen.default_table() != game().default_table()) preferences_.table = chosen.default_table();
  if (&chosen != &game()) {
    preferences_.offline_options.forget_game();
    preferences_.friendly_options.forget_game();
  }
  preferences_.game = chosen.name();
  if (current_.match().kind() == MatchKind::practice) practise();
}

void OfflinePlay::choose_table(const std::string& preset) {
  own_table_.reset();
  own_look_.reset();
  preferences_.table = preset;
}

void OfflinePlay::start(std::unique_ptr<Match> match) {
  const bool casual = match->kind() == MatchKind::bot;
  current_.replace(std::move(match), own_table_ ? own_look_ : preset_design(preferences_.table).look);
  if (!casual) return;
  unfinished_ = true;
  casual_version_ = current_.version();
}

MatchOptions OfflinePlay::standard_options(MatchKind kind) const {
  const bool practice = kind == MatchKind::practice;
  return {.race_to = practice ? max_race : static_cast<int>(preferences_.race_to),
          .shot_clock_s = 0,
          .lag = !practice && preferences_.lag};
}

void OfflinePlay::practise() {
  const Table chosen = table();
  if (preferences_.referee) {
    const auto state = start_match(game(), chosen, options(MatchKind::practice));
    if (state) return start(std::make_unique<RefereedPractice>(*state, random_.bits()));
  }
  start(std::make_unique<FreePractice>(game(), chosen, random_.bits()));
}

void OfflinePlay::practise_on(const Table& table, const std::optional<TableLook>& look) {
  own_look_ = look;
  own_table_ = table;
  if (const Game& usual = usual_game(table); usual.default_table() != game().default_table()) {
    preferences_.game = usual.name();
    preferences_.table = usual.default_table();
  }
  practise();
}

void OfflinePlay::play_bot() {
  const auto state = start_match(game(), table(), options(MatchKind::bot));
  if (!state) return notices_.show("That game cannot be played on that table: " + state.error() + ".");
  start(std::make_unique<BotMatch>(*state, player(), character_called(preferences_.opponent), bot_match_file_, worker_,
                                   random_.bits()));
}

void OfflinePlay::resume_bot_match() {
  unfinished_ = false;
  try {
    start(BotMatch::resume(bot_match_file_, worker_, random_.bits()));
  } catch (const InputError& error) {
    notices_.show(std::string("The saved match against the bot cannot go on: ") + error.what());
    set_unreadable_match_aside(bot_match_file_, notices_);
  }
}

void OfflinePlay::update() {
  if (casual_version_ == current_.version()) unfinished_ = !current_.match().over();
}

}  // namespace cuelock::vrclient
