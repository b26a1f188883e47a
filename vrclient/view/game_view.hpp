#pragma once

#include "vrclient/presentation/session_view.hpp"
#include "vrclient/view/panels.hpp"
#include "vrclient/view/scene_objects.hpp"

namespace cuelock::vrclient {

/// A session's view, with the objects through which QML shows it.
struct GameView : SessionView {
  explicit GameView(GameSession& game) : SessionView(game) {}

  void show_frame(const PlayerAvatar& avatar, const netcode::Presence& presence, double seconds) {
    end_frame(*objects.stage(), avatar, presence, seconds);
    objects.refresh();
    panels.refresh();
  }

  Panels panels{menu};
  SceneObjects objects{table};
};

}  // namespace cuelock::vrclient
