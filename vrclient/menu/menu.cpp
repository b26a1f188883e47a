#include "vrclient/menu/menu.hpp"

#include <algorithm>
#include <utility>

#include "vrclient/coach/coach.hpp"
#include "vrclient/coach/coach_pages.hpp"
#include "vrclient/menu/headset_controls.hpp"
#include "vrclient/menu/pages.hpp"
#include "vrclient/puzzles/puzzle_pages.hpp"
#include "vrclient/training/training_pages.hpp"

namespace cuelock::vrclient {
namespace {

constexpr double polling_interval_s = 3;

}  // namespace

Menu::Menu(GameSession& game, Shooter& player, BrowserControls* page) : session(game), shooter(player), browser(page) {
  if (session.offline.has_own_table() && !session.online.sign_up) return;
  open();
  if (stack_.front().maker == pages::home) go_as_started();
}

void Menu::go_as_started() {
  if (session.server.linked()) go(pages::online);
  if (session.online.sign_up) go(pages::sign_up);
}

void Menu::open_online(const OpenPage& target) {
  open();
  go(pages::online);
  go(target);
}

void Menu::look_from(std::int64_t from) {
  std::optional<msg::Look>& look = top().look;
  if (look && std::exchange(look->from, from) != from) polled_s_.reset();
}

bool Menu::must_decide() const {
  return session.current.may_act() && session.current.match().state().now.rules.phase == Phase::choose;
}

void Menu::open() {
  if (session.server.community().ready_check) return open(pages::ready_check);
  // A visitor to a page goes straight to the table. Only a headset has questions that cannot wait.
  const bool welcomes = !session.preferences().welcomed && (browser == nullptr || headset != nullptr);
  if (welcomes && !session.current.in_match()) return open(pages::welcome);
  for (const auto page_at_table :
       {pages::training_page_at_table, pages::puzzle_page_at_table, pages::coach_page_at_table}) {
    if (const PageMaker maker = page_at_table(*this)) return open(maker);
  }
  if (session.current.match().kind() == MatchKind::practice) return open(pages::home);
  if (session.current.match().kind() == MatchKind::watched) return open(pages::watching);
  open(session.current.in_match() ? pages::match : pages::result);
}

void Menu::open(const OpenPage& target) {
  close();
  go(target);
  ++openings_;
}

void Menu::go(const OpenPage& target) {
  stack_.push_back(target);
  polled_s_.reset();
}

void Menu::stop_watching() {
  session.offline.practise();
  follow_match();
  open();
  if (before_watching_.size() > 1) stack_.insert(stack_.end(), before_watching_.begin() + 1, before_watching_.end());
}

void Menu::close() {
  stack_.clear();
  typing_.reset();
  if (headset != nullptr) headset->stop_fitting();
}

void Menu::back() {
  if (headset != nullptr) headset->stop_fitting();
  if (typing_) return typing_.reset();
  if (is_open()) stack_.pop_back();
  polled_s_.reset();
}

void Menu::follow_match() {
  if (std::exchange(match_version_, session.current.version()) == session.current.version()) return;
  const MatchKind kind = session.current.match().kind();
  introduced_ = kind != MatchKind::online;
  concluded_ = kind == MatchKind::practice;
  if (kind == MatchKind::watched) before_watching_ = stack_;
  if (kind != MatchKind::practice) return close();
  const std::array of_match{pages::match, pages::result, pages::introduction, pages::watching};
  if (is_open() && std::ranges::count(of_match, stack_.front().maker) > 0) open();
}

void Menu::follow_ready_check() {
  if (!session.server.community().ready_check) {
    asked_if_ready_ = false;
    if (is_open() && stack_.front().maker == pages::ready_check) close();
  } else if (!std::exchange(asked_if_ready_, true)) {
    open();
  }
}

void Menu::poll_server() {
  if (!is_open() || !session.server.status().online) return polled_s_.reset();
  std::optional<msg::Look>& look = top().look;
  if (!look || (polled_s_ && session.time() < *polled_s_ + polling_interval_s)) return;
  const std::string& game = session.preferences().game;
  if (look->topic == netcode::Topic::ladder && look->game != game) {
    if (!look->game.empty()) look->from = 0;
    look->game = game;
  }
  polled_s_ = session.time();
  session.server.request(*look);
}

void Menu::follow() {
  follow_match();
  follow_ready_check();
  poll_server();
  const Match& match = session.current.match();
  const auto is_under = [&](PageMaker maker) { return is_open() && stack_.front().maker == maker; };
  session.current.hold_clocks(is_open() && !is_under(pages::decision) && !is_under(pages::call));
  if (!introduced_ && session.server.status().caught_up) {
    introduced_ = true;
    if (match.state().now.rules.shots[match.seat()] == 0) open(pages::introduction);
  }
  // A shot that was saved before a restart arrives after the page has opened.
  if (is_under(pages::introduction) && match.state().now.rules.shots[match.seat()] > 0 && stack_.size() == 1) close();
  if (is_under(pages::decision) && !must_decide()) close();
  // These pages offer to leave a match that is now over, and would hide its last shot.
  if (match.over() && (is_under(pages::introduction) || is_under(pages::match)) && stack_.size() == 1) close();
  // The pages below wait until the player has finished typing.
  if (typing_) return;
  if (must_decide() && asked_at_ != shooter.visits() && !is_under(pages::introduction) && !is_under(pages::home)) {
    asked_at_ = shooter.visits();
    open(pages::decision);
  }
  if (!concluded_ && match.over() && session.current.playback().settled(match)) {
    concluded_ = true;
    // A saved match may play on to its end while the player is with the coach.
    if (!session.coach->started()) open();
  }
  pages::follow_training(*this);
  pages::follow_puzzle(*this);
  pages::follow_coach(*this);
}

OpenPage bound_page(std::function<Page(Menu&)> make) {
  return {.maker = [](Menu& menu) { return menu.top().bound(menu); }, .bound = std::move(make)};
}

Page Menu::page() {
  if (typing_) return {typing_->title};
  if (std::optional<Page> fitting = headset != nullptr ? headset->fitting_page() : std::nullopt) return *fitting;
  return is_open() ? top().maker(*this) : Page{};
}

void Menu::enter() {
  if (!typing_) return;
  TextEntry typed = *std::move(typing_);
  typing_.reset();
  if (const std::optional<std::string> fault = typed.accept(typed.text)) {
    typed.fault = "That will not do: " + *fault;
    typing_ = std::move(typed);
  }
}

}  // namespace cuelock::vrclient
