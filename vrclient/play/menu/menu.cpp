#include "vrclient/play/menu/menu.hpp"

#include <algorithm>

#include "vrclient/play/menu/pages.hpp"
#include "vrclient/play/scoreboard.hpp"

namespace cuelock::vrclient {
namespace {

constexpr double looking_interval_s = 3;

bool starts_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U;
}

}  // namespace

Menu::Menu(Club& played, Shooter& player) : club(played), shooter(player) {
  if (club.has_own_table()) return;
  open();
  if (club.linked() && trail_.front().maker == pages::home) go(pages::online);
}

bool Menu::must_decide() const {
  return club.may_act() && club.contest().state().now.rules.phase == Phase::choose;
}

void Menu::open() {
  if (!club.preferences().welcomed && !club.in_match()) return open(pages::welcome);
  if (club.contest().kind() == ContestKind::practice) return open(pages::home);
  if (club.contest().kind() == ContestKind::watched) return open(pages::watching);
  open(club.in_match() ? pages::match : pages::result);
}

void Menu::open(const Stop& stop) {
  close();
  go(stop);
  ++openings_;
}

void Menu::go(const Stop& stop) {
  trail_.push_back(stop);
  looked_s_.reset();
}

void Menu::stop_watching() {
  club.practise();
  follow_contest();
  open();
  if (before_watching_.size() > 1) trail_.insert(trail_.end(), before_watching_.begin() + 1, before_watching_.end());
}

void Menu::close() {
  trail_.clear();
  typing_.reset();
  if (gear != nullptr) gear->stop_fitting();
}

void Menu::back() {
  if (gear != nullptr) gear->stop_fitting();
  if (typing_) return typing_.reset();
  if (is_open()) trail_.pop_back();
  looked_s_.reset();
}

void Menu::follow_contest() {
  if (std::exchange(contest_, club.contests()) == club.contests()) return;
  const ContestKind kind = club.contest().kind();
  introduced_ = kind != ContestKind::online;
  concluded_ = kind == ContestKind::practice;
  if (kind == ContestKind::watched) before_watching_ = trail_;
  if (kind != ContestKind::practice) return close();
  const std::array of_match{pages::match, pages::result, pages::introduction, pages::watching};
  if (is_open() && std::ranges::count(of_match, trail_.front().maker) > 0) open();
}

void Menu::keep_looking() {
  if (!is_open() || !club.status().online) return looked_s_.reset();
  std::optional<msg::Look>& look = here().look;
  if (!look || (looked_s_ && club.time() < *looked_s_ + looking_interval_s)) return;
  const std::string& game = club.preferences().game;
  if (look->topic == netcode::Topic::ladder && look->game != game) {
    if (!look->game.empty()) look->from = 0;
    look->game = game;
  }
  looked_s_ = club.time();
  club.request(*look);
}

void Menu::follow() {
  follow_contest();
  keep_looking();
  const Contest& contest = club.contest();
  const auto is_under = [&](PageMaker maker) { return is_open() && trail_.front().maker == maker; };
  if (!introduced_ && club.status().caught_up) {
    introduced_ = true;
    if (contest.state().now.rules.shots[contest.seat()] == 0) open(pages::introduction);
  }
  if (is_under(pages::decision) && !must_decide()) close();
  // Its offer to leave is void, and it would hide the last shot.
  if (contest.over() && (is_under(pages::introduction) || is_under(pages::match)) && trail_.size() == 1) close();
  // Neither takes the keyboard from under a player who is typing.
  if (typing_) return;
  if (must_decide() && asked_at_ != shooter.visits() && !is_under(pages::introduction)) {
    asked_at_ = shooter.visits();
    open(pages::decision);
  }
  if (!concluded_ && contest.over() && club.projector().settled(contest)) {
    concluded_ = true;
    open();
  }
}

Page Menu::page() {
  if (typing_) return {typing_->title};
  if (const std::optional<std::string> words = gear != nullptr ? gear->fitting() : std::nullopt) {
    return {"Fit your cue", *words};
  }
  return is_open() ? here().maker(*this) : Page{};
}

void Menu::add_table_shortcuts(std::vector<Row>& rows) {
  const MatchState& state = club.contest().state();
  for (const Choice choice : state.now.rules.choices) {
    const auto choose = [this, choice] { club.act(act::Choose{choice}); };
    rows.push_back(strong(button(std::string(state.game().explain(choice).label), choose)));
  }
  if (shooter.must_call()) {
    rows.push_back(
        button(shooter.call_rule().what == Declare::ball ? "Nominate" : "Call", [this] { open(pages::call); }));
  }
  if (shooter.may_choose_ball()) {
    rows.push_back(button("Choose a ball", [this] { shooter.set_choosing(!shooter.choosing()); }));
    rows.back().strong = shooter.choosing();
  }
  if (club.practice() != nullptr) {
    if (shooter.may_add_ball()) rows.push_back(button("Add a ball", [this] { shooter.add_ball(); }));
    rows.push_back(
        button(shooter.arranging() ? "Done" : "Move balls", [this] { shooter.set_arranging(!shooter.arranging()); }));
    rows.back().strong = shooter.arranging();
  } else if (shooter.may_lift_cue_ball()) {
    rows.push_back(button("Move cue ball", [this] { shooter.lift_cue_ball(); }));
  }
  if (club.contest().kind() != ContestKind::practice || shooter.arranging()) return;
  const Hint* hint = club.hint();
  if (const std::optional<Place> place = hint != nullptr ? hint->place : std::nullopt; place && shooter.carried()) {
    const act::PlaceBall placing{state.game().ball_names()[state.game().own_ball(state.now)], *place};
    rows.push_back(strong(button("Place it there", [this, placing] { club.act(placing); })));
  } else {
    rows.push_back(button("Hint", [this] { club.ask_for_hint(); }));
  }
}

std::vector<Row> Menu::shortcuts() {
  std::vector<Row> rows;
  Projector& projector = club.projector();
  if (projector.reviewing()) rows.push_back(button("End replay", [&projector] { projector.stop_review(); }));
  if (projector.rolling() != nullptr) rows.push_back(button("Skip", [&projector] { projector.skip(); }));
  if (must_decide()) {
    rows.push_back(strong(button("Decide", [this] { open(pages::decision); })));
  } else if (club.may_act()) {
    add_table_shortcuts(rows);
  }
  if (club.may_act() && club.contest().can_undo()) rows.push_back(button("Undo", [this] { club.undo(); }));
  if (!club.community().challenges.empty()) rows.push_back(pages::challenge_row(*this));
  if (projector.settled(club.contest()) && projector.told() != nullptr && !shooter.arranging()) {
    rows.push_back(button("Replay", [this] { club.review_last_shot(); }));
  }
  rows.push_back(button("Menu", [this] { toggle(); }));
  return rows;
}

void Menu::type(const std::string& letters) {
  if (!typing_) return;
  typing_->fault.clear();
  if (std::exchange(typing_->untouched, false)) typing_->text.clear();
  const std::string longer = typing_->text + letters;
  if (std::cmp_less_equal(std::ranges::count_if(longer, starts_character), typing_->most)) typing_->text = longer;
}

void Menu::erase() {
  if (!typing_) return;
  typing_->untouched = false;
  std::string& text = typing_->text;
  while (!text.empty() && !starts_character(text.back())) text.pop_back();
  if (!text.empty()) text.pop_back();
}

void Menu::enter() {
  if (!typing_) return;
  Typing typed = *std::move(typing_);
  typing_.reset();
  if (const std::optional<std::string> fault = typed.accept(typed.text)) {
    typed.fault = "That will not do: " + *fault;
    typing_ = std::move(typed);
  }
}

}  // namespace cuelock::vrclient
