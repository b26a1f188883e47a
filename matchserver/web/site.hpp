#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "matchserver/web/assets.hpp"

namespace cuelock::database {
class Database;
}  // namespace cuelock::database
namespace cuelock::record {
class SigningKey;
}  // namespace cuelock::record

namespace cuelock::matchserver {

using WebPage = netcode::HttpAnswer;
class SharePictures;

/// All that a server shows to a browser, as docs/reference/web.md lists it. Any thread may ask for a page.
class Site {
 public:
  /// The key must outlive it.
  Site(const record::SigningKey& key, std::string name, std::string contact = "", Assets assets = Assets());
  ~Site();

  /// A page or its JSON. It reads nothing but the database, and does not throw. A page may take a tenth of a second,
  /// and a picture a second.
  WebPage page(database::Database& database, const netcode::HttpRequest& asked, std::int64_t unix_ms) const;

  const record::SigningKey& key() const { return key_; }
  const std::string& name() const { return name_; }
  const std::string& contact() const { return contact_; }
  const Assets& assets() const { return assets_; }
  SharePictures& pictures() const { return *pictures_; }

 private:
  const record::SigningKey& key_;
  std::string name_;
  std::string contact_;
  Assets assets_;
  std::unique_ptr<SharePictures> pictures_;
};

/// Whether it may be a picture, which is slow to make.
bool asks_for_picture(const netcode::HttpRequest& request);
/// Whether it may ask for what is new in a match. The answer has status 204 for as long as nothing is.
bool asks_for_news(const netcode::HttpRequest& request);

}  // namespace cuelock::matchserver
