#pragma once

#include <filesystem>

#include "vrclient/session/online_play.hpp"

namespace cuelock::vrclient {

/// What the components that are built on play may use. Each keeps only the parts that it needs.
struct SessionParts {
  std::filesystem::path home;
  SaveQueue& saves;
  Notices& notices;
  Preferences& preferences;
  ServerConnection& server;
  CurrentMatch& current;
  OfflinePlay& offline;
};

}  // namespace cuelock::vrclient
