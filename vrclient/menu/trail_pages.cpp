// What a tournament's organisers have decided, said and done.
#include <fmt/core.h>

#include "vrclient/menu/tournament_rows.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::vrclient::pages {
namespace {

Row step_row(Menu& menu, const TrailStep& step, const std::string& title, const std::string& words) {
  const std::string author = wording::official_words(step.by);
  const std::string when = time_words(step.time_ms);
  Row row = reading_row(menu, when, words, {title, fmt::format("{}\n{}\n\n{}", when, author, words)});
  if (step.what != Arrangement::announce) row.value = author;
  row.id = fmt::format("step {}", step.number);
  return row;
}

}  // namespace

Page plan(Menu& menu, const TournamentView& view) {
  const TournamentHead& head = view.tournament.head;
  std::vector<wording::Fact> facts = wording::plan_facts(head.plan);
  if (const std::optional<std::int64_t>& starts_ms = head.plan.starts_ms)
    facts.insert(facts.begin(), {"Start", time_words(*starts_ms)});
  Page page{"The plan"};
  add_list(page, menu, facts.size(), 7, [&](std::size_t index) {
    constexpr std::size_t beside_label = 42;
    constexpr std::size_t under_label = 110;
    const auto& [label, value] = facts[index];
    if (label.size() + value.size() <= beside_label) return Row{label, value};
    return value.size() <= under_label ? explained({label}, value) : reading_row(menu, label, value, {label, value});
  });
  return page;
}

Page announcements(Menu& menu, const TournamentView& view) {
  std::vector<const TrailStep*> all;
  for (const auto& [number, step] : view.trail) {
    if (step.what == Arrangement::announce) all.insert(all.begin(), &step);
  }
  Page page{"Announcements", all.empty() ? "There have been none." : ""};
  add_list(page, menu, all.size(), 6,
           [&](std::size_t index) { return step_row(menu, *all[index], "Announcement", all[index]->text); });
  return page;
}

Page trail(Menu& menu, const TournamentView& view) {
  const int steps = view.tournament.head.steps;
  Page page{"Audit trail", steps > 0 ? "What has been done to it, newest first." : "It has no steps."};
  std::optional<int> missing;
  add_list(page, menu, static_cast<std::size_t>(steps), 5, [&](std::size_t index) {
    const int number = steps - static_cast<int>(index);
    const std::string title = fmt::format("Step {}", number);
    const auto known = view.trail.find(number);
    if (known == view.trail.end()) {
      if (!missing) missing = number;
      return explained({title}, "Asking the server…");
    }
    const TrailStep& step = known->second;
    const std::string set = step.at_ms ? " The time set: " + time_words(*step.at_ms) + "." : "";
    return step_row(menu, step, title, wording::step_words(step) + set);
  });
  if (missing) menu.look_from(*missing + 1);
  if (!missing && menu.top().list_page == 0) menu.look_from(0);
  return page;
}

}  // namespace cuelock::vrclient::pages
