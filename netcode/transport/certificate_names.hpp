#pragma once

#include <filesystem>
#include <string>

namespace cuelock::netcode {

/// The PEM text of a file that has a certificate. Throws InputError.
std::string read_certificate(const std::filesystem::path& file);

/// Whether the first certificate in that text was made out for a host's name or number, as a browser would judge it.
bool certificate_names(const std::string& pem, const std::string& host);

}  // namespace cuelock::netcode
