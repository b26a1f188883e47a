#include "netcode/client/sign_up_link.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "netcode/transport/https_origin.hpp"
#include "sim/formats/json_reader.hpp"

namespace cuelock::netcode {
namespace {

constexpr std::string_view join_path = "/join/";

/// Mail wraps a link or puts it in brackets, and chat programs add a query of their own.
std::string tidied_link(std::string_view text) {
  std::string link;
  for (const char c : text.substr(0, text.find_first_of("?#"))) {
    const auto byte = static_cast<unsigned char>(c);
    if (std::isspace(byte) == 0 && c != '<' && c != '>') link += static_cast<char>(std::tolower(byte));
  }
  link.erase(link.find_last_not_of("/.") + 1);
  return link;
}

std::optional<TournamentId> tournament_in_code(std::string_view code) {
  TournamentId id = 0;
  const auto [end, error] = std::from_chars(code.data(), code.data() + code.size(), id);
  const std::string_view rest(end, code.data() + code.size());
  const auto is_digit = [](unsigned char c) { return std::isxdigit(c) != 0; };
  if (error != std::errc() || id <= 0 || rest.size() < 2 || !rest.starts_with('-') ||
      !std::ranges::all_of(rest.substr(1), is_digit))
    return std::nullopt;
  return id;
}

}  // namespace

std::string sign_up_url(const Address& server, std::string_view code) {
  return "https://" + server.text() + std::string(join_path) + std::string(code);
}

SignUp parse_sign_up_link(std::string_view text, const std::optional<Address>& usual_server) {
  const auto bad = [&](const std::string& cause) {
    return InputError(in_quotes(text) + " is not a sign-up link: " + cause);
  };
  const std::string link = tidied_link(text);
  const std::size_t path = link.rfind(join_path);
  const bool has_server = path != std::string::npos;
  const std::string code = has_server ? link.substr(path + join_path.size()) : link;
  const std::optional<TournamentId> tournament = tournament_in_code(code);
  if (!has_server) {
    if (!tournament) throw bad("it should look like https://club.example:7147/join/3-5f0c9a17be42");
    if (!usual_server) throw bad("it is only the code, without the server's address");
    return {*usual_server, *tournament, code};
  }
  if (!tournament) throw bad("it should end in a code such as 3-5f0c9a17be42");
  if (link.starts_with("http://")) throw bad("it must start with https://");
  try {
    return {parse_https_origin(std::string_view(link).substr(0, path)), *tournament, code};
  } catch (const InputError&) {
    throw bad("the server's name or port is wrong");
  }
}

}  // namespace cuelock::netcode
