#pragma once

#include "vrclient/menu/menu.hpp"
#include "vrclient/presentation/game_sounds.hpp"
#include "vrclient/presentation/table_objects.hpp"

namespace cuelock::vrclient {

/// What any window, page or headset shows of a session. A frame is `begin_frame`, the player's input, and `end_frame`.
struct SessionView {
  explicit SessionView(GameSession& game, BrowserControls* browser = nullptr)
      : session(game), menu(session, shooter, browser) {}

  void begin_frame(double seconds) {
    session.advance(seconds);
    shooter.follow();
    menu.follow();
  }

  void end_frame(scene::TableStage& stage, const PlayerAvatar& avatar, const netcode::Presence& presence,
                 double seconds) {
    // What the player has just done shows in this very frame.
    if (session.current.playback().rolling() == nullptr) session.current.playback().advance(session.current.match(), 0);
    shooter.follow();
    table.show(stage, session, shooter, avatar, seconds);
    sounds.follow(session, avatar.eyes);
    menu.speech_missing = sounds.speech_missing();
    session.online.send_presence(presence);
  }

  GameSession& session;
  Shooter shooter{session.current, session.hints, session.preferences()};
  Menu menu;
  TableObjects table;
  GameSounds sounds;
};

}  // namespace cuelock::vrclient
