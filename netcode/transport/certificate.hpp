#pragma once

#include <filesystem>
#include <string>

#include "sim/match/record.hpp"

struct x509_st;

namespace cuelock::netcode {

/// A TLS certificate chain and its private key, each in a PEM text.
struct Certificate {
  std::string chain;
  std::string key;
  Digest fingerprint{};
  std::int64_t expires_s = 0;  ///< Unix time.

  /// The two may be one file. Throws InputError.
  static Certificate load(const std::filesystem::path& chain_file, const std::filesystem::path& key_file);
  /// A new one, whose `chain` and `key` are one text that holds both.
  static Certificate self_signed();
};

/// The SHA-256 of a certificate, as `openssl x509 -fingerprint -sha256` gives it.
Digest fingerprint_of(const x509_st* certificate);
/// That of the first one in a PEM file. Throws InputError.
Digest fingerprint_in(const std::filesystem::path& file);

}  // namespace cuelock::netcode
