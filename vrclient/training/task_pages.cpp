#include "vrclient/training/task_pages.hpp"

#include <fmt/core.h>

#include "analysis/charts/chart_svg.hpp"
#include "analysis/practice/drill.hpp"
#include "sim/formats/table_file.hpp"
#include "vrclient/menu/icon.hpp"
#include "vrclient/menu/list_rows.hpp"
#include "vrclient/menu/offline_pages.hpp"
#include "vrclient/menu/pages.hpp"

namespace cuelock::vrclient::pages {
namespace {

std::shared_ptr<const PagePicture> task_picture(const OfferedTask& offered) {
  const MatchState& start = offered.task.start;
  const auto* goal = std::get_if<analysis::ShotGoal>(&offered.task.rules);
  if (goal == nullptr) {
    const BallSet& counted = std::get<analysis::RunRules>(offered.task.rules).counted;
    return table_picture(start, offered.look, rings_round(start, counted.all() ? BallSet() : counted));
  }
  std::vector<analysis::DiagramRing> rings;
  for (const std::optional<analysis::StoppingCircle>& circle : {goal->cue_stops, goal->ball_stops}) {
    if (circle) rings.push_back({circle->centre, circle->radius});
  }
  if (!offered.stroke) return table_picture(start, offered.look, rings);
  const act::Shoot shoot{.ball = start.game().ball_names()[cue_ball],
                         .shot = analysis::cue_ball_shot(start, *offered.stroke)};
  return table_picture(start, offered.look, rings, &shoot);
}

Row history_row(Menu& menu, const analysis::PracticeTask& task) {
  const auto open = [&menu, task] {
    const analysis::ScoreHistory history = menu.session.training->scores.history(task.id);
    std::shared_ptr<const PagePicture> chart;
    if (std::ranges::count(history.latest, true, &analysis::PastScore::finished) > 1) {
      chart = std::make_shared<const PagePicture>(
          PagePicture{card_chart_svg(score_chart(task, history)), "Your finished attempts, in order"});
    }
    menu.go(bound_page([title = task.title, kind = task.kind, history, chart](Menu& shown) {
      Page page{title, history.attempts == 0
                           ? "You have not played this yet."
                           : fmt::format("Attempts: {}. {}.", history.attempts, best_words(history, kind))};
      page.picture = chart;
      add_list(page, shown, history.latest.size(), chart ? 4 : 7, [&](std::size_t index) {
        const analysis::PastScore& past = history.latest[history.latest.size() - 1 - index];
        return Row{.label = time_words(past.started_ms),
                   .value = score_words(kind, past.score) + (past.finished ? "" : ", unfinished"),
                   .id = fmt::format("attempt {}", index)};
      });
      return page;
    }));
  };
  return with_icon(Icon::graph, button("History", open, "›"));
}

void leave_attempt(Menu& menu) {
  Training& training = *menu.session.training;
  training.table.come_back();
  menu.open(home);
  if (training.offered().go_to_list) training.offered().go_to_list(menu);
}

}  // namespace

std::shared_ptr<const PagePicture> table_picture(const MatchState& state, const std::optional<TableLook>& look,
                                                 std::span<const analysis::DiagramRing> rings,
                                                 const act::Shoot* shoot) {
  return std::make_shared<const PagePicture>(
      PagePicture{analysis::shot_diagram(state.table(), look ? *look : preset_design(state.game().default_table()).look,
                                         analysis::shot_in(state, shoot), rings),
                  shoot != nullptr ? "The table from above, with the paths of a good shot" : "The table from above"});
}

std::vector<analysis::DiagramRing> rings_round(const MatchState& state, const BallSet& balls) {
  std::vector<analysis::DiagramRing> rings;
  for (const BallId ball : each_of(balls & on_table(state.now.balls)))
    rings.push_back({metres(state.now.balls[ball].value_or(Place{})), 2 * state.table().radius(BallRole::object)});
  return rings;
}

std::string best_words(const analysis::ScoreHistory& history, analysis::ScoreKind kind) {
  return history.best ? "Best: " + score_words(kind, *history.best) : "";
}

OpenPage task_page(OfferedTask offered) {
  const std::shared_ptr<const PagePicture> diagram = task_picture(offered);
  return bound_page([shared = std::make_shared<const OfferedTask>(std::move(offered)), diagram](Menu& menu) {
    Training& training = *menu.session.training;
    const analysis::PracticeTask& task = shared->task;
    const auto start = [&training, shared] { training.start(*shared); };
    Page page{task.title,
              task.goal + " " + shared->about,
              {with_icon(Icon::play, strong(closing_row("Start", menu, start)))}};
    if (task.target) page.rows.front().value = "Target: " + score_words(task.kind, *task.target);
    page.picture = diagram;
    page.footnote = best_words(training.scores.history(task.id), task.kind);
    if (shared->stroke) {
      page.rows.push_back(half(with_icon(Icon::watch, closing_row("Show me", menu, [&training, start] {
                                           start();
                                           training.show_stroke();
                                         }))));
    }
    page.rows.push_back(half(history_row(menu, task)));
    return page;
  });
}

Page attempt_page(Menu& menu) {
  Training& training = *menu.session.training;
  const ExerciseMatch* match = training.exercise();
  if (match == nullptr) return home(menu);
  const OfferedTask& offered = training.offered();
  const analysis::TaskAttempt& attempt = match->attempt();
  const bool over = attempt.over() && menu.session.current.playback().settled(*match);
  const auto again = [&training] { training.start(training.offered()); };
  Page page{offered.task.title};
  if (over) {
    page.text = match->outcome_words() + (attempt.failed() && !attempt.shot_goal() ? "\n" + attempt.verdict() : "");
    page.rows = {with_icon(Icon::repeat, strong(closing_row("Try again", menu, again)))};
    add_next_drill_row(page, menu, offered.task.id);
  } else {
    page.text = offered.task.goal + " " + offered.about;
    page.footnote = match->exercise()->progress;
    page.rows = {with_icon(Icon::play, strong(closing_row("Back to the table", menu))),
                 with_icon(Icon::repeat, destructive(closing_row("Start again", menu, again)))};
    if (offered.allows_guide) page.rows.push_back(guide_row(menu.session.preferences()));
  }
  if (menu.headset != nullptr) page.rows.push_back(with_icon(Icon::move, link_row("Move the table", menu, move_table)));
  if (may_enter_vr(menu)) page.rows.push_back(headset_row(menu));
  page.rows.insert(
      page.rows.end(),
      {half(history_row(menu, offered.task)), half(with_icon(Icon::settings, link_row("Settings", menu, settings))),
       with_icon(Icon::leave, button("Leave the table", [&menu] { leave_attempt(menu); }))});
  return page;
}

}  // namespace cuelock::vrclient::pages
