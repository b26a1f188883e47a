#include "matchserver/web/match_values.hpp"

#include "analysis/review/diagram.hpp"
#include "database/history.hpp"
#include "database/queries.hpp"
#include "matchserver/archive/flag_words.hpp"
#include "matchserver/web/shared_values.hpp"
#include "sim/math/hex.hpp"
#include "viewer/panels.hpp"

namespace cuelock::matchserver::web {

std::optional<Replay> public_record(const PageRequest& request, MatchId id) {
  std::optional<Replay> replay = database::read_without_traces(request.database, id);
  if (!replay || !replay->header.ranked) return std::nullopt;
  withhold_words(request.database, *replay, 0, request.site.key());
  return replay;
}

std::optional<viewer::ShownMatch> public_match(const PageRequest& request, MatchId id) {
  std::optional<Replay> replay = public_record(request, id);
  if (!replay || replay->actions.empty()) return std::nullopt;
  return viewer::ShownMatch(*std::move(replay), database::is_lost(request.database, id));
}

Values viewer_values(const PageRequest& request, const viewer::ShownMatch* match, std::size_t action) {
  Values values{{"server_key", hex(request.site.key().public_key())},
                {"has_viewer", request.site.assets().has_viewer()}};
  if (match == nullptr) return values;
  const analysis::Review& review = match->review();
  const auto link = [&](std::size_t to) { return to < review.size() ? Values(match->outline().link(to)) : Values(); };
  values.update({{"match", match->summary().id},
                 {"lost", match->lost()},
                 {"action", action},
                 {"link", link(action)},
                 {"previous", action > 0 ? link(action - 1) : Values()},
                 {"next", link(action + 1)},
                 {"scoreboard", viewer::scoreboard_panel(*match, {action})},
                 {"caption", viewer::caption_panel(*match, {action})},
                 {"diagram", viewer::diagram_panel(*match, action)}});
  return values;
}

PageContent overlay_content(const PageRequest& request, const std::optional<viewer::ShownMatch>& match) {
  Values values = viewer_values(request, match ? &*match : nullptr, match ? match->review().size() - 1 : 0);
  const std::string shown = request.text("show");
  values["only"] = shown == "score" || shown == "table" ? shown : "both";
  return {
      .template_file = "overlay.html", .title = "Overlay", .values = values, .layout = Layout::overlay, .viewer = true};
}

Values table_cards(const PageRequest& request, std::span<const Summary> matches) {
  Values cards = match_rows(matches);
  for (std::size_t index = 0; index < matches.size(); ++index) {
    try {
      std::optional<database::Resumption> now = database::read_resumption(request.database, matches[index].id, 0);
      if (!now) continue;
      const analysis::Review review(std::move(now->end));
      cards["rows"][index]["diagram"] = analysis::shot_diagram(review.table(), look_of(review.replay().header),
                                                               review.set_up_shot(now->position, {}, ""));
    } catch (const database::BadRow&) {
      continue;  // One damaged match does not take the list with it.
    }
  }
  return cards;
}

}  // namespace cuelock::matchserver::web
