#pragma once

#include <filesystem>

#include "netcode/transport/address.hpp"
#include "sim/league/tournament.hpp"

namespace cuelock::vrclient {

/// Writes it in `folder`, or has a browser download the server's copy. Returns the notice for that, or throws.
std::string save_calendar_file(const std::filesystem::path& folder, const netcode::Address& server,
                               const PublicKey& server_key, const Tournament& tournament,
                               const std::optional<AccountId>& player);

}  // namespace cuelock::vrclient
