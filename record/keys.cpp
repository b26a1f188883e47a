#include "record/keys.hpp"

#include <stdexcept>

#include <sodium.h>

#include "os/durable_file.hpp"

namespace cuelock::record {
namespace {

void start_sodium() {
  static const int status = sodium_init();
  if (status < 0) throw std::runtime_error("libsodium could not start");
}

const unsigned char* bytes_of(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

}  // namespace

SigningKey::SigningKey(const KeySeed& seed) {
  start_sodium();
  crypto_sign_seed_keypair(public_.data(), secret_.data(), seed.data());
}

SigningKey SigningKey::load_or_create(const std::filesystem::path& file) {
  KeySeed seed{};
  if (std::filesystem::exists(file)) {
    os::read_hex_file(file, seed);
  } else {
    fill_random(seed);
    os::write_hex_file(file, seed);
  }
  return SigningKey(seed);
}

Signature SigningKey::sign(std::string_view message) const {
  Signature signature{};
  crypto_sign_detached(signature.data(), nullptr, bytes_of(message), message.size(), secret_.data());
  return signature;
}

bool is_signed_by(const PublicKey& key, std::string_view message, const Signature& signature) {
  start_sodium();
  return crypto_sign_verify_detached(signature.data(), bytes_of(message), message.size(), key.data()) == 0;
}

Digest digest_of(std::string_view bytes) {
  start_sodium();
  Digest digest{};
  crypto_generichash(digest.data(), digest.size(), bytes_of(bytes), bytes.size(), nullptr, 0);
  return digest;
}

void fill_random(std::span<std::uint8_t> bytes) {
  start_sodium();
  randombytes_buf(bytes.data(), bytes.size());
}

}  // namespace cuelock::record
