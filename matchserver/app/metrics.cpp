#include "matchserver/app/metrics.hpp"

#include <fstream>

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>
#include <unistd.h>

#include "netcode/transport/outcomes.hpp"

namespace cuelock::matchserver {
namespace {

using prometheus::Counter;
using prometheus::Family;
using prometheus::Histogram;
using Buckets = Histogram::BucketBoundaries;

std::int64_t resident_bytes() {
  std::int64_t mapped = 0;
  std::int64_t resident = 0;
  std::ifstream("/proc/self/statm") >> mapped >> resident;
  return resident * sysconf(_SC_PAGESIZE);
}

}  // namespace

struct Metrics::Instruments {
  prometheus::Registry registry;

  Family<Counter>& counters(const std::string& name, const std::string& help) {
    return prometheus::BuildCounter().Name(name).Help(help).Register(registry);
  }
  Histogram& histogram(const std::string& name, const std::string& help, const Buckets& buckets) {
    return prometheus::BuildHistogram().Name(name).Help(help).Register(registry).Add({}, buckets);
  }
  template <class Number>
  void set(const std::string& name, const std::string& help, Number level) {
    prometheus::BuildGauge().Name(name).Help(help).Register(registry).Add({}).Set(static_cast<double>(level));
  }

  Buckets latencies{0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5};
  Histogram& queue = histogram("cuelock_queue_wait_seconds", "From joining the queue to being paired",
                               {0.5, 1, 2, 5, 10, 20, 30, 60, 120, 300, 600});
  Histogram& commit = histogram("cuelock_commit_seconds", "For one transaction to reach the disk", latencies);
  Histogram& relay = histogram("cuelock_relay_seconds", "From reading an action to sending it on", latencies);
  Counter& writes = counters("cuelock_writes_total", "Writes in all transactions").Add({});
  Counter& started = counters("cuelock_matches_started_total", "Matches started").Add({});
  Counter& desyncs = counters("cuelock_desyncs_total", "Hashes from players that were not the server's").Add({});
  Family<Counter>& ended = counters("cuelock_matches_ended_total", "Matches ended");
  Family<Counter>& refusals = counters("cuelock_refusals_total", "Messages, connections and pages refused");
  Family<Counter>& pages = counters("cuelock_pages_total", "Web pages answered");
};

Metrics::Metrics() : instruments_(std::make_unique<Instruments>()) {
  for (const char* status : {"finished", "aborted"}) instruments_->ended.Add({{"status", status}});
  // A counter that first appeared at 1 would hide that first event from rate().
  for (const std::string_view code : refusal_code_names) instruments_->refusals.Add({{"code", std::string(code)}});
  for (const std::string_view code : netcode::transport_refusals)
    instruments_->refusals.Add({{"code", std::string(code)}});
  for (const int status : netcode::page_statuses) instruments_->pages.Add({{"status", std::to_string(status)}});
}

Metrics::~Metrics() = default;

void Metrics::count(const LogEvent& logged) {
  if (const auto* paired = std::get_if<event::Paired>(&logged)) {
    instruments_->queue.Observe(static_cast<double>(paired->waited_ms) / 1000);
  } else if (const auto* refusal = std::get_if<event::Refused>(&logged)) {
    refused(name(refusal->code));
  } else if (const auto* ended = std::get_if<event::MatchEnded>(&logged)) {
    instruments_->ended.Add({{"status", std::string(name(ended->status))}}).Increment();
  } else if (std::holds_alternative<event::MatchStarted>(logged)) {
    instruments_->started.Increment();
  } else if (std::holds_alternative<event::Desynced>(logged)) {
    instruments_->desyncs.Increment();
  }
}

void Metrics::refused(std::string_view code) {
  instruments_->refusals.Add({{"code", std::string(code)}}).Increment();
}

void Metrics::answered_page(int status) {
  instruments_->pages.Add({{"status", std::to_string(status)}}).Increment();
}

void Metrics::committed(Seconds taken, std::size_t writes) {
  instruments_->commit.Observe(taken.count());
  instruments_->writes.Increment(static_cast<double>(writes));
}

void Metrics::relayed(Seconds taken) {
  instruments_->relay.Observe(taken.count());
}

std::string Metrics::text(const Levels& levels) {
  instruments_->set("cuelock_live_matches", "Matches in play", levels.service.live_matches);
  instruments_->set("cuelock_players", "Players logged in", levels.service.players);
  instruments_->set("cuelock_queued_players", "Players waiting for an opponent", levels.service.queued);
  instruments_->set("cuelock_spectators", "Spectators watching", levels.service.spectators);
  instruments_->set("cuelock_draining", "1 while no match may start", levels.service.drain_ends_ms.has_value());
  instruments_->set("cuelock_write_wait_seconds", "How long the oldest unfinished write has taken",
                    levels.write_waiting.count());
  instruments_->set("cuelock_wal_backlog_bytes", "Write-ahead log that a reader holds back", levels.wal_backlog_bytes);
  instruments_->set("cuelock_connections", "Connections open", levels.connections);
  instruments_->set("cuelock_certificate_expiry_timestamp_seconds", "When the certificate expires",
                    levels.certificate_expires_s);
  instruments_->set("process_resident_memory_bytes", "Resident memory", resident_bytes());
  return prometheus::TextSerializer().Serialize(instruments_->registry.Collect());
}

}  // namespace cuelock::matchserver
