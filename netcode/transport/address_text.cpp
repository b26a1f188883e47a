// Apart from the reading of addresses, for which a browser has its own parser.
#include "netcode/transport/address.hpp"

namespace cuelock::netcode {

std::string Address::text() const {
  return (host.find(':') == std::string::npos ? host : "[" + host + "]") + ":" + std::to_string(port);
}

}  // namespace cuelock::netcode
