#include "vrclient/coach/coach.hpp"

#include <algorithm>

#include "analysis/coach/coach_pictures.hpp"
#include "analysis/coach/coach_words.hpp"
#include "vrclient/coach/coach_thinking.hpp"
#include "vrclient/coach/second_try.hpp"
#include "wording/language.hpp"

namespace cuelock::vrclient {

bool Coach::may_start() const {
  const Match& match = current_.match();
  const bool is_saved = match.kind() == MatchKind::watched && !match.on_server();
  const auto is_past_the_lag = [](const auto& played) {
    return played->action.template is<act::Shoot>() && played->before.now.rules.stage != Stage::lag;
  };
  return match.kind() != MatchKind::practice && (match.over() || is_saved) &&
         std::ranges::any_of(match.history(), is_past_the_lag);
}

void Coach::start() {
  if (started() || !may_start()) return;
  const Match& match = current_.match();
  current_.playback().stop_review();
  version_ = current_.version();
  history_ = match.history();
  look_ = current_.look();
  seat_ = match.seat();
  analysis::MatchLog log{.end = match.state()};
  for (const auto& played : history_) log.actions.push_back({played->before, played->action, played->trace});
  search_.start([&](const std::stop_token& stop) { return search_for_coaching(worker_, log, stop); });
  match_ = {std::move(log),
            {},
            {match.players()[0].name, match.players()[1].name},
            look_.value_or(look_of(header_of(match.state())))};
}

void Coach::update() {
  if (!match_) return;
  if (version_ != current_.version()) {
    search_.cancel();
    selected_ = nullptr;
    watching_ = false;
    history_.clear();
    match_.reset();
  } else if (search_.done()) {
    match_->report = search_.take();
    set_seat(seat_);
  }
}

void Coach::set_seat(Seat seat) {
  if (!match_) return;
  seat_ = seat;
  graph_ = std::make_shared<const PagePicture>(
      PagePicture{analysis::chance_graph_svg(*match_, seat), wording::say("Each player's chance, shot by shot")});
}

void Coach::select(const analysis::CoachedShot& shot) {
  if (!match_) return;
  selected_ = &shot;
  diagram_ = std::make_shared<const PagePicture>(
      PagePicture{analysis::coached_shot_svg(*match_, shot), wording::say("The shot from above")});
  // The table shows where the balls lay.
  watch_played();
  watching_ = false;
  if (ReplayPlayer* replay = current_.playback().replay()) replay->set_paused(true);
}

void Coach::watch(std::shared_ptr<const PlayedAction> shot) {
  current_.playback().jump_to(current_.match());
  current_.playback().review({std::move(shot)}, 1);
  watching_ = true;
}

void Coach::watch_played() {
  if (selected_ != nullptr) watch(history_.at(selected_->action));
}

void Coach::watch_better() {
  if (!match_ || selected_ == nullptr || !selected_->judgement) return;
  const MatchState start = match_->better_start(*selected_, *selected_->judgement);
  const Action& action = selected_->judgement->better_actions.back();
  if (auto step = apply(start, action))
    watch(next_action({history_.begin(), history_.begin() + selected_->action}, {start, action, *std::move(step)}));
}

bool Coach::take_whether_watched() {
  return !current_.playback().reviewing() && std::exchange(watching_, false);
}

bool Coach::may_try_again() const {
  // A closed rack's gaps are not known before its break.
  return match_ && selected_ != nullptr && match_->chosen_in(*selected_).now.rules.closed_rack == 0;
}

void Coach::try_again() {
  if (!match_ || !may_try_again()) return;
  current_.replace(std::make_unique<SecondTry>(*match_, *selected_), look_);
  version_ = current_.version();
  watching_ = false;
}

void Coach::show_better() {
  if (!may_try_again() || !selected_->judgement) return;
  const analysis::ShotJudgement& judgement = *selected_->judgement;
  try_again();
  Hint hint = hint_from(current_.match().state(), {.actions = judgement.better_actions});
  hint.words = analysis::better_shot_words(judgement);
  hints_.show(std::move(hint));
}

}  // namespace cuelock::vrclient
