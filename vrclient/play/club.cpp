#include "vrclient/play/club.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "analysis/review/commentary.hpp"
#include "os/durable_file.hpp"
#include "sim/formats/record_json.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/formats/usual_game.hpp"
#include "sim/input_error.hpp"
#include "vrclient/play/both_sides.hpp"

namespace cuelock::vrclient {
namespace {

constexpr const char* settings_file = "client-settings.txt";
constexpr const char* bot_match_file = "bot-match.json";
/// A setting that is being dragged or stepped is saved no more often than this.
constexpr double saving_interval_s = 0.5;

std::uint64_t fresh_seed() {
  RackSeed seed{};
  record::fill_random(seed);
  return std::bit_cast<std::uint64_t>(seed);
}

}  // namespace

Club::Club(std::filesystem::path home, InputKind input, bool resume)
    : home_(std::move(home)), input_(input), random_(fresh_seed()) {
  os::make_folder(home_);
  const LoadedPreferences loaded = load_preferences(home_ / settings_file);
  preferences_ = saved_ = loaded.preferences;
  if (!loaded.faults.empty()) {
    say(fmt::format("Some settings could not be used, and are back at their defaults: {}.",
                    fmt::join(loaded.faults, "; ")));
    keep_preferences();
  }
  practise();
  kept_match_ = std::filesystem::exists(home_ / bot_match_file);
  if (resume && preferences_.seated_online) {
    join();
  } else if (resume && kept_match_) {
    resume_bot_match();
  }
}

Club::~Club() {
  if (preferences_ != saved_) keep_preferences();
}

void Club::resume_bot_match() {
  kept_match_ = false;
  try {
    seat_with_bot(BotMatch::resume(home_ / bot_match_file, chores_, random_.bits()));
  } catch (const InputError& error) {
    say(std::string("The saved match against the bot cannot go on: ") + error.what());
    std::error_code ignored;
    std::filesystem::remove(home_ / bot_match_file, ignored);
  }
}

void Club::say(const std::string& words) {
  // One that has not been on show yet is kept.
  notice_ = notice_seen_ || notice_ == words ? words : notice_ + " " + words;
  notice_seen_ = false;
  notice_s_ = 5 + static_cast<double>(notice_.size()) / 10;
}

void Club::keep_preferences() {
  saved_ = preferences_;
  unsaved_s_ = 0;
  reports_.push_back(chores_.add([file = home_ / settings_file, kept = saved_] {
    os::write_private_file(file, preferences_text(kept));
    return std::string();
  }));
}

void Club::report_chores() {
  for (std::future<std::string>& report : reports_) {
    if (!is_ready(report)) continue;
    if (const std::string words = report.get(); !words.empty()) say(words);
  }
  std::erase_if(reports_, [](const auto& report) { return !report.valid(); });
}

void Club::advance(double seconds) {
  time_s_ += seconds;
  notice_seen_ = true;
  notice_s_ -= seconds;
  if (notice_s_ < 0) notice_.clear();
  if (link_) hear(link_->take_news());
  try {
    report_chores();
    if (projector_.settled(*contest_)) contest_->proceed();
  } catch (const std::exception& error) {
    say(std::string("Could not save: ") + error.what());
  }
  projector_.advance(*contest_, seconds);
  follow_hint();
  unsaved_s_ += seconds;
  const bool urgent = preferences_.seated_online != saved_.seated_online;
  if ((urgent || unsaved_s_ > saving_interval_s) && preferences_ != saved_) keep_preferences();
}

bool Club::act(const ActionBody& body, std::optional<StrokeTrace> trace) {
  const std::optional<std::string> refusal = contest_->act({contest_->seat(), body}, std::move(trace));
  if (refusal) say(*refusal);
  return !refusal;
}

const Game& Club::game() const {
  const Game* chosen = find_game(preferences_.game);
  return chosen != nullptr ? *chosen : *games().front();
}

Table Club::table() const {
  return own_table_ ? *own_table_ : preset_table(preferences_.table);
}

void Club::seat(std::unique_ptr<Contest> contest) {
  if (contest_ && contest_->kind() == ContestKind::bot && !contest_->over()) kept_match_ = true;
  contest_ = std::move(contest);
  ++contests_;
  hinted_.clear();
  follow_hint();
  if (wants_to_watch_ && contest_->kind() != ContestKind::watched) request(msg::Watch{});
  if (notice_seen_) notice_.clear();
  look_ = own_table_ ? own_look_ : preset_design(preferences_.table).look;
  opponent_ = {};
  projector_.jump_to(*contest_);
}

void Club::practise() {
  const Table chosen = table();
  if (preferences_.referee) {
    const auto start = start_match(game(), chosen, {.race_to = max_race});
    if (start) return seat(std::make_unique<BothSides>(*start, random_.bits()));
  }
  seat(std::make_unique<Practice>(game(), chosen, random_.bits()));
}

void Club::choose_game(const Game& chosen) {
  if (chosen.default_table() != game().default_table()) preferences_.table = chosen.default_table();
  preferences_.game = chosen.name();
  if (contest_->kind() == ContestKind::practice) practise();
}

void Club::practise_on(const Table& table, const std::optional<TableLook>& look) {
  own_look_ = look;
  own_table_ = table;
  if (const Game& usual = usual_game(table); usual.default_table() != game().default_table()) {
    preferences_.game = usual.name();
    preferences_.table = usual.default_table();
  }
  practise();
}

void Club::choose_table(const std::string& preset) {
  own_table_.reset();
  preferences_.table = preset;
}

void Club::seat_with_bot(std::unique_ptr<Contest> match) {
  if (link_) link_->queue(std::nullopt, false);
  if (community_.invitation) request(msg::Invite{});
  seat(std::move(match));
  kept_match_ = false;
}

void Club::play_bot() {
  const auto start =
      start_match(game(), table(), {.race_to = static_cast<int>(preferences_.race_to), .lag = preferences_.lag});
  if (!start) return say("That game cannot be played on that table: " + start.error() + ".");
  seat_with_bot(std::make_unique<BotMatch>(*start, Side{preferences_.name, std::nullopt, input_},
                                           character_called(preferences_.opponent), home_ / bot_match_file, chores_,
                                           random_.bits()));
}

void Club::ask_for_hint() {
  if (contest_->kind() != ContestKind::practice || !may_act() || seeking_hint()) return;
  const MatchState& state = contest_->state();
  if (const std::optional<std::string> fault = contest_->refereed() ? std::nullopt : hint_fault(state))
    return say(*fault);
  hint_.reset();
  hinted_ = {state.now};
  seeking_.start(chores_, [state](const Cancelled& cancelled) { return find_hint(state, cancelled); });
}

void Club::follow_hint() {
  if (seeking_.done() && !hinted_.empty()) hinted_ = hint_.emplace(seeking_.take()).positions;
  // Without a referee, placing a ball leaves another rules state than the one that the hint foresaw.
  if (std::ranges::count(hinted_, contest_->state().now.balls, &Situation::balls) > 0) return;
  hinted_.clear();
  seeking_.cancel();
  hint_.reset();
}

void Club::review_last_shot() {
  const History& history = contest_->history();
  const auto last = std::find_if(history.rbegin(), history.rend(),
                                 [](const auto& moment) { return moment->step.timeline.has_value(); });
  if (last == history.rend()) return say("No shot has been played yet.");
  if (projector_.settled(*contest_)) projector_.review({*last}, 0.25);
}

void Club::review_match() {
  projector_.jump_to(*contest_);
  projector_.review(contest_->history(), 1);
}

void Club::store(const std::function<Replay()>& replay) {
  const auto make = std::make_shared<const std::function<Replay()>>(replay);
  reports_.push_back(chores_.add([make, folder = home_ / "replays"] {
    const Replay whole = (*make)();
    std::string stamp =
        analysis::utc(std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1));
    std::erase(stamp, ':');
    const std::filesystem::path file = folder / (stamp + "-" + whole.header.game + ".json");
    os::make_folder(folder);
    os::write_private_file(file, replay_text(whole));
    return "The match is saved as " + file.string();
  }));
}

void Club::save_match() {
  if (contest_->kind() == ContestKind::bot) {
    store([history = contest_->history(), sides = contest_->sides(), look = look_] {
      return sealed_replay(history, sides, look);
    });
  } else if (link_) {
    link_->fetch_replay();
  }
}

void Club::set_input(InputKind input) {
  if (std::exchange(input_, input) != input && link_) join();
}

void Club::join() {
  try {
    const netcode::Address server = netcode::parse_address(preferences_.server);
    const bool seated = preferences_.seated_online;
    leave_server();
    preferences_.seated_online = seated;
    link_ = std::make_shared<Link>(server, home_, preferences_.name, input_);
  } catch (const InputError& error) {
    say(error.what());
  }
}

void Club::leave_server() {
  if (link_) link_->hang_up();
  chores_.add([link = std::exchange(link_, nullptr)]() mutable { link.reset(); });
  status_ = {};
  lobby_ = {};
  community_ = {};
  wants_to_watch_ = false;
  preferences_.seated_online = false;
  if (contest_->kind() == ContestKind::online || contest_->kind() == ContestKind::watched) practise();
}

void Club::request(const netcode::Request& request) {
  if (!link_) return say("There is no connection to the server.");
  if (const auto* watch = std::get_if<msg::Watch>(&request)) {
    wants_to_watch_ = watch->match || watch->code;
    if (wants_to_watch_) say("Fetching the match…");
  }
  if (std::holds_alternative<msg::LinkDevice>(request)) community_.link_code.reset();
  link_->request(request);
}

void Club::take_seat(const Seating& seating, LinkNews& news) {
  auto match = std::make_unique<OnlineMatch>(seating, link_);
  if (seating.watching) match->take(news);
  seat(std::move(match));
  look_ = seating.look;
  if (seating.watching && contest_->over()) review_match();
}

void Club::hear(LinkNews news) {
  if (news.lobby) lobby_ = *std::move(news.lobby);
  if (news.community) community_ = *std::move(news.community);
  if (news.name) preferences_.name = *news.name;
  if (const std::optional<Seating>& seating = news.seating; seating && (wants_to_watch_ || !seating->watching)) {
    take_seat(*seating, news);
  } else if (seating) {
    news.history.reset();
  }
  if (news.opponent) opponent_ = *news.opponent;
  if (news.replay) store([replay = *std::move(news.replay)] { return replay; });
  for (const std::string& words : news.notices) say(words);
  auto* match = dynamic_cast<OnlineMatch*>(contest_.get());
  if (match != nullptr) match->take(news);
  status_ = std::move(news.status);
  const bool playing = contest_->kind() == ContestKind::online;
  if (status_.online) preferences_.seated_online = playing && !contest_->over();
  // A server that has gone back to a backup may know nothing of this match.
  if (playing && status_.online && !status_.has_match) practise();
  if (!status_.failure.empty()) {
    const std::string failure = status_.failure;
    leave_server();
    status_.failure = failure;
    say("Offline: " + failure);
  }
}

}  // namespace cuelock::vrclient
