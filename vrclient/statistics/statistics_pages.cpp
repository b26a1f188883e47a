#include "vrclient/statistics/statistics_pages.hpp"

namespace cuelock::vrclient::pages {

void add_statistics_row(Page& /*page*/, Menu& /*menu*/) {}

}  // namespace cuelock::vrclient::pages
