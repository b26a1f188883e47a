#include "vrclient/menu/pages.hpp"
#include "wording/game_words.hpp"

namespace cuelock::vrclient {
namespace {

/// What the player can do at the table in their own turn.
void add_table_shortcuts(std::vector<Row>& rows, Menu& menu) {
  CurrentMatch& current = menu.session.current;
  HintFinder& hints = menu.session.hints;
  Shooter& shooter = menu.shooter;
  const MatchState& state = current.match().state();
  for (const Choice choice : state.now.rules.choices) {
    const auto choose = [&current, choice] { current.act(act::Choose{choice}); };
    rows.push_back(strong(button(wording::choice_label(state.game(), choice), choose)));
  }
  if (shooter.must_call()) {
    rows.push_back(
        button(shooter.call_rule().what == Declare::ball ? "Nominate" : "Call", [&menu] { menu.open(pages::call); }));
  }
  if (shooter.may_choose_ball()) {
    rows.push_back(button("Choose a ball", [&shooter] { shooter.set_choosing(!shooter.choosing()); }));
    rows.back().strong = shooter.choosing();
  }
  if (current.free_practice() != nullptr) {
    if (shooter.may_add_ball()) rows.push_back(button("Add a ball", [&shooter] { shooter.add_ball(); }));
    rows.push_back(button(shooter.arranging() ? "Done" : "Move balls",
                          [&shooter] { shooter.set_arranging(!shooter.arranging()); }));
    rows.back().strong = shooter.arranging();
  } else if (shooter.may_lift_cue_ball()) {
    rows.push_back(button("Move cue ball", [&shooter] { shooter.lift_cue_ball(); }));
  }
  if (current.match().kind() != MatchKind::practice || shooter.arranging()) return;
  const Hint* hint = hints.hint();
  if (const std::optional<Place> place = hint != nullptr ? hint->place : std::nullopt; place && shooter.carried()) {
    const act::PlaceBall placing{state.game().ball_names()[state.game().own_ball(state.now)], *place};
    rows.push_back(strong(button("Place it there", [&current, placing] { current.act(placing); })));
  } else {
    rows.push_back(button("Hint", [&hints] { hints.ask(); }));
  }
}

void add_clock_shortcuts(std::vector<Row>& rows, Menu& menu) {
  constexpr std::int64_t running_low_ms = 20'000;
  GameSession& session = menu.session;
  if (session.may_extend() && session.clocks().value_or(Clocks()).shot_ms <= running_low_ms) {
    rows.push_back(strong(button("Extension", [&session] { session.current.act(act::Extend{}); })));
  }
  if (session.current.match().kind() != MatchKind::online) return;
  const netcode::IntervalState& interval = session.server.status().time.interval;
  const Seat seat = session.current.match().seat();
  if (interval.left_ms > 0) {
    if (interval.wanted[seat]) rows.push_back(strong(button("I am back", pages::interval_answer(menu, false))));
  } else if (interval.wanted[opponent(seat)]) {
    rows.push_back(strong(button("Agree to an interval", pages::interval_answer(menu, true))));
    rows.push_back(button("Play on", pages::interval_answer(menu, false)));
  }
}

}  // namespace

std::vector<Row> shortcut_rows(Menu& menu) {
  CurrentMatch& current = menu.session.current;
  std::vector<Row> rows;
  MatchPlayback& playback = current.playback();
  if (menu.session.server.community().ready_check)
    rows.push_back(strong(button("Your match is ready", [&menu] { menu.open(); })));
  if (playback.reviewing()) rows.push_back(button("End replay", [&playback] { playback.stop_review(); }));
  if (playback.rolling() != nullptr) rows.push_back(button("Skip", [&playback] { playback.skip(); }));
  add_clock_shortcuts(rows, menu);
  if (menu.must_decide()) {
    rows.push_back(strong(button("Decide", [&menu] { menu.open(pages::decision); })));
  } else if (current.may_act()) {
    add_table_shortcuts(rows, menu);
  }
  if (current.may_act() && current.match().can_undo()) rows.push_back(button("Undo", [&current] { current.undo(); }));
  if (!menu.session.server.community().challenges.empty()) rows.push_back(pages::challenge_row(menu));
  pages::add_message_shortcuts(rows, menu);
  if (playback.settled(current.match()) && playback.explained_action() != nullptr && !menu.shooter.arranging()) {
    rows.push_back(button("Replay", [&current] { current.review_last_shot(); }));
  }
  rows.push_back(button("Menu", [&menu] { menu.toggle(); }));
  return rows;
}

}  // namespace cuelock::vrclient
