#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>

#include "sim/match/record.hpp"

namespace cuelock::record {

using KeySeed = std::array<std::uint8_t, 32>;

/// An Ed25519 key pair.
class SigningKey {
 public:
  explicit SigningKey(const KeySeed& seed);

  /// Reads the key in that file, or makes one and saves it there first.
  static SigningKey load_or_create(const std::filesystem::path& file);

  const PublicKey& public_key() const { return public_; }
  Signature sign(std::string_view message) const;

 private:
  PublicKey public_{};
  std::array<std::uint8_t, 64> secret_{};
};

bool is_signed_by(const PublicKey& key, std::string_view message, const Signature& signature);

/// BLAKE2b with 32 bytes of output.
Digest digest_of(std::string_view bytes);

/// From the system's secure generator.
void fill_random(std::span<std::uint8_t> bytes);

}  // namespace cuelock::record
