#pragma once

#include "matchserver/web/page_request.hpp"

namespace cuelock::matchserver::web {

/// A tournament's live tables in turn, or else its draw. The clock says whose turn it is, so that a page with no viewer
/// goes round the tables too.
PageContent screen_content(const PageRequest& request, const Tournament& tournament);

}  // namespace cuelock::matchserver::web
