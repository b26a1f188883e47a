#include "matchserver/archive/name_matches.hpp"

namespace cuelock::matchserver {

netcode::msg::NameMatches match_names(database::Database& /*database*/, const std::vector<std::string>& names) {
  return {std::vector<netcode::msg::NameMatch>(names.size())};
}

}  // namespace cuelock::matchserver
