#include "viewer/panels.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "analysis/review/diagram.hpp"
#include "analysis/review/evidence.hpp"
#include "sim/math/hex.hpp"
#include "viewer/panel_templates.hpp"
#include "wording/game_words.hpp"
#include "wording/language.hpp"
#include "wording/match_words.hpp"
#include "wording/option_words.hpp"

namespace cuelock::viewer {
namespace {

using Values = nlohmann::ordered_json;

/// So that a template can leave out what is empty.
Values text_or_null(const std::string& text) {
  return text.empty() ? Values() : Values(text);
}

Values ball_values(const Game& game, const BallSet& balls) {
  Values list = Values::array();
  for (BallId ball = 0; ball < game.ball_names().size(); ++ball) {
    if (!balls[ball]) continue;
    const std::string& name = game.ball_names()[ball];
    const BallLook look = ball_look(&game, name);
    list.push_back({{"ball", wording::ball_name(name)},
                    {"colour", colour_text(look.colour)},
                    {"striped", look.striped},
                    {"number", look.number > 0 ? Values(look.number) : Values()}});
  }
  return list;
}

Values note_values(const ShownMatch& match, const ToldNote& note) {
  return {{"words", note.words},
          {"reason", text_or_null(note.reason)},
          {"flag", note.flag},
          {"open", note.open},
          {"action", note.action},
          {"link", match.outline().link(note.action)},
          {"utc", wording::utc(note.time_ms)},
          {"when", wording::utc_words(note.time_ms)}};
}

/// For a referee's action, the note that says more of it. Otherwise null.
const ToldNote* ruling_behind(const ShownMatch& match, std::size_t action) {
  const auto* overrule = std::get_if<act::Overrule>(&match.review()[action].action.body);
  const std::vector<ToldNote>& notes = match.outline().notes();
  const auto found = std::ranges::find_if(notes, [&](const ToldNote& note) {
    return overrule != nullptr && note.action == action && note.decision == overrule->decision;
  });
  return found == notes.end() ? nullptr : &*found;
}

/// Whether it gave the match to a player from whom a referee has since taken it.
bool is_overturned(const ShownMatch& match, const Action& action) {
  const auto* overrule = std::get_if<act::Overrule>(&action.body);
  const bool decides = action.is<act::Result>() || (overrule != nullptr && overrule->decision == Decision::award_match);
  return decides && match.summary().ending && match.summary().winner != action.seat;
}

/// But for the one that is `told` as the action itself.
Values notes_about(const ShownMatch& match, std::size_t action, const ToldNote* told) {
  Values list = Values::array();
  for (const ToldNote& note : match.outline().notes()) {
    if (std::ranges::count(note.about, action) > 0 && &note != told) list.push_back(note_values(match, note));
  }
  return list;
}

/// The points of the frame, in a game that counts them, if this action changed them.
Values points_after(const analysis::Review& review, std::size_t action) {
  if (review.game() == nullptr || !review.game()->scoring().points || review[action].action.is<act::Rack>()) return {};
  const PerSeat after = review.rules_before(action + 1).points;
  return after == review.rules_before(action).points ? Values() : Values(fmt::format("{}–{}", after[0], after[1]));
}

/// If today's rules do not give the ruling, it is in the record's own words, which name nobody.
std::string spectators_ruling(const analysis::Review& review, std::size_t action) {
  const Ruling ruling = review.ruling(action);
  if (ruling.findings.empty() && !ruling.reason.empty()) return ruling.reason;
  return wording::ruling_words(analysis::context_of(review), review[action].action, ruling);
}

Values action_values(const ShownMatch& match, Cursor cursor) {
  const analysis::Review& review = match.review();
  const std::size_t action = cursor.action;
  const std::optional<std::size_t> shot = match.outline().shot_number(action);
  const Ruling& recorded = review[action].outcome.ruling;
  const ToldNote* by_referee = ruling_behind(match, action);
  const std::optional<Seat> author = review[action].action.author();
  const bool ruled = shot && cursor.settled;
  return {{"action", action},
          {"link", match.outline().link(action)},
          {"shot", shot ? Values(*shot) : Values()},
          {"seat", author ? Values(std::clamp(*author, 0, 1)) : Values()},
          {"words", by_referee != nullptr ? by_referee->words : analysis::action_description(review, action)},
          {"grounds", text_or_null(by_referee != nullptr ? by_referee->reason : "")},
          {"overturned", is_overturned(match, review[action].action)},
          {"ruling", text_or_null(ruled ? spectators_ruling(review, action) : "")},
          {"foul", cursor.settled && recorded.foul},
          {"by_referee", review[action].action.is<act::Overrule>()},
          {"cancelled", match.outline().cancelled(action)},
          {"notes", notes_about(match, action, by_referee)}};
}

/// The ruling on the shot before, which stays to be read until there is another.
Values earlier_ruling(const ShownMatch& match, Cursor cursor) {
  if (cursor.settled && match.outline().shot_number(cursor.action)) return {};
  for (const std::size_t action : std::views::iota(std::size_t{0}, cursor.action) | std::views::reverse) {
    if (match.outline().cancelled(action)) break;
    if (const std::optional<std::size_t> shot = match.outline().shot_number(action))
      return {{"number", *shot}, {"words", spectators_ruling(match.review(), action)}};
  }
  return {};
}

}  // namespace

std::string scoreboard_panel(const ShownMatch& match, Cursor cursor) {
  const analysis::Review& review = match.review();
  const Summary& summary = match.summary();
  const bool after = cursor.settled || review.shoot(cursor.action) == nullptr;
  const analysis::Scoreboard board = analysis::scoreboard_before(review, cursor.action + (after ? 1 : 0));
  const bool at_end = after && cursor.action + 1 == review.size();
  const bool over = at_end && summary.status != MatchStatus::live;
  // The score that play left would seem to contradict a winner whom it did not decide.
  const bool scoreless = over && summary.winner && summary.ending;
  Values values{{"frame", match.outline().frames()[match.outline().frame_of(cursor.action)].title},
                {"race", wording::format_words(review.replay().header.options)},
                {"status", text_or_null(over ? wording::result_words(summary) : board.frame.status)},
                {"paused", at_end && summary.paused},
                {"cancelled", match.outline().cancelled(cursor.action)}};
  for (const Seat seat : {0, 1}) {
    const SeatScore& score = board.frame.seats[seat];
    const char* const mark = summary.winner == seat ? "W" : "L";
    values["seats"].push_back(
        {{"seat", seat},
         {"name", summary.names[seat]},
         {"bot", summary.bots[seat]},
         {"turn", !over && board.turn == seat},
         {"winner", over && summary.winner == seat},
         {"frames", scoreless ? Values(mark) : Values(board.frames[seat])},
         {"unit", scoreless ? Values() : Values(wording::frames_word(review.game()))},
         {"sets", board.sets && !scoreless ? Values((*board.sets)[seat]) : Values()},
         {"points", score.points && !scoreless ? Values(*score.points) : Values()},
         {"words", text_or_null(over ? "" : score.words)},
         {"balls", review.game() != nullptr && !over ? ball_values(*review.game(), score.balls) : Values()}});
  }
  return render_panel("scoreboard.html", values);
}

std::string caption_panel(const ShownMatch& match, Cursor cursor) {
  Values values = action_values(match, cursor);
  values["shots"] = match.outline().shots();
  values["asked"] = text_or_null(cursor.settled ? "" : analysis::requirement(match.review(), cursor.action));
  values["earlier"] = earlier_ruling(match, cursor);
  return render_panel("caption.html", values);
}

std::string diagram_panel(const ShownMatch& match, std::size_t action) {
  return analysis::shot_diagram(match.review().table(), look_of(match.replay().header),
                                match.review().replay_shot(action));
}

std::string actions_panel(const ShownMatch& match, std::size_t action) {
  const MatchOutline& outline = match.outline();
  const FrameSpan& shown = outline.frames()[outline.frame_of(action)];
  Values values{{"title", shown.title}, {"several", outline.frames().size() > 1}};
  for (const FrameSpan& frame : outline.frames()) {
    values["frames"].push_back({{"label", frame.label},
                                {"title", frame.title},
                                {"action", frame.first},
                                {"link", outline.link(frame.first)},
                                {"current", &frame == &shown},
                                {"seat", frame.winner ? Values(*frame.winner) : Values()},
                                {"winner", frame.winner ? Values(match.summary().names[*frame.winner]) : Values()}});
  }
  for (std::size_t row = shown.first; row < shown.end; ++row) {
    Values one = action_values(match, {row});
    one["points"] = points_after(match.review(), row);
    one["current"] = row == action;
    values["rows"].push_back(std::move(one));
  }
  return render_panel("actions.html", values);
}

std::string result_panel(const ShownMatch& match) {
  const Summary& summary = match.summary();
  const Header& header = match.replay().header;
  return render_panel("result.html",
                      {{"result", wording::result_words(summary)},
                       {"score_left", text_or_null(wording::score_left_words(summary))},
                       {"live", summary.status == MatchStatus::live && !summary.paused},
                       {"paused", summary.paused},
                       {"lost", match.lost()},
                       {"disputed", summary.dispute == Dispute::open},
                       {"game", wording::game_title(header.game)},
                       {"options", wording::options_words(match.review().game(), header.options, summary.names)},
                       {"utc", wording::utc(header.started_ms)},
                       {"when", wording::utc_words(header.started_ms)},
                       {"other_physics", header.physics_revision != physics_revision}});
}

std::string notes_panel(const ShownMatch& match) {
  Values values;
  for (const ToldNote& note : match.outline().notes()) values["notes"].push_back(note_values(match, note));
  return values.is_null() ? "" : render_panel("notes.html", values);
}

std::string proof_panel(const Replay& replay, const record::Verdict& verdict, const PublicKey& site_key,
                        bool from_file) {
  using Kind = record::Verdict::Kind;
  const auto counted = [](std::string_view one, std::string_view many, std::int64_t count) {
    return wording::say_counted(one, many, static_cast<int>(count), {{"count", count}});
  };
  const record::CoverageWords coverage = record::coverage_words(verdict);
  return render_panel(
      "proof.html",
      {{"failed", verdict.kind == Kind::failed},
       {"in_part", verdict.kind == Kind::other_revision},
       {"detail", verdict.detail},
       {"faulty_action", verdict.faulty_action ? Values(*verdict.faulty_action) : Values()},
       {"checked", coverage.checked},
       {"unchecked", coverage.unchecked},
       {"actions", counted("{count} action", "{count} actions", std::ssize(replay.actions))},
       {"shots", counted("{count} shot", "{count} shots", verdict.physics.checked)},
       {"strokes", verdict.strokes.checked > 0 ? Values(verdict.strokes.checked) : Values()},
       {"live", replay.seal.status == MatchStatus::live},
       {"key", hex(replay.header.server_key)},
       {"own_key", replay.header.server_key == site_key},
       {"from_file", from_file},
       {"listed", replay.header.ranked && replay.header.server_key == site_key ? Values(replay.header.id) : Values()},
       {"accounts", hex(replay.header.players[0].account) + " and " + hex(replay.header.players[1].account)}});
}

}  // namespace cuelock::viewer
