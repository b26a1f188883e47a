#pragma once

#include <fstream>

#include "editor/shell/window.hpp"
#include "tests/e2e/live_server.hpp"
#include "tests/support/window/user.hpp"

namespace cuelock::test {

using namespace editor;

/// The real editor and its window, with a user to work it.
struct EditorSession {
  explicit EditorSession(const std::string& home) : editor((prepare_application(), QString::fromStdString(home))) {
    editor.preferences()->keep();
  }

  Playhead& playhead() { return *editor.viewer()->playhead(); }
  int action() { return editor.match()->current(); }
  /// Where in the window a point of the table is drawn.
  QPointF place_of(Vec3 point) {
    const Vec2 pixel = editor.viewer()->rig()->pixel_of(point);
    return user.finds("table").mapToScene({pixel.x, pixel.y});
  }
  Vec3 ball(std::size_t index) { return editor.viewer()->playback()->ball(index, playhead().time()).position; }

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
