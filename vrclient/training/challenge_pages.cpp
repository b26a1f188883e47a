#include <algorithm>

#include "analysis/practice/challenges.hpp"
#include "vrclient/menu/icon.hpp"
#include "vrclient/menu/list_rows.hpp"
#include "vrclient/menu/offline_pages.hpp"
#include "vrclient/menu/pages.hpp"
#include "vrclient/training/task_pages.hpp"

namespace cuelock::vrclient::pages {
namespace {

constexpr int usual_points_to_reach = 10;
constexpr int most_points_to_reach = 500;

using TaskOrFault = Result<analysis::PracticeTask, std::string>;

Row rack_challenge_row(Menu& menu, const analysis::RackChallenge& challenge, const Table& table) {
  Training& training = *menu.session.training;
  const bool timed = challenge.kind == analysis::ScoreKind::milliseconds || challenge.rules.limit_s;
  const TaskOrFault task = task_of(challenge, training.table.preset(), table);
  if (!task) return {.label = std::string(challenge.title), .detail = task.error()};
  const auto open = [&menu, task, timed] {
    menu.go(task_page({.task = *task,
                       .look = menu.session.current.look(),
                       .about = timed ? "Nothing stops the clock, and a skipped shot takes as long. There is no guide."
                                      : "There is no guide.",
                       .go_to_list = [](Menu& shown) { shown.go(challenges); }}));
  };
  const std::string best = best_words(training.scores.history(task->id), challenge.kind);
  return with_icon(timed ? Icon::clock : Icon::trophy,
                   button(std::string(challenge.title), open, best.empty() ? "›" : best + "  ›"));
}

/// What the player has chosen for the challenges of one layout.
struct LayoutChallengeForm {
  analysis::SavedLayout layout;
  MatchState start;
  TableLook look;
  BallSet chosen;
  int points = 0;
  std::shared_ptr<const PagePicture> chosen_picture;

  void draw_chosen() { chosen_picture = table_picture(start, look, rings_round(start, chosen)); }
};

Row layout_challenge_row(Menu& menu, std::string label, const TaskOrFault& task, const TableLook& look) {
  if (!task) return {.label = std::move(label), .detail = task.error()};
  const auto open = [&menu, task, look] {
    menu.go(task_page({.task = *task, .look = look, .about = "There is no guide.", .go_to_list = [](Menu& shown) {
                         shown.go(saved_layouts);
                       }}));
  };
  return explained(button(std::move(label), open, "›"),
                   best_words(menu.session.training->scores.history(task->id), task->kind));
}

OpenPage ball_choice_page(const std::shared_ptr<LayoutChallengeForm>& form) {
  form->draw_chosen();
  return bound_page([form](Menu& menu) {
    Page page{"Choose the balls",
              "",
              {strong(layout_challenge_row(menu, "Pot these", potting_task(form->layout, form->start, form->chosen),
                                           form->look))}};
    page.picture = form->chosen_picture;
    const std::vector<BallId> balls = each_of(on_table(form->start.now.balls).reset(cue_ball));
    add_list(page, menu, balls.size(), 6, [&](std::size_t index) {
      const BallId ball = balls[index];
      return half(switch_row(form->start.game().ball_names()[ball], form->chosen[ball], [form, ball] {
        form->chosen.flip(ball);
        form->draw_chosen();
      }));
    });
    return page;
  });
}

}  // namespace

Page challenges(Menu& menu) {
  Page page{"Challenges",
            "Each table has its own personal bests.",
            {table_row(menu.session.offline, menu.session.preferences(), false)}};
  const Table table = menu.session.offline.table();
  for (const analysis::RackChallenge& challenge : analysis::rack_challenges())
    page.rows.push_back(rack_challenge_row(menu, challenge, table));
  page.rows.push_back(explained(with_icon(Icon::save, link_row("From a saved layout", menu, saved_layouts)),
                                "Pot chosen balls, reach a score or clear the table, in one visit."));
  return page;
}

OpenPage layout_challenges_page(const analysis::SavedLayout& layout) {
  const auto form = std::make_shared<LayoutChallengeForm>(
      LayoutChallengeForm{layout, position_of(layout), design_of(layout).look, {}, usual_points_to_reach});
  return bound_page([form](Menu& menu) {
    const TaskOrFault clearance = clearance_task(form->layout, form->start);
    const TaskOrFault scoring = scoring_task(form->layout, form->start, form->points);
    Page page{form->layout.name,
              "You have one visit: a miss or a foul ends it.",
              {layout_challenge_row(menu, "Clear the table", clearance, form->look)}};
    if (clearance)
      page.rows.push_back(button("Pot chosen balls", [&menu, form] { menu.go(ball_choice_page(form)); }, "›"));
    page.rows.push_back(layout_challenge_row(menu, "Reach a score", scoring, form->look));
    if (!scoring) return page;
    page.rows.push_back(stepper("Score to reach", std::to_string(form->points), [form](int way) {
      const int step = form->points + way > usual_points_to_reach ? 5 : 1;
      form->points = std::clamp(form->points + way * step, 1, most_points_to_reach);
    }));
    return page;
  });
}

}  // namespace cuelock::vrclient::pages
