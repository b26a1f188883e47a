#include "os/terminal.hpp"

#include <cstdint>
#include <string_view>

#include <boost/locale/utf.hpp>

namespace cuelock::os {
namespace {

namespace utf = boost::locale::utf;

/// C0 and C1 controls, Unicode's Bidi_Control characters, and its line and paragraph separators.
bool commands_a_terminal(utf::code_point point) {
  if (point < 0x7f) return point < ' ' && point != '\n' && point != '\t';
  return point <= 0x9f || point == 0x61c || point == 0x200e || point == 0x200f ||
         (point >= 0x2028 && point <= 0x202e) || (point >= 0x2066 && point <= 0x2069);
}

std::string spelt_in_hex(std::string prefix, std::uint32_t number, int digits) {
  constexpr std::string_view hex_digits = "0123456789abcdef";
  while (digits-- > 0) prefix += hex_digits[(number >> (4 * digits)) % 16];
  return prefix;
}

}  // namespace

TerminalFilter::~TerminalFilter() {
  pass_on(false);
  stream_.rdbuf(target_);
}

std::streamsize TerminalFilter::xsputn(const char* bytes, std::streamsize count) {
  held_.append(bytes, static_cast<std::size_t>(count));
  return pass_on(true) ? count : 0;
}

TerminalFilter::int_type TerminalFilter::overflow(int_type byte) {
  if (byte == traits_type::eof()) return traits_type::not_eof(byte);
  held_ += traits_type::to_char_type(byte);
  return pass_on(true) ? byte : traits_type::eof();
}

bool TerminalFilter::pass_on(bool more_may_come) {
  std::string safe;
  safe.reserve(held_.size());
  auto at = held_.cbegin();
  for (const auto end = held_.cend(); at != end;) {
    auto next = at;
    const utf::code_point point = utf::utf_traits<char>::decode(next, end);
    if (more_may_come && (point == utf::incomplete || (point == '\r' && next == end))) break;
    if (point == utf::illegal || point == utf::incomplete) {
      safe += spelt_in_hex("\\x", static_cast<unsigned char>(*at), 2);
      next = at + 1;
    } else if (commands_a_terminal(point) && (point != '\r' || next == end || *next != '\n')) {
      safe += spelt_in_hex("\\u", point, 4);
    } else {
      while (at != next) safe += *at++;
    }
    at = next;
  }
  held_.erase(held_.cbegin(), at);
  return target_->sputn(safe.data(), std::ssize(safe)) == std::ssize(safe);
}

}  // namespace cuelock::os
