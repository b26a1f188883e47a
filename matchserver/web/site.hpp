#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace cuelock::database {
class Database;
}  // namespace cuelock::database
namespace cuelock::record {
class SigningKey;
}  // namespace cuelock::record

namespace cuelock::matchserver {

struct WebPage {
  int status = 200;
  std::string content_type;
  std::string body;
  std::string download;  ///< The name to save it under, if it is not for showing.
  std::string cache_control = "no-cache";
};

/// The answer to a GET of `target`, a path with any query: a page or its JSON, as docs/reference/web.md lists them. It
/// reads nothing but the database, may take a tenth of a second, and does not throw. `host` is the one that the
/// browser asked for, which a page repeats where it must give a whole address.
WebPage web_page(database::Database& database, const record::SigningKey& key, const std::string& site_name,
                 std::string_view target, std::int64_t unix_ms, std::string_view host = {});

}  // namespace cuelock::matchserver
