#include "matchserver/app/certificate_files.hpp"

#include <algorithm>

#include <sys/stat.h>

#include "matchserver/app/data_folder.hpp"
#include "matchserver/app/log_writer.hpp"
#include "netcode/transport/certificate_names.hpp"
#include "netcode/transport/listener.hpp"
#include "sim/input_error.hpp"
#include "sim/math/hex.hpp"

namespace cuelock::matchserver {
namespace {

netcode::Certificate usable(const std::filesystem::path& chain_file, const std::filesystem::path& key_file) {
  netcode::Certificate certificate = netcode::Certificate::load(chain_file, key_file);
  try {
    netcode::Listener::check(certificate);
  } catch (const InputError& error) {
    throw InputError(chain_file.string() + ": " + error.what());
  }
  return certificate;
}

template <class Read>
void keeping_the_old(Read read) {
  try {
    read();
  } catch (const InputError& error) {
    write_log(event::CertificateKept{error.what()});
  }
}

}  // namespace

CertificateFiles::CertificateFiles(const Config& config)
    : chain_file_(config.certificate.empty() ? config.data / self_signed_file : config.certificate),
      key_file_(config.key.empty() ? chain_file_ : config.key) {
  for (const std::filesystem::path& file : config.proxy_certificates) proxies_.push_back({file});
  stamps_read_ = stamps();
  for (Proxy& proxy : proxies_) {
    proxy.before = proxy.now = netcode::fingerprint_in(proxy.file);
    proxy.pem = netcode::read_certificate(proxy.file);
  }
  own_ = usable(chain_file_, key_file_);
}

std::vector<Digest> CertificateFiles::seen_with(const Digest& shown) const {
  std::vector<Digest> seen;
  const auto add = [&](const Digest& one) {
    if (std::ranges::count(seen, one) == 0) seen.push_back(one);
  };
  for (const Proxy& proxy : proxies_) add(proxy.now);
  add(shown);
  for (const Proxy& proxy : proxies_) add(proxy.before);
  return seen;
}

bool CertificateFiles::name(const std::string& host) const {
  const auto names_it = [&](const std::string& pem) { return netcode::certificate_names(pem, host); };
  return names_it(own_.chain) || std::ranges::any_of(proxies_, names_it, &Proxy::pem);
}

/// The time of the last change of status covers a new owner or mode, and the inode a link that points elsewhere.
std::vector<std::int64_t> CertificateFiles::stamps() const {
  std::vector<std::int64_t> stamps;
  const auto add = [&](const std::filesystem::path& file) {
    struct stat status{};
    stat(file.c_str(), &status);
    stamps.insert(stamps.end(), {static_cast<std::int64_t>(status.st_ino), status.st_size, status.st_ctim.tv_sec,
                                 status.st_ctim.tv_nsec});
  };
  add(chain_file_);
  add(key_file_);
  for (const Proxy& proxy : proxies_) add(proxy.file);
  return stamps;
}

bool CertificateFiles::changed() {
  const std::vector<std::int64_t> earlier = std::exchange(stamps_seen_, stamps());
  return stamps_seen_ == earlier && stamps_seen_ != stamps_read_;
}

void CertificateFiles::reload() {
  stamps_read_ = stamps();
  keeping_the_old([&] {
    own_ = usable(chain_file_, key_file_);
    write_log(event::CertificateLoaded{chain_file_.string(), own_.fingerprint});
  });
  for (Proxy& proxy : proxies_) {
    keeping_the_old([&] {
      const Digest found = netcode::fingerprint_in(proxy.file);
      proxy.pem = netcode::read_certificate(proxy.file);
      if (found != proxy.now) proxy.before = std::exchange(proxy.now, found);
      write_log(event::CertificateLoaded{proxy.file.string(), found});
    });
  }
}

}  // namespace cuelock::matchserver
