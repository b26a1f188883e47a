#include "os/failure.hpp"

#include <algorithm>
#include <array>
#include <cerrno>

#include "sim/input_error.hpp"

namespace cuelock::os {

bool may_pass(const std::error_code& cause) {
  constexpr std::array passing{ENOSPC, EDQUOT, EFBIG, EIO,    EMFILE, ENFILE,    ENOMEM,        ENOBUFS,
                               ENOLCK, EAGAIN, EINTR, ESTALE, EBUSY,  ETIMEDOUT, EADDRNOTAVAIL, ENETDOWN};
  return std::ranges::any_of(
      passing, [&](int number) { return cause == std::error_condition(number, std::generic_category()); });
}

void throw_failure(const std::string& what, const std::error_code& cause) {
  if (may_pass(cause)) throw PassingError(what + ": " + cause.message());
  throw InputError(what + ": " + cause.message());
}

std::error_code last_error() {
  return {errno, std::generic_category()};
}

}  // namespace cuelock::os
