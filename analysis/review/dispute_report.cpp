#include <set>

#include <fmt/format.h>

#include "analysis/charts/markup.hpp"
#include "analysis/review/diagram.hpp"
#include "analysis/review/evidence.hpp"
#include "analysis/review/exports.hpp"
#include "analysis/review/what_if.hpp"
#include "sim/math/hex.hpp"
#include "sim/physics/event_engine.hpp"
#include "wording/language.hpp"
#include "wording/match_words.hpp"

namespace cuelock::analysis {
namespace {

constexpr std::size_t most_contacts = 30;
constexpr std::size_t most_actions = 60;

constexpr std::string_view head = R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
body { font: 16px/1.5 system-ui, sans-serif; color: #1c2127; background: #fff; max-width: 56rem; margin: 2rem auto;
       padding: 0 1rem; overflow-wrap: anywhere }
h2 { margin-top: 2.2rem; border-bottom: 1px solid #d5dae0 }
td, th { padding: .1rem 1rem .1rem 0; text-align: left; vertical-align: top; font-variant-numeric: tabular-nums }
th, small { color: #59636e; font-weight: normal }
blockquote { margin: .2rem 0 1rem; padding: .3rem .8rem; border-left: 4px solid #2374b5; background: #f2f5f8 }
section { break-inside: avoid }
.row { display: flex; flex-wrap: wrap; gap: 1.5rem; align-items: flex-start }
.row svg { width: 8rem }
</style>
)";

std::string table_of(const std::vector<wording::Fact>& facts) {
  std::string html = "<table>\n";
  for (const wording::Fact& fact : facts)
    html += fmt::format("<tr><th>{}<td>{}\n", escaped(fact.label), escaped(fact.value));
  return html + "</table>\n";
}

std::string paragraph(const std::string& text) {
  return text.empty() ? "" : "<p>" + escaped(text) + "</p>\n";
}

std::string shot_evidence(const Review& review, std::size_t action, const ReplayedShot& shot, const Strike& strike) {
  std::string html = paragraph(requirement(review, action)) + paragraph(first_contact(shot));
  html +=
      fmt::format("<blockquote><b>The ruling.</b> {}</blockquote>\n", escaped(ruling_evidence(review, action, shot)));
  std::vector<wording::Fact> listed;
  const std::vector<Contact> all = contacts(review.table(), shot);
  for (const Contact& contact : std::span(all).first(std::min(all.size(), most_contacts))) {
    listed.push_back({fmt::format("{:.5f} s", contact.time), contact.words});
  }
  if (all.size() > most_contacts) listed.push_back({"", fmt::format("and {} more", all.size() - most_contacts)});
  html += "<div class='row'>" + tip_diagram(strike) + table_of(wording::six_numbers(strike)) + table_of(listed) +
          "</div>\n";
  if (const std::optional<Odds> counted = odds(review, action, as_played(review, action))) {
    html += paragraph(
        "Played again with human error (standard deviations of 0.075 m/s, 0.125° in direction, 0.1° in "
        "elevation and 0.5 mm at the tip). " +
        odds_words(*counted));
  }
  return html;
}

std::string action_evidence(const Review& review, std::size_t action) {
  const ReplayedShot shot = review.replay_shot(action);
  std::string html = fmt::format("<section><h2>Action {}</h2>\n", action);
  html += paragraph(action_description(review, action));
  html += shot_diagram(review.table(), look_of(review.replay().header), shot);
  if (!shot.fault.empty()) html += paragraph("This shot cannot be simulated: " + shot.fault + ".");
  if (shot.strike) {
    html +=
        "<small>The head of the table is on the left. Balls are drawn where they start, and rings where they stop or "
        "drop.</small>\n";
    if (revisions_at(review.replay().header, review.replay().notes, review[action].seq).physics != physics_revision) {
      html += paragraph("The paths and contacts are approximate: they come from another revision than the match's.");
    }
    html += shot_evidence(review, action, shot, *shot.strike);
  }
  return html + "<p><small>State hash " + hex(review[action].outcome.hash) + "</small></p></section>\n";
}

}  // namespace

std::string dispute_report(const Review& review, const std::string& verification, std::optional<std::size_t> also) {
  const Replay& replay = review.replay();
  const std::string title =
      escaped(fmt::format("Match {}: {} v {}", replay.header.id, replay.names[0], replay.names[1]));
  std::string html = fmt::format("{}<title>{}</title></head><body>\n<h1>{}</h1>\n", head, title, title);
  html += paragraph(
              wording::sentences(wording::result_words(replay) + ".", wording::score_left_words(summary_of(replay)))) +
          paragraph(verification) + "<h2>Flags and rulings</h2>\n";
  if (replay.notes.empty()) html += paragraph("There are none.");

  std::set<std::size_t> shown;
  if (also) shown.insert(*also);
  for (const Note& note : replay.notes) {
    const wording::Fact words = wording::note_words(note, replay.names);
    html += fmt::format("<b>{}</b> <small>{}</small><blockquote>{}</blockquote>\n", escaped(words.label),
                        wording::utc(note.time_ms), escaped(words.value));
    const auto* ruling = std::get_if<RefereeRuling>(&note.body);
    if (shown.size() == most_actions) continue;
    if (std::holds_alternative<Flag>(note.body)) shown.insert(note.seq);
    if (ruling != nullptr && ruling->shot) shown.insert(*ruling->shot);
  }
  for (const std::size_t action : shown) {
    if (action < review.size()) html += action_evidence(review, action);
  }
  return html + "<h2>The record</h2>\n" + table_of(wording::record_facts(replay)) +
         "<p>This page is not signed, but the record is. To check it, get the match's replay file and run "
         "<code>cuelock verify FILE --server-key KEY</code>, with the key that the server's operator publishes.</p>\n"
         "</body></html>\n";
}

}  // namespace cuelock::analysis
