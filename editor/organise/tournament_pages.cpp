#include "editor/organise/tournament_pages.hpp"

#include "editor/organise/typed_values.hpp"
#include "sim/league/rounds.hpp"
#include "sim/math/hex.hpp"
#include "wording/game_words.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::editor {
namespace {

std::vector<LabelledValue> plan_rows(const TournamentHead& head) {
  std::vector<LabelledValue> rows;
  if (head.status == TournamentStatus::open) {
    rows.push_back({"Start", head.plan.starts_ms ? full_time(*head.plan.starts_ms) : "By the organiser"});
  } else if (head.started_ms > 0) {
    rows.push_back({"Started", full_time(head.started_ms)});
  }
  for (const wording::Fact& fact : wording::plan_facts(head.plan)) rows.push_back({text(fact.label), text(fact.value)});
  if (head.physics_revision > 0) {
    rows.push_back(
        {"Frozen revisions", QString("Physics %1, rules %2").arg(head.physics_revision).arg(head.rules_revision)});
  }
  QStringList others;
  for (const Official& official : head.co_organisers) others.push_back(text(wording::official_words(official)));
  others.removeDuplicates();
  if (!others.empty()) rows.push_back({"Co-organisers", others.join(", ")});
  rows.push_back({"Organiser's key", text(hex(head.organiser))});
  return rows;
}

TrailRow trail_row(const TrailStep& step) {
  TrailRow row{.heading = QString("Step %1 · %2 · %3")
                              .arg(QString::number(step.number), full_time(step.time_ms),
                                   text(wording::official_words(step.by))),
               .words = text(wording::step_words(step)),
               .undone = step.undone};
  if (step.at_ms) row.words += " The time is " + full_time(*step.at_ms) + ".";
  if (step.what == Arrangement::announce) row.tone = Tone::Accent;
  if (step.voided > 0 && !step.undone) row.tone = Tone::Caution;
  return row;
}

QString entries_words(const Tournament& tournament, std::ptrdiff_t checked_in) {
  const TournamentPlan& plan = tournament.head.plan;
  const std::size_t entered = tournament.entrants.size();
  if (entered == 0) return "Nobody has entered yet.";
  if (!tournament.fixtures.empty()) return text(wording::player_count(static_cast<int>(entered))) + " in the draw.";
  const QString count = QString::number(entered) + (plan.capacity > 0 ? QString(" of %1").arg(plan.capacity) : "");
  if (plan.season) return count + " entered. A league needs no check-in.";
  return QString("%1 entered, %2 checked in. Only those who check in are drawn.").arg(count).arg(checked_in);
}

void outline_entries(TournamentOutline& outline, const Tournament& tournament) {
  const TournamentPlan& plan = tournament.head.plan;
  const auto checked_in = std::ranges::count(tournament.entrants, true, &Entrant::checked_in);
  const auto stand_ins = std::ranges::count(tournament.waiting_list, true, &Entrant::checked_in);
  outline.entries = entries_words(tournament, checked_in);
  outline.awaits_check_ins = outline.entering && !plan.season && checked_in < std::ssize(tournament.entrants);
  outline.startable = outline.entering && (plan.season ? std::ssize(tournament.entrants) : checked_in + stand_ins) >= 2;
  for (int group = 1; plan.groups > 1 && group <= plan.groups; ++group)
    outline.groups.push_back(text(group_title(plan, group)));
  outline.handicap_unit = plan.handicaps_in_points ? "points" : text(wording::frames_word(find_game(plan.game)));
}

void outline_trail(TournamentOutline& outline, const Tournament& tournament) {
  for (const TrailStep& step : tournament.trail) {
    if (step.what == Arrangement::announce) outline.announcement = text(step.text);
    if (!step.undoable || step.undone) continue;
    outline.undo_step = step.number;
    outline.undo = QString("Step %1: ").arg(step.number) + text(wording::step_words(step));
  }
  outline.older_steps = first_unbroken_step(tournament) > 1;
}

TournamentOutline outline_of(const Tournament& tournament) {
  const TournamentHead& head = tournament.head;
  const TournamentRow row = tournament_row(head);
  TournamentOutline outline{.number = row.number,
                            .name = row.name,
                            .subtitle = QString("Tournament %1 · ").arg(row.number) + row.outline,
                            .status = row.status,
                            .tone = row.tone,
                            .outcome = text(wording::outcome_words(tournament)),
                            .next = static_cast<int>(head.next.value_or(0)),
                            .entering = head.status == TournamentStatus::open,
                            .over = head.status >= TournamentStatus::finished,
                            .cancelled = head.status == TournamentStatus::cancelled,
                            .drawn = !tournament.fixtures.empty(),
                            .league = head.plan.season.has_value(),
                            .teams = head.plan.team_size() > 0};
  QStringList held;
  for (const RoundId round : head.held) held.push_back(text(round_title(tournament, round)));
  if (!outline.over) outline.held = held.join(", ");
  outline_entries(outline, tournament);
  outline_trail(outline, tournament);
  return outline;
}

}  // namespace

TournamentRow tournament_row(const TournamentHead& head) {
  const auto status = static_cast<std::size_t>(head.status);
  return {.number = static_cast<int>(head.id),
          .name = text(head.plan.name),
          .outline = text(wording::game_title(head.plan.game) + " · " + wording::format_words(head.plan) + " · " +
                          wording::player_count(head.players)),
          .status = std::array{"Entries open", "Running", "Finished", "Cancelled"}.at(status),
          .tone = std::array{Tone::Accent, Tone::Good, Tone::Neutral, Tone::Neutral}.at(status)};
}

int first_unbroken_step(const Tournament& tournament) {
  int first = 0;
  for (int previous = -1; const TrailStep& step : tournament.trail) {
    if (std::exchange(previous, step.number) != step.number - 1) first = step.number;
  }
  return first;
}

TournamentPages tournament_pages(const Tournament& tournament) {
  TournamentPages pages{outline_of(tournament), fixture_pages(tournament), player_pages(tournament),
                        plan_rows(tournament.head)};
  const std::vector<FixtureSummary>& under_way = pages.fixtures.under_way;
  pages.outline.under_way = static_cast<int>(under_way.size());
  pages.outline.disputed = static_cast<int>(std::ranges::count(under_way, Tone::Bad, &FixtureSummary::tone));
  pages.outline.stalled = static_cast<int>(std::ranges::count(under_way, Tone::Caution, &FixtureSummary::tone));
  pages.outline.has_tables = !pages.players.tables.empty();
  for (const Official& official : tournament.head.co_organisers)
    pages.co_organisers.push_back({text(wording::official_words(official)), text(hex(official.key))});
  const int first = first_unbroken_step(tournament);
  for (const TrailStep& step : tournament.trail) {
    if (step.number >= first) pages.trail.push_back(trail_row(step));
  }
  std::ranges::reverse(pages.trail);
  return pages;
}

}  // namespace cuelock::editor
