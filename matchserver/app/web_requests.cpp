#include "matchserver/app/web_requests.hpp"

#include <algorithm>

#include "matchserver/app/log_writer.hpp"
#include "os/worker_pool.hpp"

namespace cuelock::matchserver {
namespace {

constexpr int max_pages_waiting = 64;
constexpr int max_pictures_waiting = 8;
constexpr std::int64_t between_looks_ms = 150;
/// Within the time after which proxies commonly give up.
constexpr std::int64_t longest_wait_ms = 25'000;
constexpr std::size_t answers_in_a_turn = 32;

}  // namespace

// Those who follow matches may take a quarter of the connections, so that they cannot keep the players out.
WebRequests::WebRequests(const Site& site, const std::filesystem::path& database, netcode::Listener& listener,
                         Metrics& metrics, int connections)
    : site_(site),
      listener_(listener),
      metrics_(metrics),
      most_held_(connections / 4),
      pages_(database, listener, max_pages_waiting),
      pictures_(database, listener, max_pictures_waiting) {}

void WebRequests::requested(netcode::ConnectionId connection, const netcode::HttpRequest& request) {
  if (std::optional<WebPage> file = site_.assets().answer(request)) return answer(connection, *std::move(file));
  if (asks_for_news(request)) {
    if (held_ >= most_held_) return refuse_as_busy(connection);
    const Waiting first{.until_ms = time_now().steady_ms + longest_wait_ms};
    waiting_.try_emplace({request.target, request.takes_brotli}, first).first->second.connections.push_back(connection);
    ++held_;
    return;
  }
  const bool picture = asks_for_picture(request);
  const auto make = [this, request, picture](database::Database& database) {
    if (picture) os::lower_this_threads_priority();
    return page(database, request);
  };
  if (!(picture ? pictures_ : pages_).submit(make, std::bind_front(&WebRequests::answer, this, connection)))
    refuse_as_busy(connection);
}

void WebRequests::tick(Now now) {
  if (!looking_ && !waiting_.empty() && now.steady_ms >= next_look_ms_) look_for_news();
}

WebPage WebRequests::page(database::Database& database, const netcode::HttpRequest& request) const {
  try {
    return site_.page(database, request, time_now().unix_ms);
  } catch (const std::exception& error) {
    write_log(event::PageFailed{error.what()});
    return {.status = 500, .body = "This page could not be made.\n"};
  }
}

void WebRequests::answer(netcode::ConnectionId connection, WebPage page) {
  metrics_.answered_page(page.status);
  listener_.answer(connection, std::move(page));
}

void WebRequests::refuse_as_busy(netcode::ConnectionId connection) {
  metrics_.refused("pages_busy");
  listener_.answer(connection, {.status = 503, .body = "Too many pages are being asked for. Try again soon.\n"});
}

void WebRequests::look_for_news() {
  std::vector<Question> questions;
  questions.reserve(waiting_.size());
  for (const auto& [question, waiting] : waiting_) questions.push_back(question);
  const auto look = [this, questions = std::move(questions)](database::Database& database) {
    News news;
    for (const Question& question : questions)
      news.emplace_back(question, page(database, {.target = question.first, .takes_brotli = question.second}));
    return news;
  };
  looking_ = pages_.submit(look, [this](const News& news) { tell(news); });
}

void WebRequests::tell(const News& news) {
  const std::int64_t now_ms = time_now().steady_ms;
  looking_ = false;
  next_look_ms_ = now_ms + between_looks_ms;
  for (const auto& [question, answer] : news) {
    if (answer.status == 204 && now_ms < waiting_.at(question).until_ms) continue;
    answer_in_turns(std::move(waiting_.extract(question).mapped().connections), answer);
  }
}

/// A few in each turn of the loop, so that a crowd holds up no match.
void WebRequests::answer_in_turns(std::vector<netcode::ConnectionId> connections, WebPage page) {
  for (std::size_t count = 0; count < answers_in_a_turn && !connections.empty(); ++count) {
    answer(connections.back(), page);
    connections.pop_back();
    --held_;
  }
  if (connections.empty()) return;
  listener_.post([this, connections = std::move(connections), page = std::move(page)]() mutable {
    answer_in_turns(std::move(connections), std::move(page));
  });
}

}  // namespace cuelock::matchserver
