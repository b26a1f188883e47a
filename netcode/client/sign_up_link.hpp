#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "netcode/transport/address.hpp"
#include "sim/league/tournament.hpp"

namespace cuelock::netcode {

/// What a sign-up link says.
struct SignUp {
  Address server;
  TournamentId tournament = 0;
  std::string code;  ///< "ID-secret", as an Arrange takes it.
};

/// "https://HOST:PORT/join/CODE".
std::string sign_up_url(const Address& server, std::string_view code);

/// Reads a link, whatever spaces, letter case and trailing slash it has come with. Given a `usual_server`, it also
/// takes a code alone. Throws InputError.
SignUp parse_sign_up_link(std::string_view text, const std::optional<Address>& usual_server = {});

}  // namespace cuelock::netcode
