#pragma once

#include <span>

#include "matchserver/web/page_request.hpp"
#include "record/ratings/rating_ledger.hpp"

namespace cuelock::matchserver::web {

/// For rating_graph.html: the rating after each change, with a band of one deviation on either side. Null if there has
/// been no change.
Values rating_graph(std::span<const record::RatingChange> history);

}  // namespace cuelock::matchserver::web
