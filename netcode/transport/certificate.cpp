#include "netcode/transport/certificate.hpp"

#include <ctime>
#include <memory>

#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include "netcode/transport/certificate_names.hpp"
#include "os/durable_file.hpp"
#include "record/keys.hpp"
#include "sim/input_error.hpp"

namespace cuelock::netcode {
namespace {

using Bio = std::unique_ptr<BIO, decltype(&BIO_free)>;
using Key = std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)>;
using Cert = std::unique_ptr<X509, decltype(&X509_free)>;

std::string self_signed_pem() {
  // Clients pin it, so it must outlast the server.
  constexpr int valid_days = 36'500;
  const Key key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), EVP_PKEY_free);
  const Cert cert(X509_new(), X509_free);
  const Bio out(BIO_new(BIO_s_mem()), BIO_free);
  std::array<std::uint8_t, 8> serial{};
  record::fill_random(serial);
  X509_NAME* name = cert ? X509_get_subject_name(cert.get()) : nullptr;
  const bool made =
      key && cert && out && X509_set_version(cert.get(), X509_VERSION_3) == 1 &&
      ASN1_INTEGER_set_uint64(X509_get_serialNumber(cert.get()), std::bit_cast<std::uint64_t>(serial)) == 1 &&
      X509_time_adj_ex(X509_getm_notBefore(cert.get()), -1, 0, nullptr) != nullptr &&
      X509_time_adj_ex(X509_getm_notAfter(cert.get()), valid_days, 0, nullptr) != nullptr &&
      X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, reinterpret_cast<const unsigned char*>("Cuelock server"), -1,
                                 -1, 0) == 1 &&
      X509_set_issuer_name(cert.get(), name) == 1 && X509_set_pubkey(cert.get(), key.get()) == 1 &&
      X509_sign(cert.get(), key.get(), EVP_sha256()) > 0 && PEM_write_bio_X509(out.get(), cert.get()) == 1 &&
      PEM_write_bio_PrivateKey(out.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr) == 1;
  if (!made) throw std::runtime_error("OpenSSL could not make a certificate");
  std::string pem(BIO_ctrl_pending(out.get()), '\0');
  BIO_read(out.get(), pem.data(), static_cast<int>(pem.size()));
  return pem;
}

constexpr std::size_t max_pem_bytes = std::size_t{1} << 20U;

Bio source(const std::string& pem) {
  return {BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())), BIO_free};
}

int no_password(char* /*into*/, int /*size*/, int /*writing*/, void* /*context*/) {
  return -1;
}

/// OpenSSL would report what is left in its queue as the next connection's error.
[[noreturn]] void refuse(const std::string& cause) {
  ERR_clear_error();
  throw InputError(cause);
}

Cert first_in(const std::string& pem, const std::string& file) {
  Cert cert(PEM_read_bio_X509(source(pem).get(), nullptr, no_password, nullptr), X509_free);
  if (!cert) refuse(file + ": expected a PEM certificate");
  return cert;
}

Certificate paired(const std::string& chain, const std::string& chain_file, const std::string& secret,
                   const std::string& key_file) {
  const Cert cert = first_in(chain, chain_file);
  const Key key(PEM_read_bio_PrivateKey(source(secret).get(), nullptr, no_password, nullptr), EVP_PKEY_free);
  if (!key) refuse(key_file + ": expected an unencrypted PEM private key");
  if (X509_check_private_key(cert.get(), key.get()) != 1) {
    refuse(key_file + ": its key is not that of the first certificate in " + chain_file);
  }
  std::tm expires{};
  ASN1_TIME_to_tm(X509_get0_notAfter(cert.get()), &expires);
  return {chain, secret, fingerprint_of(cert.get()), timegm(&expires)};
}

}  // namespace

Digest fingerprint_of(const X509* certificate) {
  Digest digest{};
  if (certificate == nullptr || X509_digest(certificate, EVP_sha256(), digest.data(), nullptr) != 1) {
    throw std::runtime_error("there is no certificate to take a fingerprint of");
  }
  return digest;
}

Digest fingerprint_in(const std::filesystem::path& file) {
  return fingerprint_of(first_in(os::read_file(file, max_pem_bytes), file.string()).get());
}

std::string read_certificate(const std::filesystem::path& file) {
  std::string pem = os::read_file(file, max_pem_bytes);
  first_in(pem, file.string());
  return pem;
}

bool certificate_names(const std::string& pem, const std::string& host) {
  const Cert cert = first_in(pem, "a certificate");
  constexpr unsigned as_browsers_do = X509_CHECK_FLAG_NEVER_CHECK_SUBJECT | X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS;
  // To OpenSSL, a host that starts with a dot stands for every name below it.
  return !host.starts_with('.') &&
         (X509_check_host(cert.get(), host.data(), host.size(), as_browsers_do, nullptr) == 1 ||
          X509_check_ip_asc(cert.get(), host.c_str(), 0) == 1);
}

Certificate Certificate::load(const std::filesystem::path& chain_file, const std::filesystem::path& key_file) {
  const std::string chain = os::read_file(chain_file, max_pem_bytes);
  return paired(chain, chain_file.string(), os::read_file(key_file, max_pem_bytes), key_file.string());
}

Certificate Certificate::self_signed() {
  const std::string pem = self_signed_pem();
  return paired(pem, "a new certificate", pem, "a new key");
}

}  // namespace cuelock::netcode
