#include "matchserver/web/security_policy.hpp"

#include <array>

#include <openssl/evp.h>
#include <openssl/sha.h>

namespace cuelock::matchserver::web {
namespace {

std::string style_hash(std::string_view html) {
  constexpr std::string_view opening = "<style>";
  const std::size_t start = html.substr(0, html.find("</head>")).find(opening);
  if (start == std::string_view::npos) return "";
  std::string_view styles = html.substr(start + opening.size());
  styles = styles.substr(0, styles.find("</style>"));
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256(reinterpret_cast<const unsigned char*>(styles.data()), styles.size(), digest.data());
  std::array<unsigned char, 2 * digest.size()> base64{};
  const int length = EVP_EncodeBlock(base64.data(), digest.data(), digest.size());
  return " 'sha256-" + std::string(base64.begin(), base64.begin() + length) + "'";
}

}  // namespace

std::string security_policy(std::string_view html, bool framed) {
  return "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'" + style_hash(html) +
         "; img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'self'" +
         (framed ? "" : "; frame-ancestors 'none'");
}

}  // namespace cuelock::matchserver::web
