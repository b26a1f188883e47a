#pragma once

#include <fstream>

#include "editor/window.hpp"
#include "tests/e2e/live_server.hpp"
#include "tests/support/window/user.hpp"

namespace cuelock::test {

using namespace editor;

/// The real editor and its window, with somebody at it.
struct Sitting {
  explicit Sitting(const std::string& home) : editor((prepare_application(), QString::fromStdString(home))) {
    editor.preferences()->keep();
  }

  Transport& transport() { return *editor.theatre()->transport(); }
  int action() { return editor.match()->current(); }
  /// Of the window, where a ball is now drawn.
  QPointF place_of(Vec3 point) {
    const Vec2 pixel = editor.theatre()->rig()->pixel_of(point);
    return user.finds("table").mapToScene({pixel.x, pixel.y});
  }
  Vec3 ball(std::size_t index) { return editor.theatre()->on_show()->ball(index, transport().time()).position; }

  Editor editor;
  EditorWindow window{editor};
  User user{window.window()};
};

inline std::string contents(const std::string& file) {
  std::ifstream in(file, std::ios::binary);
  return {std::istreambuf_iterator<char>(in), {}};
}

inline std::string written(const std::string& file, const std::string& bytes) {
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

}  // namespace cuelock::test
