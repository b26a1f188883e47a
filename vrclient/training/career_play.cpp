#include "vrclient/training/career_play.hpp"

#include <fmt/core.h>

#include "os/durable_file.hpp"
#include "sim/formats/json_fields.hpp"
#include "sim/formats/table_file.hpp"
#include "vrclient/matches/bot_match.hpp"

namespace cuelock::analysis {

void each_field(Like<CareerResult> auto& result, auto field) {
  field("entrants", result.entrants);
  field("score", result.score);
}

void each_field(Like<PastSeason> auto& season, auto field) {
  field("division", season.division);
  field("place", season.place);
  field("events_won", season.events_won);
}

void each_field(Like<Career> auto& career, auto field) {
  field("seed", career.seed);
  field("division", career.division);
  field("wins", career.wins);
  field("losses", career.losses);
  field("places", career.places);
  field("results", career.results);
  field("seasons", career.seasons);
  field.check([&] { return is_sound(career); }, "has results that do not fit its season");
}

}  // namespace cuelock::analysis

namespace cuelock::vrclient {

void each_field(Like<StoredCareer> auto& stored, auto field) {
  each_field(stored.career, field);
  field("at_table", stored.at_table, omitted_if_zero);
}

CareerPlay::CareerPlay(const SessionParts& parts)
    : home_(parts.home),
      notices_(parts.notices),
      current_(parts.current),
      offline_(parts.offline),
      file_(home_ / "career.json", "your career", 1, parts.saves, notices_),
      stored_{analysis::new_career(static_cast<std::uint32_t>(offline_.new_seed()))} {
  file_.load([this](const JsonReader& contents) {
    StoredCareer read;
    read_value(contents, read);
    stored_ = std::move(read);
  });
  std::error_code unknown;
  begun_ = std::filesystem::exists(match_file(), unknown);
  work_out_tables();
}

/// No two matches have one name, so a file that a crash has left behind can never be counted again.
std::filesystem::path CareerPlay::match_file() const {
  return home_ / fmt::format("career-{:x}-match-{}.json", career().seed, career().wins + career().losses + 1);
}

void CareerPlay::work_out_tables() {
  draw_ = event_draw(career());
  fixture_ = next_fixture(career());
  season_ = season_table(career());
}

void CareerPlay::save(std::function<void()> then) {
  file_.save([stored = stored_] { return to_json_value(stored); }, std::move(then));
}

void CareerPlay::play() {
  if (!fixture_ || (on_table() && begun_)) return;
  const analysis::CareerEvent& event = event_of(career());
  std::unique_ptr<BotMatch> match;
  try {
    if (std::error_code unknown; begun_ && std::filesystem::exists(match_file(), unknown))
      match = BotMatch::resume(match_file(), offline_.worker(), offline_.new_seed());
  } catch (const InputError& error) {
    begun_ = false;
    notices_.show(std::string("Your career's match cannot go on, and will be played again: ") + error.what());
    return set_unreadable_match_aside(match_file(), notices_);
  }
  if (!match) {
    const MatchOptions options{.race_to = fixture_->race, .shot_clock_s = 0, .lag = true};
    match = std::make_unique<BotMatch>(*start_match(*find_game(event.game), preset_table(event.table), options),
                                       offline_.player(), career_bot(career(), fixture_->opponent), match_file(),
                                       offline_.worker(), offline_.new_seed());
  }
  match->keep_file_when_over();
  begun_ = stored_.at_table = true;
  save();
  current_.replace(std::move(match), preset_design(event.table).look);
  version_ = current_.version();
}

bool CareerPlay::resume() {
  if (begun_ && stored_.at_table) play();
  return on_table();
}

void CareerPlay::start_next_event() {
  analysis::start_next_event(stored_.career);
  work_out_tables();
  save();
}

void CareerPlay::update() {
  const Match& match = current_.match();
  if (!on_table()) {
    if (match.kind() == MatchKind::bot && std::exchange(stored_.at_table, false)) save();
    return;
  }
  if (!begun_ || !match.over()) return;
  const auto forget_match = [file = match_file()] {
    std::filesystem::remove(file);
    os::make_name_durable(file);
  };
  // A match has no winner if it was left before its first shot, or reached its game's limit of shots.
  if (const std::optional<Seat> winner = match.winner())
    take_career_result(stored_.career, winner == match.seat(), match.state().now.rules.frames);
  begun_ = stored_.at_table = false;
  work_out_tables();
  save(forget_match);
}

}  // namespace cuelock::vrclient
