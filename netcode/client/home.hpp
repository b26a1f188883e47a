#pragma once

#include <filesystem>
#include <functional>

#include "netcode/client/journal.hpp"
#include "netcode/client/server_fault.hpp"
#include "netcode/transport/connection.hpp"
#include "record/keys.hpp"

namespace cuelock::netcode {

/// Takes a line for the user.
using PrintLine = std::function<void(const std::string&)>;

/// A player's folder: the key, the certificates of known servers, and the journal.
class Home : public Journal {
 public:
  /// Makes the folder and the key if they are missing.
  explicit Home(std::filesystem::path folder);

  const record::SigningKey& key() const { return key_; }

  /// Judges a new connection's certificate. If one is `wanted`, no other is accepted, and it replaces any pin. It
  /// then holds, whatever an authority says, until another is wanted or its file is deleted.
  void trust(const Address& server, const Connection& connection, const std::optional<Digest>& wanted,
             const PrintLine& say);

  /// Throws ServerFault unless the certificate is pinned, is the first one seen at that address, or is vouched for
  /// where no pin was given by hand. Returns true if it has just been pinned.
  bool check_certificate(const Address& server, const Digest& fingerprint, bool vouched_for);

  void save(const PublicKey& server, const Undelivered& undelivered) override;
  Undelivered load(const PublicKey& server) const override;

 private:
  std::filesystem::path pin_file(const Address& server) const;
  std::filesystem::path journal_file(const PublicKey& server) const;

  std::filesystem::path folder_;
  record::SigningKey key_;
};

}  // namespace cuelock::netcode
