#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "matchserver/app/metrics.hpp"
#include "matchserver/app/reading_thread.hpp"
#include "matchserver/now.hpp"
#include "matchserver/web/site.hpp"

namespace cuelock::matchserver {

/// Has the site's pages made off the loop's thread. A request for what is new in a match is held until something is,
/// and all who wait for the same thing share one look at the database.
class WebRequests {
 public:
  /// All three must outlive it.
  WebRequests(const Site& site, const std::filesystem::path& database, netcode::Listener& listener, Metrics& metrics,
              int connections);

  void requested(netcode::ConnectionId connection, const netcode::HttpRequest& request);
  void tick(Now now);

 private:
  using Question = std::pair<std::string, bool>;  ///< The target, and whether the answer may be compressed.
  struct Waiting {
    std::vector<netcode::ConnectionId> connections;
    std::int64_t until_ms = 0;
  };
  using News = std::vector<std::pair<Question, WebPage>>;

  WebPage page(database::Database& database, const netcode::HttpRequest& request) const;
  void answer(netcode::ConnectionId connection, WebPage page);
  void refuse_as_busy(netcode::ConnectionId connection);
  void look_for_news();
  void tell(const News& news);
  void answer_in_turns(std::vector<netcode::ConnectionId> connections, WebPage page);

  const Site& site_;
  netcode::Listener& listener_;
  Metrics& metrics_;
  const std::size_t most_held_;
  std::map<Question, Waiting> waiting_;
  std::size_t held_ = 0;
  bool looking_ = false;
  std::int64_t next_look_ms_ = 0;
  ReadingThread pages_;
  ReadingThread pictures_;
};

}  // namespace cuelock::matchserver
