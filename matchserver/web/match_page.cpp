#include <algorithm>

#include <fmt/format.h>

#include "analysis/charts/markup.hpp"
#include "analysis/review/commentary.hpp"
#include "analysis/review/diagram.hpp"
#include "analysis/review/evidence.hpp"
#include "matchserver/web/html.hpp"
#include "sim/math/hex.hpp"

namespace cuelock::matchserver::web {
namespace {

constexpr std::int64_t shots_a_page = 12;

std::string shot_figure(const analysis::Review& review, std::size_t action, std::int64_t number) {
  const Entry& entry = review[action];
  const Replay& replay = review.replay();
  return fmt::format(
      "<figure>{}<figcaption><b>Shot {}.</b> {} <span{}>{}</span> <small>Action {}</small></figcaption></figure>\n",
      analysis::shot_diagram(review.table(), look_of(replay.header), review.replay_shot(action)), number + 1,
      analysis::escaped(analysis::tell_deed(entry, review.rules_before(action), review.table(), replay.names)),
      entry.outcome.ruling.foul ? " class=bad" : "", analysis::escaped(entry.outcome.ruling.reason), action);
}

std::string pages(std::int64_t shots, std::int64_t first) {
  std::string html = "<p>";
  for (std::int64_t page = 0; page < shots && shots > shots_a_page; page += shots_a_page) {
    const std::string range = fmt::format("{}–{}", page + 1, std::min(page + shots_a_page, shots));
    html += (page == first ? "<b>" + range + "</b>" : link(fmt::format("?from={}", page), range)) + " &nbsp; ";
  }
  return html + "</p>\n";
}

}  // namespace

Document match_page(Replay replay, std::optional<std::int64_t> first_shot) {
  const analysis::Review review(std::move(replay));
  const Replay& record = review.replay();
  const Header& header = record.header;
  const bool live = record.seal.status == MatchStatus::live;
  const auto player = [&](Seat seat) {
    return player_link(
        {header.players[seat].account, record.names[seat], header.players[seat].input == InputKind::bot});
  };
  std::string body = fmt::format(
      "<h1>{0} v {1}</h1>\n<p><b>{2}.</b></p>\n<p class=dim>Match {3}: {4}, race to {5}, begun {6}. <a "
      "href=/match/{3}/replay>Download the replay</a></p>\n",
      player(0), player(1), analysis::escaped(analysis::result_words(record)), header.id,
      analysis::escaped(header.game), header.options.race_to, when(header.started_ms));
  if (summary_of(record).dispute == Dispute::open) body += "<p class=bad>A player's flag awaits a referee.</p>\n";
  for (const Note& note : record.notes) {
    if (std::holds_alternative<RefereeRuling>(note.body))
      body += "<p class=warn>" + analysis::escaped(analysis::tell(note, record.names)) + "</p>\n";
  }
  if (other_revision(header))
    body += "<p class=warn>It was recorded under another revision, so the paths are approximate.</p>\n";

  std::vector<std::size_t> shots;
  for (std::size_t action = 0; action < review.size(); ++action) {
    if (review.shoot(action) != nullptr) shots.push_back(action);
  }
  const std::int64_t count = std::ssize(shots);
  const std::int64_t last_page = std::max<std::int64_t>(count - 1, 0) / shots_a_page * shots_a_page;
  const std::int64_t first = std::min(first_shot.value_or(live ? last_page : 0), last_page);
  body += "<h2>Shots</h2>\n" + (shots.empty() ? "<p class=dim>There are none.</p>\n" : pages(count, first)) +
          "<div class=grid>\n";
  for (std::int64_t shot = first; shot < std::min(first + shots_a_page, count); ++shot)
    body += shot_figure(review, shots[shot], shot);
  body += fmt::format(
      "</div>\n<p><small>Balls are drawn where they start, and rings where they stop or drop. To check the record: "
      "<code>cuelock verify match-{}.json --server-key {}</code></small></p>\n",
      header.id, hex(header.server_key));
  return {record.names[0] + " v " + record.names[1], body, live};
}

}  // namespace cuelock::matchserver::web
