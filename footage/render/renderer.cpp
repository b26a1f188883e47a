#include "footage/render/renderer.hpp"

#include <algorithm>

#include "scene/model/ball_placement.hpp"
#include "scene/model/meshes/cue_mesh.hpp"
#include "scene/model/meshes/equipment_mesh.hpp"
#include "scene/model/meshes/table_mesh.hpp"

namespace cuelock::footage {
namespace {

/// A rotated grid, so that an edge at any slope has four shades.
constexpr std::array<Vec2, 4> sample_offsets{{{0.375, 0.125}, {0.875, 0.375}, {0.625, 0.875}, {0.125, 0.625}}};
constexpr int tile_size = 32;

bool overlap(const PixelBox& one, const PixelBox& other) {
  return std::max(one.left, other.left) < std::min(one.right, other.right) &&
         std::max(one.top, other.top) < std::min(one.bottom, other.bottom);
}

PixelBox joined(const PixelBox& one, const PixelBox& other) {
  return {std::min(one.left, other.left), std::min(one.top, other.top), std::max(one.right, other.right),
          std::max(one.bottom, other.bottom)};
}

/// Calls `visit` with each pixel's number.
void each_pixel(std::span<const PixelBox> tiles, std::size_t width, const auto& visit) {
  for (const PixelBox& tile : tiles) {
    for (int y = tile.top; y < tile.bottom; ++y) {
      for (int x = tile.left; x < tile.right; ++x) visit(y * width + x);
    }
  }
}

constexpr scene::Venue venue = scene::Venue::club;

}  // namespace

Renderer::Renderer(const Table& table, const TableLook& look, const Marks& markings, const scene::Viewpoint& view,
                   int width, int height, const os::Job& job)
    : Renderer(table, look, scene::build_room({venue, scene::floor_reach(table)}), markings, view, width, height, job) {
}

Renderer::Renderer(const Table& table, const TableLook& look, const scene::Room& room, const Marks& markings,
                   const scene::Viewpoint& view, int width, int height, const os::Job& job)
    : shading_(scene::lighting_for(table, look, venue), room.panorama),
      skittles_(table.spec().skittles),
      skittle_(table.skittles().empty() ? scene::Mesh() : scene::skittle_mesh(skittles_)),
      cue_(scene::cue_mesh(scene::CueStyle::maple)),
      scratch_(static_cast<std::size_t>(width) * height),
      sums_(3 * scratch_.size()),
      picture_(sums_.size()) {
  const scene::Mesh solid = scene::table_mesh(table, look);
  const scene::Mesh lamps = scene::lamps_mesh(scene::lighting_for(table, look, venue), venue);
  const scene::Mesh film = scene::markings_mesh(table, markings);
  const auto draw_backdrop = [&](std::size_t index) {
    Pass pass{Lens(view, width, height, sample_offsets[index]), scratch_};
    Canvas canvas(pass.lens, shading_, pass.backdrop);
    canvas.draw_solid(solid);
    canvas.draw_room(lamps);
    canvas.draw_room(room.mesh, {.position = {0, 0, -scene::usual_bed_height}});
    canvas.draw_film(film);
    return pass;
  };
  os::for_each_index(sample_offsets.size(), job, draw_backdrop,
                     [this](Pass pass) { passes_.push_back(std::move(pass)); });
}

Renderer::Body Renderer::body_of(const scene::BallPose& ball) const {
  if (ball.radius == 0) return {};
  Body body{.placement = scene::ball_placement(ball)};
  body.box = box_of_ball(passes_.front().lens, body.placement);
  if (ball.position.z > 0) body.shadows = {{ball.position, ball.radius}};
  return body;
}

Renderer::Body Renderer::body_of(const SkittlePose& skittle, SkittleColour colour) const {
  const std::array spheres = scene::skittle_spheres(skittle, skittles_);
  Body body{.mesh = &skittle_,
            .placement = {.position = skittle.foot, .turn = skittle.attitude, .colour = scene::skittle_colour(colour)},
            .shadows = {spheres.begin(), spheres.end()}};
  body.box = box_of_mesh(passes_.front().lens, skittle_, body.placement);
  return body;
}

std::vector<Renderer::Body> Renderer::bodies_of(const Moment& moment) const {
  const Lens& lens = passes_.front().lens;
  std::vector<Body> bodies;
  bodies.reserve(moment.balls.size() + moment.potted.size() + moment.skittles.size() + 1);
  for (const scene::BallPose& ball : moment.balls) bodies.push_back(body_of(ball));
  for (const scene::BallPose& ball : moment.potted) bodies.push_back(body_of(ball));
  for (std::size_t index = 0; const std::optional<SkittlePose>& skittle : moment.skittles) {
    const SkittleColour colour = skittles_.each[index++].colour;
    bodies.push_back(skittle ? body_of(*skittle, colour) : Body());
  }
  for (Body& body : bodies) {
    for (const scene::Sphere& sphere : body.shadows) body.box = joined(body.box, box_of_shadow(lens, shading_, sphere));
  }
  // The cue is last, because the rest shows through it as it fades.
  Body& cue = bodies.emplace_back();
  if (moment.cue) {
    const scene::Placement placement{.position = moment.cue->tip,
                                     .turn = scene::turn_towards(moment.cue->axis),
                                     .colour = {1, 1, 1, static_cast<float>(moment.cue_opacity)}};
    cue = {.mesh = &cue_, .placement = placement, .box = box_of_mesh(lens, cue_, placement)};
  }
  return bodies;
}

std::vector<PixelBox> Renderer::changed_tiles(const std::vector<Body>& bodies) const {
  const Lens& lens = passes_.front().lens;
  std::vector<PixelBox> changes;
  if (drawn_ && drawn_->size() == bodies.size()) {
    for (std::size_t index = 0; const Body& before : *drawn_) {
      const Body& now = bodies[index++];
      if (now.placement != before.placement) changes.insert(changes.end(), {before.box, now.box});
    }
  } else {
    changes = {{0, 0, lens.width, lens.height}};
  }
  std::vector<PixelBox> tiles;
  for (int top = 0; top < lens.height; top += tile_size) {
    for (int left = 0; left < lens.width; left += tile_size) {
      const PixelBox tile{left, top, std::min(left + tile_size, lens.width), std::min(top + tile_size, lens.height)};
      if (std::ranges::any_of(changes, [&](const PixelBox& box) { return overlap(box, tile); })) tiles.push_back(tile);
    }
  }
  return tiles;
}

// A body is drawn whole. What it leaves outside the tiles is never read.
void Renderer::add_pass(const Pass& pass, std::span<const Body* const> bodies, std::span<const PixelBox> tiles) {
  each_pixel(tiles, pass.lens.width, [&](std::size_t pixel) { scratch_[pixel] = pass.backdrop[pixel]; });
  Canvas canvas(pass.lens, shading_, scratch_);
  for (const Body* body : bodies) {
    for (const scene::Sphere& sphere : body->shadows) canvas.draw_shadow(sphere);
  }
  for (const Body* body : bodies) {
    if (body->mesh != nullptr) {
      canvas.draw_solid(*body->mesh, body->placement);
    } else {
      canvas.draw_ball(body->placement);
    }
  }
  each_pixel(tiles, pass.lens.width, [&](std::size_t pixel) {
    for (std::size_t part = 0; part < 3; ++part) sums_[3 * pixel + part] += scratch_[pixel].srgb[part];
  });
}

std::span<const std::uint8_t> Renderer::draw(const Moment& moment) {
  std::vector<Body> bodies = bodies_of(moment);
  const std::vector<PixelBox> tiles = changed_tiles(bodies);
  std::vector<const Body*> touched;
  for (const Body& body : bodies) {
    if (std::ranges::any_of(tiles, [&](const PixelBox& tile) { return overlap(body.box, tile); }))
      touched.push_back(&body);
  }
  for (const Pass& pass : passes_) add_pass(pass, touched, tiles);
  each_pixel(tiles, passes_.front().lens.width, [&](std::size_t pixel) {
    for (std::size_t at = 3 * pixel; at < 3 * pixel + 3; ++at)
      picture_[at] = static_cast<std::uint8_t>((std::exchange(sums_[at], 0) + 2) / sample_offsets.size());
  });
  drawn_ = std::move(bodies);
  return picture_;
}

}  // namespace cuelock::footage
