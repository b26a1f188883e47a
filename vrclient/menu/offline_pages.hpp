#pragma once

#include "vrclient/menu/menu.hpp"

// The rows of the offline pages that others show too.
namespace cuelock::vrclient::pages {

/// A match steps over the tables that do not suit its game.
Row table_row(OfflinePlay& offline, const Preferences& chosen, bool for_match);
Row guide_row(Preferences& chosen);

}  // namespace cuelock::vrclient::pages
