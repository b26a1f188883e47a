#include "vrclient/puzzles/puzzles.hpp"

#include <algorithm>

#include "analysis/puzzles/puzzle_words.hpp"
#include "vrclient/puzzles/puzzle_match.hpp"

namespace cuelock::vrclient {
namespace {

/// For the player to see where the balls have stopped, before the menu covers them.
constexpr double puzzle_pause_s = 1.5;

ShownPuzzle shown_puzzle(const msg::PuzzlePage& page) {
  const auto& solution = page.solution;
  const auto state = solution ? analysis::solvable_state(page.puzzle, *solution) : analysis::puzzle_state(page.puzzle);
  if (!state) return {.page = page, .goal = "This puzzle cannot be played: " + state.error()};
  ShownPuzzle shown{page, *state, analysis::puzzle_goal_words(*state, page.puzzle.goal)};
  shown.picture =
      std::make_shared<const PagePicture>(PagePicture{analysis::puzzle_diagram(*state, page.puzzle), shown.goal});
  if (!solution) return shown;
  shown.solution = analysis::puzzle_solution_words(*state, page.puzzle, solution->shot);
  shown.solution_picture = std::make_shared<const PagePicture>(
      PagePicture{analysis::puzzle_diagram(*state, page.puzzle, &solution->shot), shown.solution});
  return shown;
}

}  // namespace

Puzzles::Puzzles(const SessionParts& parts) : server_(parts.server), current_(parts.current), notices_(parts.notices) {}

void Puzzles::update(double seconds) {
  looking_.advance(seconds);
  playing_.advance(seconds);
  if (server_.status().online && server_key_ != server_.lobby().server_key) {
    server_key_ = server_.lobby().server_key;
    shown_.reset();
    asked_try_.reset();
    unjudged_.reset();
    shot_taken_ = true;
  }
  follow_page();
  follow_deal();
  follow_table(seconds);
  follow_verdict();
}

const msg::PuzzleList* Puzzles::list(std::optional<record::PuzzleId> before) {
  looking_.want("list " + std::to_string(before.value_or(0)), msg::AskPuzzles{before});
  const std::optional<msg::PuzzleList>& known = server_.community().puzzles.list;
  return known && known->before == before ? &*known : nullptr;
}

const ShownPuzzle* Puzzles::puzzle(record::PuzzleId id) {
  // Requests go one by one, and a try or a shot must not wait behind this.
  if (!waiting()) looking_.want("puzzle " + std::to_string(id), msg::AskPuzzle{id});
  return shown_ && shown_->page.head.id == id ? &*shown_ : nullptr;
}

void Puzzles::follow_page() {
  const netcode::KnownPuzzles& known = server_.community().puzzles;
  if (std::exchange(answers_, known.answers) == known.answers) return;
  looking_.answered();
  if (!known.page) return;
  const msg::PuzzlePage& page = *known.page;
  if (!shown_ || shown_->page.puzzle != page.puzzle || shown_->page.solution != page.solution)
    shown_ = shown_puzzle(page);
  msg::PuzzlePage& kept = shown_->page = page;
  // The page may be older than the last try and its verdict.
  if (const auto& dealt = known.dealt; dealt && dealt->puzzle == page.head.id && dealt->number > page.head.tries) {
    kept.tries_left = std::max(page.tries_left - (dealt->number - page.head.tries), 0);
    kept.head.tries = dealt->number;
  }
  if (const auto& verdict = known.verdict; verdict && verdict->puzzle == page.head.id && verdict->solved) {
    kept.tries_left = 0;
    kept.head.solved = true;
  }
}

void Puzzles::start_try() {
  if (!shown_ || waiting()) return;
  asked_try_ = {shown_->page.head.id, shown_->page.head.tries + 1};
  asked_version_ = current_.version();
  unjudged_.reset();
  playing_.restart();
}

void Puzzles::follow_deal() {
  if (!asked_try_) return;
  const msg::StartTry asked = *asked_try_;
  const std::optional<msg::PuzzleTry>& dealt = server_.community().puzzles.dealt;
  const bool came = dealt && dealt->puzzle == asked.puzzle && dealt->number == asked.number;
  const bool wanted =
      server_.status().online && asked_version_ == current_.version() && shown_ && shown_->page.head.id == asked.puzzle;
  if (wanted && !came) return playing_.want("try", asked);
  asked_try_.reset();
  if (!wanted || !shown_ || !shown_->state) return;
  const auto state = restore(*shown_->state, dealt->position);
  if (!state) return notices_.show("The server's position cannot be set up: " + state.error() + ".");
  const msg::PuzzlePage& page = shown_->page;
  const PuzzleMatch::Counted counted{dealt->number, page.head.tries + page.tries_left,
                                     static_cast<double>(dealt->time_ms) / 1000};
  put_on_table(std::make_unique<PuzzleMatch>(*state, page.head.id, page.puzzle.goal, "Today's puzzle", counted));
}

void Puzzles::practise() {
  if (!shown_ || !shown_->state) return;
  const msg::PuzzlePage& page = shown_->page;
  put_on_table(std::make_unique<PuzzleMatch>(*shown_->state, page.head.id, page.puzzle.goal,
                                             analysis::puzzle_title(page.head), std::nullopt));
}

void Puzzles::show_solution() {
  if (!shown_ || !shown_->page.solution) return;
  practise();
  if (auto* match = current_.as<PuzzleMatch>()) match->demonstrate(shown_->page.solution->shot, shown_->solution);
}

void Puzzles::put_on_table(std::unique_ptr<PuzzleMatch> match) {
  if (!shown_ || current_.in_match()) return;
  current_.replace(std::move(match), analysis::puzzle_look(shown_->page.puzzle));
  started_ = true;
  shot_taken_ = false;
  settled_s_ = 0;
}

void Puzzles::follow_table(double seconds) {
  auto* match = current_.as<PuzzleMatch>();
  if (match == nullptr) return;
  match->pass_time(seconds);
  // It goes as it is struck, and not when the balls have stopped, so that watching costs none of the try's time.
  if (!match->history().empty() && !std::exchange(shot_taken_, true) && !match->demonstrates()) {
    const std::optional<PuzzleMatch::Counted>& counted = match->counted();
    if (counted || (match->solved() && !waiting())) {
      unjudged_ = {match->id(), counted ? counted->number : 0, match->history().back()->action};
      playing_.restart();
    }
  }
  if (!match->ended() || !current_.playback().settled(*match) || settled_s_ >= puzzle_pause_s) return;
  settled_s_ += seconds;
  ended_ = settled_s_ >= puzzle_pause_s;
}

void Puzzles::follow_verdict() {
  if (!unjudged_) return;
  const msg::PuzzleShot& shot = *unjudged_;
  const std::optional<msg::PuzzleVerdict>& verdict = server_.community().puzzles.verdict;
  const bool came = verdict && verdict->puzzle == shot.puzzle && verdict->number == shot.number;
  if (!came) return playing_.want("shot", shot);
  if (verdict->late) notices_.show("Your shot reached the server too late to count.");
  unjudged_.reset();
  looking_.restart();
}

}  // namespace cuelock::vrclient
