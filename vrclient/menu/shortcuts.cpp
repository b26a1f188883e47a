#include "vrclient/coach/coach_pages.hpp"
#include "vrclient/menu/icon.hpp"
#include "vrclient/menu/pages.hpp"
#include "vrclient/people/conversation_pages.hpp"
#include "vrclient/puzzles/puzzle_pages.hpp"
#include "vrclient/session/online_offers.hpp"
#include "vrclient/training/training_pages.hpp"
#include "wording/game_words.hpp"

namespace cuelock::vrclient {
namespace {

Row& add_shortcut(std::vector<Row>& rows, Icon icon, std::string label, std::function<void()> press) {
  return rows.emplace_back(with_icon(icon, button(std::move(label), std::move(press))));
}

/// What the player can do at the table in their own turn.
void add_table_shortcuts(std::vector<Row>& rows, Menu& menu) {
  CurrentMatch& current = menu.session.current;
  HintFinder& hints = menu.session.hints;
  Shooter& shooter = menu.shooter;
  const MatchState& state = current.match().state();
  for (const Choice choice : state.now.rules.choices) {
    const auto choose = [&current, choice] { current.act(act::Choose{choice}); };
    add_shortcut(rows, Icon::decide, wording::choice_label(state.game(), choice), choose).strong = true;
  }
  if (menu.by_touch && menu.headset == nullptr && shooter.carried())
    add_shortcut(rows, Icon::accept, "Put it down", [&shooter] { shooter.click(); }).strong = !shooter.arranging();
  if (shooter.must_call()) {
    add_shortcut(rows, Icon::call, shooter.call_rule().what == Declare::ball ? "Nominate" : "Call",
                 [&menu] { menu.open(pages::call); });
  }
  if (shooter.may_choose_ball()) {
    const auto choose = [&shooter] { shooter.set_choosing(!shooter.choosing()); };
    add_shortcut(rows, Icon::search, "Choose a ball", choose).strong = shooter.choosing();
  }
  if (current.free_practice() != nullptr) {
    if (shooter.may_add_ball()) add_shortcut(rows, Icon::add, "Add a ball", [&shooter] { shooter.add_ball(); });
    const auto arrange = [&shooter] { shooter.set_arranging(!shooter.arranging()); };
    add_shortcut(rows, Icon::move, shooter.arranging() ? "Done" : "Move balls", arrange).strong = shooter.arranging();
  } else if (shooter.may_lift_cue_ball()) {
    add_shortcut(rows, Icon::hand, "Move cue ball", [&shooter] { shooter.lift_cue_ball(); });
  }
  if (shooter.arranging()) return;
  const Hint* hint = hints.hint();
  if (const std::optional<Place> place = hint != nullptr ? hint->place : std::nullopt; place && shooter.carried()) {
    const act::PlaceBall placing{state.game().ball_names()[state.game().own_ball(state.now)], *place};
    add_shortcut(rows, Icon::accept, "Place it there", [&current, placing] { current.act(placing); }).strong = true;
  } else if (current.match().allows_hints() && !hints.searching() &&
             (current.match().refereed() || !hint_fault(state))) {
    add_shortcut(rows, Icon::hint, "Hint", [&hints] { hints.ask(); });
  }
}

void add_clock_shortcuts(std::vector<Row>& rows, Menu& menu) {
  constexpr std::int64_t running_low_ms = 20'000;
  GameSession& session = menu.session;
  if (session.may_extend() && session.clocks().value_or(Clocks()).shot_ms <= running_low_ms)
    add_shortcut(rows, Icon::clock, "Extension", [&session] { session.current.act(act::Extend{}); }).strong = true;
  if (session.current.match().kind() != MatchKind::online) return;
  if (may_claim(session.current.match(), session.server.status())) rows.push_back(pages::claim_row(menu));
  const netcode::IntervalState& interval = session.server.status().time.interval;
  const Seat seat = session.current.match().seat();
  if (interval.left_ms > 0) {
    if (interval.wanted[seat])
      add_shortcut(rows, Icon::play, "I am back", pages::interval_answer(menu, false)).strong = true;
  } else if (interval.wanted[opponent(seat)]) {
    add_shortcut(rows, Icon::interval, "Agree to an interval", pages::interval_answer(menu, true)).strong = true;
    add_shortcut(rows, Icon::play, "Play on", pages::interval_answer(menu, false));
  }
}

/// The rows whose id starts with "replay " do what a bar would.
void add_replay_shortcuts(std::vector<Row>& rows, CurrentMatch& current, const ReplayPlayer& replay) {
  MatchPlayback& playback = current.playback();
  const auto add = [&](const char* id, Icon icon, const char* label, const std::function<void(ReplayPlayer&)>& use) {
    const auto press = [&playback, use] {
      if (ReplayPlayer* player = playback.replay()) use(*player);
    };
    add_shortcut(rows, icon, label, press).id = id;
  };
  add("replay previous", Icon::previous, replay.whole_match() ? "Previous" : "Again", &ReplayPlayer::previous_shot);
  add("replay pause", replay.paused() ? Icon::play : Icon::pause, replay.paused() ? "Play" : "Pause",
      &ReplayPlayer::toggle_pause);
  if (replay.whole_match()) add("replay next", Icon::next, "Next", &ReplayPlayer::next_shot);
  // In a pause the same two places step, by what the rate would play in half a second.
  if (replay.paused()) {
    add("replay less", Icon::less, "Step back", [](ReplayPlayer& player) { player.seek_by(-player.rate() / 2); });
    add("replay more", Icon::more, "Step on", [](ReplayPlayer& player) { player.seek_by(player.rate() / 2); });
  } else {
    add("replay less", Icon::less, "Slower", &ReplayPlayer::slower);
    add("replay more", Icon::more, "Faster", &ReplayPlayer::faster);
  }
  if (!replay.whole_match() && current.match().refereed())
    add_shortcut(rows, Icon::history, "Whole match", [&current] { current.review_match(); });
  add_shortcut(rows, Icon::stop, "End replay", [&playback] { playback.stop_review(); });
}

}  // namespace

std::vector<Row> shortcut_rows(Menu& menu) {
  CurrentMatch& current = menu.session.current;
  std::vector<Row> rows;
  MatchPlayback& playback = current.playback();
  if (menu.session.server.community().ready_check)
    add_shortcut(rows, Icon::online, "Your match is ready", [&menu] { menu.open(); }).strong = true;
  if (const ReplayPlayer* replay = playback.replay()) {
    add_replay_shortcuts(rows, current, *replay);
  } else if (playback.rolling() != nullptr) {
    add_shortcut(rows, Icon::skip, "Skip", [&playback] { playback.skip(); });
  }
  add_clock_shortcuts(rows, menu);
  pages::add_training_shortcuts(rows, menu);
  pages::add_puzzle_shortcuts(rows, menu);
  pages::add_coach_shortcuts(rows, menu);
  if (menu.must_decide()) {
    add_shortcut(rows, Icon::decide, "Decide", [&menu] { menu.open(pages::decision); }).strong = true;
  } else if (current.may_act()) {
    add_table_shortcuts(rows, menu);
  }
  const bool settled = playback.settled(current.match());
  if (settled && current.match().can_undo()) add_shortcut(rows, Icon::undo, "Undo", [&current] { current.undo(); });
  if (!menu.session.server.community().challenges.empty()) rows.push_back(pages::challenge_row(menu));
  pages::add_message_shortcuts(rows, menu);
  pages::add_conversation_shortcuts(rows, menu);
  if (settled && current.may_review() && !menu.shooter.arranging())
    add_shortcut(rows, Icon::replay, "Replay", [&current] { current.review_last_shot(); });
  add_shortcut(rows, Icon::menu, "Menu", [&menu] { menu.toggle(); });
  return rows;
}

}  // namespace cuelock::vrclient
