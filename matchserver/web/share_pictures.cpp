#include "matchserver/web/share_pictures.hpp"

#include <algorithm>
#include <stdexcept>

#include <turbojpeg.h>

#include "footage/ball_history.hpp"
#include "footage/render/renderer.hpp"
#include "sim/formats/table_file.hpp"
#include "viewer/table_view.hpp"

namespace cuelock::matchserver {
namespace {

std::string jpeg_of(std::span<const std::uint8_t> pixels) {
  constexpr int quality = 85;
  const std::unique_ptr<void, decltype(&tjDestroy)> encoder(tjInitCompress(), tjDestroy);
  unsigned long size = tjBufSize(SharePictures::width, SharePictures::height, TJSAMP_444);
  std::string jpeg(size, '\0');
  auto* into = reinterpret_cast<unsigned char*>(jpeg.data());
  if (!encoder || tjCompress2(encoder.get(), pixels.data(), SharePictures::width, 0, SharePictures::height, TJPF_RGB,
                              &into, &size, TJSAMP_444, quality, TJFLAG_NOREALLOC) != 0)
    throw std::runtime_error("a picture could not be encoded");
  jpeg.resize(size);
  return jpeg;
}

/// The record of a match that has only been racked.
Replay racked_table() {
  const Game& game = *find_game("8-ball");
  const MatchState start = *start_match(game, preset_table(game.default_table()), {});
  const Action rack{0, act::Rack{}};
  return {.header = header_of(start), .actions = {{.action = rack, .outcome = outcome_of({}, *apply(start, rack))}}};
}

}  // namespace

struct SharePictures::Backdrop {
  std::string game;
  TableValues table;
  std::optional<TableStyle> style;
  footage::Renderer renderer;
};

SharePictures::SharePictures() = default;
SharePictures::~SharePictures() = default;

footage::Renderer& SharePictures::renderer_for(const analysis::Review& review) {
  constexpr std::size_t most_kept = 2;
  const Header& header = review.replay().header;
  const auto kept = std::ranges::find_if(backdrops_, [&](const Backdrop& one) {
    return one.game == header.game && one.table == header.table && one.style == header.table_style;
  });
  if (kept != backdrops_.end()) {
    backdrops_.splice(backdrops_.begin(), backdrops_, kept);
  } else {
    if (backdrops_.size() == most_kept) backdrops_.pop_back();
    const scene::Viewpoint view = scene::framing(review.table(), 90, 42, static_cast<double>(width) / height);
    backdrops_.push_front({header.game,
                           header.table,
                           header.table_style,
                           {review.table(), look_of(header), viewer::markings_of(review), view, width, height}});
  }
  return backdrops_.front().renderer;
}

std::string SharePictures::of_action(const analysis::Review& review, std::size_t action) {
  const scene::Playback shot = footage::playback_of(review.table(), review.replay_shot(action));
  scene::Moment moment = scene::moment_of(shot, shot.start());
  moment.cue = shot.cue(shot.start());
  const std::scoped_lock lock(drawing_);
  return jpeg_of(renderer_for(review).draw(moment));
}

std::string SharePictures::of_site() {
  std::call_once(site_drawn_, [this] { site_picture_ = of_action(analysis::Review(racked_table()), 0); });
  return site_picture_;
}

}  // namespace cuelock::matchserver
