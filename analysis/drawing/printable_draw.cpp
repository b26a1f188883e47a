#include "analysis/drawing/printable_draw.hpp"

#include <algorithm>
#include <array>

#include <nlohmann/json.hpp>

#include "analysis/charts/html_template.hpp"
#include "analysis/drawing/bracket_values.hpp"
#include "analysis/drawing/cross_table.hpp"
#include "analysis/drawing/draw_origins.hpp"
#include "os/time_zones.hpp"
#include "sim/league/rounds.hpp"
#include "wording/game_words.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::analysis {
namespace {

using DrawValues = nlohmann::ordered_json;

constexpr std::array draw_templates{
#include "draw_templates.inc"
};

/// Cuts a tree into pieces that each fit on a sheet of paper: the early rounds from top to bottom, then the later ones.
std::vector<DrawPart> sheet_sized(const DrawPart& tree) {
  constexpr std::size_t most_rows = 16;
  constexpr std::size_t most_columns = 5;
  const std::size_t rounds = tree.rounds.size();
  if (tree.rounds.front().size() <= most_rows && rounds <= most_columns + 1) return {tree};
  std::vector<DrawPart> pieces;
  for (std::size_t first = 0, left = (rounds + most_columns - 1) / most_columns; left > 0; --left) {
    const std::size_t last = first + (rounds - first + left - 1) / left;
    const std::size_t count = std::max<std::size_t>(1, tree.rounds[first].size() / most_rows);
    for (std::size_t piece = 0; piece < count; ++piece) {
      DrawPart& part = pieces.emplace_back(DrawPart{tree.heading, true});
      for (std::size_t round = first; round < last; ++round) {
        const std::size_t size = tree.rounds[round].size() / count;
        const auto places = std::span(tree.rounds[round]).subspan(piece * size, size);
        part.rounds.emplace_back(places.begin(), places.end());
      }
    }
    first = last;
  }
  pieces.back().third_place = tree.third_place;
  return pieces;
}

/// The values of the templates in draw_templates/.
class DrawPrinter {
 public:
  DrawPrinter(const Tournament& tournament, const PrintSetting& setting)
      : tournament_(tournament),
        plan_(tournament.head.plan),
        setting_(setting),
        origins_(draw_origins(tournament)),
        tables_(group_tables(tournament)) {}

  DrawValues page() const {
    const TournamentHead& head = tournament_.head;
    DrawValues values{{"name", plan_.name},
                      {"game_title", wording::game_title(plan_.game)},
                      {"format", wording::format_words(plan_)},
                      {"player_count", wording::player_count(static_cast<int>(tournament_.entrants.size()))},
                      {"outcome", wording::outcome_words(tournament_)},
                      {"cancelled", head.status == TournamentStatus::cancelled},
                      {"now", time(setting_.now_ms)},
                      {"parts", DrawValues::array()}};
    if (!setting_.script.empty()) values["script"] = setting_.script;
    if (head.started_ms > 0 || plan_.starts_ms)
      values["start"] = time(head.started_ms > 0 ? head.started_ms : plan_.starts_ms.value_or(0));
    if (tournament_.fixtures.empty()) {
      values["entries"] = {entries("Entries", tournament_.entrants)};
      if (!tournament_.waiting_list.empty()) values["entries"] += entries("Waiting list", tournament_.waiting_list);
    }
    BracketStyles styles;
    for (const DrawPart& part : draw_parts(tournament_))
      values["parts"].push_back(part.tree ? DrawValues{{"trees", trees(part, styles)}}
                                          : DrawValues{{"group", group(part)}});
    values["tree_styles"] = styles.css();
    return values;
  }

 private:
  DrawValues time(std::int64_t time_ms) const {
    return {{"utc", wording::utc(time_ms)},
            {"text", setting_.time_text ? setting_.time_text(time_ms) : os::local_time_text(time_ms)}};
  }

  static DrawValues entries(const char* heading, const std::vector<Entrant>& entrants) {
    DrawValues rows = DrawValues::array();
    for (const Entrant& entrant : entrants) {
      rows.push_back({{"number", rows.size() + 1},
                      {"player", entrant.player.name},
                      {"team", entrant.team},
                      {"checked_in", entrant.checked_in}});
    }
    return {{"heading", heading}, {"rows", rows}};
  }

  DrawValues side(std::size_t index, Seat seat) const {
    constexpr std::size_t long_name_bytes = 16;
    const Fixture& fixture = tournament_.fixtures[index];
    const std::optional<int> entrant = fixture.entrants[seat];
    const std::string player = entrant ? wording::entrant_words(tournament_.entrants[*entrant]) : "";
    // A score that is still moving would fill the box that is meant for the result.
    return {{"seed", entrant ? std::to_string(*entrant + 1) : ""},
            {"player", player},
            {"long", player.size() > long_name_bytes},
            {"origin", origins_[index].sides[seat]},
            {"won", fixture.winner == seat},
            {"score", fixture.settled() ? score_mark(fixture, seat) : ""}};
  }

  /// Only what will still be true when the paper is on the wall.
  std::string remark(const Fixture& fixture) const {
    const bool plain = fixture.state == FixtureState::played && fixture.decided_by == DecidedBy::play;
    const bool second_final = fixture.section == Section::final && plan_.knockout_of == 0 && fixture.round == 2;
    const bool lasting = fixture.settled() ? !plain || !has_score(fixture) : second_final && !fixture.entrants[0];
    return lasting || fixture.disputed ? wording::fixture_words(tournament_, fixture) : "";
  }

  DrawValues fixture_values(std::size_t index) const {
    const Fixture& fixture = tournament_.fixtures[index];
    DrawValues values{{"number", origins_[index].number},
                      {"sides", {side(index, 0), side(index, 1)}},
                      {"remark", remark(fixture)},
                      {"agreed", nullptr}};
    if (fixture.appointment.agreed() && !fixture.settled())
      values["agreed"] = time(fixture.appointment.at_ms.value_or(0));
    return values;
  }

  DrawValues trees(const DrawPart& part, BracketStyles& styles) const {
    std::vector<Bracket> brackets;
    for (const DrawPart& piece : sheet_sized(part)) {
      if (Bracket bracket = lay_out(tournament_, piece); !bracket.cards.empty()) brackets.push_back(std::move(bracket));
    }
    DrawValues all = DrawValues::array();
    for (const Bracket& bracket : brackets) {
      DrawValues tree =
          bracket_values(bracket, [this](std::size_t fixture) { return fixture_values(fixture); }, styles);
      tree.update({{"heading", part.heading},
                   {"piece", all.size() + 1},
                   {"pieces", brackets.size()},
                   {"cut", brackets.size() > 1}});
      all.push_back(std::move(tree));
    }
    return all;
  }

  /// A table that is too wide to write in is cut into several, each with all the rows.
  DrawValues cross_tables(const CrossTable& cross) const {
    constexpr std::size_t most_columns = 16;
    const std::size_t size = cross.rows.size();
    const std::size_t count = (size + most_columns - 1) / most_columns;
    DrawValues tables = DrawValues::array();
    for (std::size_t piece = 0; piece < count; ++piece) {
      const std::size_t first = size * piece / count;
      const std::size_t last = size * (piece + 1) / count;
      DrawValues table{{"total_title", plan_.team_size() > 0 ? "Points" : "Won"}};
      for (std::size_t column = first; column < last; ++column) table["columns"].push_back(column + 1);
      for (std::size_t index = 0; index < size; ++index) {
        const CrossTable::Row& row = cross.rows[index];
        DrawValues values{{"number", index + 1},
                          {"player", row.name},
                          {"total", cross.complete ? std::to_string(row.total) : ""},
                          {"place", cross.complete ? wording::place_words(row.place) : ""}};
        for (std::size_t column = first; column < last; ++column)
          values["cells"].push_back({{"self", column == index}, {"legs", row.results[column]}});
        table["rows"].push_back(std::move(values));
      }
      tables.push_back(std::move(table));
    }
    return tables;
  }

  DrawValues swiss_table(const GroupTable& table) const {
    DrawValues rows = DrawValues::array();
    for (const Standing& row : table.rows) {
      rows.push_back({{"place", wording::place_words(row.place)},
                      {"player", wording::entrant_words(tournament_.entrants[row.entrant])},
                      {"wins", row.wins},
                      {"tiebreak", wording::tiebreak_words(row.tiebreak)}});
    }
    return {{"rows", rows}};
  }

  DrawValues round_values(const DrawPart::Round& round) const {
    constexpr std::size_t most_kept_together = 16;
    Fixture first = tournament_.fixtures[round.front().fixture];
    first.appointment = {};
    DrawValues values{
        {"round", first.round}, {"race_to", first.race_to}, {"short", round.size() <= most_kept_together}};
    if (const std::optional<PlayingWindow> window = window_of(tournament_, first))
      values["window"] = {{"opens", time(window->opens_ms)}, {"closes", time(window->closes_ms)}};
    for (const auto tie : ties_of(tournament_, round)) {
      DrawValues listed{{"tie", plan_.team_size() > 0 ? DrawValues(tie_words(team_tie(tournament_, tie))) : nullptr}};
      for (const DrawPart::Place& place : tie) listed["fixtures"].push_back(fixture_values(place.fixture));
      values["ties"].push_back(std::move(listed));
    }
    return values;
  }

  DrawValues group(const DrawPart& part) const {
    constexpr std::size_t most_kept_together = 28;
    DrawValues values{{"heading", part.heading},
                      {"small", part.rounds.size() * part.rounds.front().size() <= most_kept_together}};
    if (const auto table = std::ranges::find(tables_, part.group, &GroupTable::group); table != tables_.end()) {
      if (plan_.format == Format::swiss) {
        values["swiss"] = swiss_table(*table);
      } else {
        values["cross_tables"] = cross_tables(cross_table(tournament_, part, *table));
      }
    }
    for (const DrawPart::Round& round : part.rounds) values["rounds"].push_back(round_values(round));
    return values;
  }

  const Tournament& tournament_;
  const TournamentPlan& plan_;
  const PrintSetting& setting_;
  std::vector<FixtureOrigin> origins_;
  std::vector<GroupTable> tables_;
};

}  // namespace

std::string printable_draw(const Tournament& tournament, const PrintSetting& setting) {
  return fill_template(draw_templates, "draw.html", DrawPrinter(tournament, setting).page()) + "\n";
}

}  // namespace cuelock::analysis
