#include "matchserver/tournaments/sign_up_code.hpp"

#include "sim/math/hex.hpp"

namespace cuelock::matchserver {

std::string sign_up_code(const TournamentHead& head, const record::SigningKey& server) {
  constexpr std::size_t digits = 12;
  // The server's signature is a secret that needs no storing.
  const Signature secret =
      server.sign("cuelock sign-up link\n" + std::to_string(head.id) + "\n" + std::to_string(head.link_version));
  return std::to_string(head.id) + "-" + hex(record::digest_of(hex(secret))).substr(0, digits);
}

}  // namespace cuelock::matchserver
