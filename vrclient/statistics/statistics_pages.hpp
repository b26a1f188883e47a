#pragma once

#include "vrclient/menu/menu.hpp"

namespace cuelock::vrclient::pages {

/// For the first page of the menu.
void add_statistics_row(Page& page, Menu& menu);

}  // namespace cuelock::vrclient::pages
