#pragma once

#include <optional>

#include "footage/render/canvas.hpp"
#include "os/job.hpp"
#include "scene/model/moment.hpp"
#include "sim/table/markings.hpp"

namespace cuelock::footage {

using scene::Moment;

/// Draws a table in its room from a camera that stays still, with four samples to a pixel and no graphics driver. The
/// table is drawn once, and each picture redraws only the tiles in which something has moved.
class Renderer {
 public:
  /// If the job is cancelled, the renderer must not be used.
  Renderer(const Table& table, const TableLook& look, const Marks& markings, const scene::Viewpoint& view, int width,
           int height, const os::Job& job = {});

  /// Rows of red, green and blue, from the top. They last until the next call.
  std::span<const std::uint8_t> draw(const Moment& moment);

 private:
  /// The scene from one place within each pixel.
  struct Pass {
    Lens lens;
    std::vector<Sample> backdrop;
  };
  /// A ball, a skittle or the cue.
  struct Body {
    const scene::Mesh* mesh = nullptr;  ///< Null for a ball.
    scene::Placement placement;
    std::vector<scene::Sphere> shadows;  ///< What casts them.
    PixelBox box;                        ///< With its shadows. It is empty for a body that is out of sight.
  };

  Renderer(const Table& table, const TableLook& look, const scene::Room& room, const Marks& markings,
           const scene::Viewpoint& view, int width, int height, const os::Job& job);

  std::vector<Body> bodies_of(const Moment& moment) const;
  Body body_of(const scene::BallPose& ball) const;
  Body body_of(const SkittlePose& skittle, SkittleColour colour) const;
  /// The tiles that differ from the last picture's.
  std::vector<PixelBox> changed_tiles(const std::vector<Body>& bodies) const;
  void add_pass(const Pass& pass, std::span<const Body* const> bodies, std::span<const PixelBox> tiles);

  Shading shading_;
  SkittlesSpec skittles_;
  scene::Mesh skittle_;
  scene::Mesh cue_;
  std::vector<Pass> passes_;
  std::optional<std::vector<Body>> drawn_;  ///< In the last picture.
  std::vector<Sample> scratch_;
  std::vector<std::uint16_t> sums_;
  std::vector<std::uint8_t> picture_;
};

}  // namespace cuelock::footage
