#pragma once

#include <cstddef>
#include <list>
#include <memory>
#include <mutex>
#include <string>

#include "analysis/review/review.hpp"

namespace cuelock::footage {
class Renderer;
}  // namespace cuelock::footage

namespace cuelock::matchserver {

/// The pictures that go with a link when it is shared. The first of each table takes most of a second, so the last few
/// tables are kept ready.
class SharePictures {
 public:
  static constexpr int width = 960;
  static constexpr int height = 504;

  SharePictures();
  ~SharePictures();

  /// A JPEG of the table as that action begins, with the cue at the ball if it is a shot.
  std::string of_action(const analysis::Review& review, std::size_t action);
  /// One of a racked table, for a page that has no match.
  std::string of_site();

 private:
  struct Backdrop;
  footage::Renderer& renderer_for(const analysis::Review& review);

  std::mutex drawing_;
  std::list<Backdrop> backdrops_;  ///< The last to be used is first.
  std::once_flag site_drawn_;
  std::string site_picture_;
};

}  // namespace cuelock::matchserver
