#include <algorithm>

#include <fmt/core.h>

#include "analysis/practice/drill.hpp"
#include "sim/formats/table_file.hpp"
#include "vrclient/menu/icon.hpp"
#include "vrclient/menu/list_rows.hpp"
#include "vrclient/training/task_pages.hpp"

namespace cuelock::vrclient::pages {
namespace {

using analysis::Drill;
using analysis::DrillGroup;

bool has_passed(const Menu& menu, const Drill& drill) {
  return menu.session.training->scores.history(task_id(drill)).best >= drill.target;
}

std::vector<const Drill*> drills_in(DrillGroup group) {
  std::vector<const Drill*> members;
  for (const Drill& drill : analysis::drills()) {
    if (drill.group == group) members.push_back(&drill);
  }
  return members;
}

OpenPage drill_group_page(DrillGroup group);

OpenPage drill_page(const Drill& drill) {
  OfferedTask offered{.task = task_of(drill), .about = std::string(drill.lesson), .allows_guide = true};
  offered.look = preset_design(offered.task.start.game().default_table()).look;
  if (std::holds_alternative<analysis::ShotGoal>(drill.rules)) offered.stroke = drill.stroke;
  offered.go_to_list = [group = drill.group](Menu& menu) {
    menu.go(drill_groups);
    menu.go(drill_group_page(group));
  };
  return task_page(std::move(offered));
}

Row drill_row(Menu& menu, const Drill& drill) {
  const std::string best = best_words(menu.session.training->scores.history(task_id(drill)), score_kind(drill));
  const bool passed = has_passed(menu, drill);
  const Row row =
      button(std::string(drill.title), [&menu, &drill] { menu.go(drill_page(drill)); }, passed ? "Passed  ›" : "›");
  return explained(
      with_icon(passed ? Icon::star : Icon::drill, row),
      fmt::format("Grade {} of {}{}{}", drill.grade, analysis::grading_bots.size(), best.empty() ? "" : " · ", best));
}

OpenPage drill_group_page(DrillGroup group) {
  return bound_page([group, members = drills_in(group)](Menu& menu) {
    Page page{std::string(analysis::drill_group_titles[static_cast<std::size_t>(group)])};
    add_list(page, menu, members.size(), 7, [&](std::size_t index) { return drill_row(menu, *members[index]); });
    return page;
  });
}

/// The first of the lowest grade, of those that the player has yet to pass. Null if there is none.
const Drill* easiest_unpassed(const Menu& menu, const std::string& other_than = "") {
  const Drill* easiest = nullptr;
  for (const Drill& drill : analysis::drills()) {
    if ((easiest == nullptr || drill.grade < easiest->grade) && task_id(drill) != other_than &&
        !has_passed(menu, drill))
      easiest = &drill;
  }
  return easiest;
}

Row suggested_drill_row(Menu& menu, const Drill& drill) {
  return with_icon(
      Icon::next,
      button("Next drill", [&menu, &drill] { menu.go(drill_page(drill)); }, std::string(drill.title) + "  ›"));
}

}  // namespace

Page drill_groups(Menu& menu) {
  const auto passed = [&](const Drill& drill) { return has_passed(menu, drill); };
  Page page{"Drills", fmt::format("You have passed {} of {}.", std::ranges::count_if(analysis::drills(), passed),
                                  analysis::drills().size())};
  if (const Drill* next = easiest_unpassed(menu)) page.rows.push_back(strong(suggested_drill_row(menu, *next)));
  for (std::size_t index = 0; index < analysis::drill_group_titles.size(); ++index) {
    const auto group = static_cast<DrillGroup>(index);
    const std::vector<const Drill*> members = drills_in(group);
    const auto count = std::ranges::count_if(members, [&](const Drill* drill) { return passed(*drill); });
    page.rows.push_back(half(button(
        std::string(analysis::drill_group_titles[index]), [&menu, group] { menu.go(drill_group_page(group)); },
        fmt::format("{} of {}  ›", count, members.size()))));
  }
  return page;
}

void add_next_drill_row(Page& page, Menu& menu, const std::string& task_id) {
  const auto played = std::ranges::find(analysis::drills(), task_id, analysis::task_id);
  const Drill* next = played != analysis::drills().end() ? easiest_unpassed(menu, task_id) : nullptr;
  if (next == nullptr) return;
  page.rows.push_back(suggested_drill_row(menu, *next));
  if (has_passed(menu, *played)) std::swap(page.rows.front().strong, page.rows.back().strong);
}

}  // namespace cuelock::vrclient::pages
