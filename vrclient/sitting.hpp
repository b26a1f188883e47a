#pragma once

#include "vrclient/panels.hpp"
#include "vrclient/props.hpp"

namespace cuelock::vrclient {

/// What a window or a headset shows of a club. A frame is `begin_frame`, the player's input, and `end_frame`.
struct Sitting {
  explicit Sitting(Club& played) : club(played) {}

  void begin_frame(double seconds) {
    club.advance(seconds);
    shooter.follow();
    menu.follow();
  }

  void end_frame(const Figure& figure, const netcode::Presence& presence, double seconds) {
    // What the player has just done shows in this very frame.
    if (club.projector().rolling() == nullptr) club.projector().advance(club.contest(), 0);
    shooter.follow();
    props.show(club, shooter, figure, seconds);
    panels.refresh();
    if (Link* link = club.link(); link != nullptr && club.contest().kind() == ContestKind::online) link->show(presence);
  }

  Club& club;
  Shooter shooter{club};
  Menu menu{club, shooter};
  Panels panels{menu};
  Props props;
};

}  // namespace cuelock::vrclient
