#pragma once

#include <vector>

#include "matchserver/app/certificate_files.hpp"
#include "netcode/transport/listener.hpp"
#include "sim/result.hpp"

namespace cuelock::matchserver {

/// What a new connection's login may be signed for, or why it may not log in at all. A program signs the certificate
/// that it was shown. A page signs its origin, which must then be one of this server's own. That is judged by
/// `site_addresses`, the certificates and the number that was dialled, and never by what the request says: a server
/// that passes a login on could say anything.
Result<std::vector<Digest>, std::string> login_bindings(const netcode::Listener::Newcomer& newcomer,
                                                        const std::vector<netcode::Address>& site_addresses,
                                                        const CertificateFiles& certificates);

}  // namespace cuelock::matchserver
