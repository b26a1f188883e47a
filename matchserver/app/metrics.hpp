#pragma once

#include <chrono>
#include <memory>

#include "matchserver/surroundings.hpp"

namespace cuelock::matchserver {

/// What docs/operating.md lists for Prometheus.
class Metrics {
 public:
  using Seconds = std::chrono::duration<double>;

  Metrics();
  ~Metrics();
  Metrics(const Metrics&) = delete;
  Metrics& operator=(const Metrics&) = delete;

  /// Ignores those that have no metric.
  void count(const Happening& event);
  void refused(std::string_view code);
  void answered_page(int status);
  void committed(Seconds taken, std::size_t writes);
  void relayed(Seconds taken);

  /// What is read at the moment of asking.
  struct Levels {
    Census census;
    int connections = 0;
    std::int64_t certificate_expires_s = 0;
  };
  std::string text(const Levels& levels);

 private:
  struct Instruments;
  std::unique_ptr<Instruments> of_;
};

}  // namespace cuelock::matchserver
