#pragma once

#include <chrono>
#include <memory>

#include "matchserver/app/service_status.hpp"
#include "matchserver/log_events.hpp"

namespace cuelock::matchserver {

/// What docs/reference/server.md lists for Prometheus.
class Metrics {
 public:
  using Seconds = std::chrono::duration<double>;

  Metrics();
  ~Metrics();
  Metrics(const Metrics&) = delete;
  Metrics& operator=(const Metrics&) = delete;

  /// Ignores the events that have no metric.
  void count(const LogEvent& logged);
  void refused(std::string_view code);
  void answered_page(int status);
  void committed(Seconds taken, std::size_t writes);
  void relayed(Seconds taken);

  /// What is read at the moment of asking.
  struct Levels {
    ServiceStatus service;
    int connections = 0;
    std::int64_t certificate_expires_s = 0;
    Seconds write_waiting{};
    std::int64_t wal_backlog_bytes = 0;
  };
  std::string text(const Levels& levels);

 private:
  struct Instruments;
  std::unique_ptr<Instruments> instruments_;
};

}  // namespace cuelock::matchserver
