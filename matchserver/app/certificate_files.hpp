#pragma once

#include "matchserver/app/config.hpp"
#include "netcode/transport/certificate.hpp"

namespace cuelock::matchserver {

/// The server's certificate and those of its proxies, kept up with their files.
class CertificateFiles {
 public:
  /// Throws InputError.
  explicit CertificateFiles(const Config& config);

  const netcode::Certificate& own() const { return own_; }
  /// What a client may have seen, whose connection to us was shown this one.
  std::vector<Digest> seen_with(const Digest& shown) const;
  /// Whether ours, or a proxy's, was made out for that host.
  bool name(const std::string& host) const;

  /// To be called every second or so. True once files have changed and then stood still, since a renewal writes
  /// several.
  bool changed();
  /// Logs what it finds. A file that is bad leaves what was read from it before.
  void reload();

 private:
  struct Proxy {
    std::filesystem::path file;
    Digest now{};
    Digest before{};  ///< The proxy goes on showing this until it is reloaded too.
    std::string pem;
  };

  std::vector<std::int64_t> stamps() const;

  std::filesystem::path chain_file_;
  std::filesystem::path key_file_;
  std::vector<Proxy> proxies_;
  std::vector<std::int64_t> stamps_read_;
  std::vector<std::int64_t> stamps_seen_;
  netcode::Certificate own_;
};

}  // namespace cuelock::matchserver
