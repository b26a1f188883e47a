#include "matchserver/app/server.hpp"

#include <algorithm>
#include <csignal>
#include <iostream>

#include "database/backup/restore.hpp"
#include "matchserver/app/certificate_files.hpp"
#include "matchserver/app/committer.hpp"
#include "matchserver/app/data_folder.hpp"
#include "matchserver/app/database_health.hpp"
#include "matchserver/app/drain_file.hpp"
#include "matchserver/app/idle_work.hpp"
#include "matchserver/app/log_writer.hpp"
#include "matchserver/app/page_origins.hpp"
#include "matchserver/app/reading_thread.hpp"
#include "matchserver/app/service.hpp"
#include "matchserver/app/web_requests.hpp"
#include "matchserver/fairplay/examiner.hpp"
#include "matchserver/puzzles/puzzle_day.hpp"
#include "matchserver/puzzles/puzzle_miner.hpp"
#include "sim/formats/json_reader.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/input_error.hpp"
#include "sim/math/hex.hpp"
#include "wording/option_words.hpp"

namespace cuelock::matchserver {
namespace {

/// For the databases, the log, the listening sockets and the operator's commands.
constexpr int files_of_our_own = 64;
/// After a restart, thousands of players may ask for their logs at once.
constexpr int max_lookups_waiting = 2048;
constexpr std::int64_t check_interval_ms = 500;

ServiceSettings settings_of(const Config& config) {
  const auto choice_for = [&](const std::string& game) {
    return config.games.contains(game) ? config.games.at(game) : GameChoice{};
  };
  const GameChoice usual = choice_for("");
  ServiceSettings settings;
  settings.limits = config.service;
  for (const Game* game : games()) {
    const std::string name(game->name());
    if (!config.offered.empty() && std::ranges::count(config.offered, name) == 0) continue;
    const GameChoice own = choice_for(name);
    std::string table = own.table.value_or(usual.table.value_or(std::string(game->default_table())));
    const MatchOptions options = standard_options(config, *game);
    auto start = start_match(*game, load_table(table), options);
    // A table for every game means every game that it suits, unless the operator has listed them.
    if (!start && !own.table && config.offered.empty()) {
      table = game->default_table();
      start = start_match(*game, load_table(table), options);
    }
    if (!start) throw InputError(name + ": " + start.error());
    const TableDesign design = load_design(table);
    settings.games.emplace(name, *std::move(start));
    settings.table_styles.emplace(name, TableStyle{design.name, design.look});
  }
  return settings;
}

netcode::TransportLimits within_file_limit(netcode::TransportLimits limits) {
  const std::int64_t possible =
      std::max<std::int64_t>(netcode::raise_file_limit() - files_of_our_own - netcode::Listener::spare_connections, 1);
  if (possible < limits.connections) {
    write_log(event::FewFiles{limits.connections, possible});
    limits.connections = static_cast<int>(possible);
  }
  return limits;
}

std::vector<IdleWork::Step> idle_jobs(const ServiceSettings& settings) {
  return {std::bind_front(&Examiner::step, Examiner(write_log)),
          std::bind_front(&PuzzleMiner::step, PuzzleMiner(settings, random_seed(record::fill_random), write_log))};
}

class Server {
 public:
  Server(const Config& config, const ServiceSettings& settings)
      : data_(config.data),
        site_addresses_(config.site_addresses),
        folder_(config.data, config.certificate.empty()),
        after_backup_(database::record_loss(data_, folder_.writer, folder_.key, time_now().unix_ms)),
        drain_file_(data_),
        certificates_(config),
        listener_(config.listen, certificates_.own(), within_file_limit(config.transport)),
        metrics_address_(listener_.serve_metrics(config.metrics, [this] { return metrics_text(); })),
        site_(folder_.key, config.site_name, config.site_contact, Assets(installed_viewer_folder())),
        web_(site_, folder_.reader.name(), listener_, metrics_, listener_.limits().connections),
        lookups_(folder_.reader.name(), listener_, max_lookups_waiting),
        live_logs_(folder_.reader.name(), listener_, max_lookups_waiting),
        service_(with_saved_drain(settings), folder_.key, folder_.reader, listener_, service_hooks(), time_now()),
        idle_work_(folder_.reader.name(), service_.outbox(), idle_jobs(settings)),
        operators_(config.data),
        committer_(folder_.writer, service_.outbox(), listener_, metrics_),
        health_(committer_, config.wal_backlog_mib) {}

  void run() {
    for (const std::string& file : folder_.made) write_log(event::FileMade{file});
    if (const auto& migrated = folder_.migrated)
      write_log(event::Migrated{migrated->from, migrated->to, migrated->backup.string()});
    if (after_backup_) finish_restoring(*after_backup_);
    // Announced from inside the loop, so that signals are being handled by the time that anyone reads it.
    service_.outbox().then([this](netcode::Wire&) { listener_.post([this] { announce(); }); });
    listener_.run({.opened = std::bind_front(&Server::opened, this),
                   .received = std::bind_front(&Server::received, this),
                   .closed = [this](netcode::ConnectionId connection) { service_.closed(connection); },
                   .requested = std::bind_front(&WebRequests::requested, &web_),
                   .refused = [this](std::string_view code) { metrics_.refused(code); },
                   .signalled = [this](int number) { number == SIGHUP ? reload() : stop("signal"); },
                   .tick = [this] { tick(); },
                   .health = [this] { return health_.fault(); }});
  }

 private:
  ServiceSettings with_saved_drain(ServiceSettings settings) const {
    settings.drain_ends_ms = drain_file_.read();
    return settings;
  }

  /// The mark goes before any player is told anything, so a crash can only repeat this harmlessly.
  void finish_restoring(const std::vector<std::string>& commands) {
    write_log(event::HistoryLost{std::ssize(commands)});
    for (const std::string& line : commands) service_.command(line, [](const netcode::OperatorAnswer&) {}, time_now());
    service_.outbox().then([this](netcode::Wire&) { database::end_restoring(data_); });
  }

  ServiceHooks service_hooks() {
    const auto log = [this](const LogEvent& logged) {
      metrics_.count(logged);
      write_log(logged);
    };
    const auto read_in_background = [this](ReadLane lane, DatabaseRead read, ReadDone done) {
      return (lane == ReadLane::playing ? live_logs_ : lookups_).submit(std::move(read), std::move(done));
    };
    return {record::fill_random, log, read_in_background,
            [this](std::optional<std::int64_t> ends_ms) { drain_file_.save(ends_ms); }};
  }

  void announce() const {
    write_log(event::Started{listener_.address().url(), "http://" + metrics_address_.text() + "/metrics",
                             folder_.key.public_key(), certificates_.own().fingerprint});
    std::cout << "listening on " << listener_.address().url() << std::endl;
  }

  void opened(netcode::ConnectionId connection, const netcode::Listener::Newcomer& newcomer) {
    auto bindings = login_bindings(newcomer, site_addresses_, certificates_);
    if (bindings) return service_.opened(connection, {newcomer.origin, *std::move(bindings)}, time_now());
    // In a message, since a page is not told why a WebSocket was declined.
    listener_.send(connection, netcode::encode(msg::Refused{{RefusalCode::bad_signature, bindings.error()}}));
    listener_.close(connection);
  }

  void received(netcode::ConnectionId connection, std::string_view text) {
    const auto start = std::chrono::steady_clock::now();
    service_.received(connection, text, time_now());
    if (text.find(R"("act")") != std::string_view::npos) {
      service_.outbox().then(
          [this, start](netcode::Wire&) { metrics_.relayed(std::chrono::steady_clock::now() - start); });
    }
    committer_.commit_pending();
  }

  void tick() {
    const Now now = time_now();
    operators_.poll([&](const std::string& line, const netcode::OperatorSocket::Reply& reply) {
      service_.command(line, reply, now);
    });
    service_.tick(now);
    idle_work_.tick(now);
    web_.tick(now);
    committer_.commit_pending();
    if (now.steady_ms < next_checks_ms_) return;
    next_checks_ms_ = now.steady_ms + check_interval_ms;
    if (certificates_.changed()) reload();
    health_.check();
    service_.set_storage_full(health_.log_is_full());
    finish_drain(now);
  }

  /// Stops the server one check after everything is committed, so that the last results have been sent.
  void finish_drain(Now now) {
    const ServiceStatus status = service_.status();
    if (!status.drain_ends_ms || (status.live_matches > 0 && now.unix_ms < *status.drain_ends_ms)) {
      drained_ = false;
    } else if (drained_) {
      stop("drained");
    } else {
      service_.outbox().then([this](netcode::Wire&) { drained_ = true; });
    }
  }

  void reload() {
    certificates_.reload();
    listener_.present(certificates_.own());
  }

  void stop(const std::string& cause) {
    drain_file_.save(std::nullopt);
    write_log(event::Stopped{cause});
    listener_.stop();
  }

  std::string metrics_text() {
    return metrics_.text({service_.status(), listener_.connections(), certificates_.own().expires_s,
                          committer_.waiting(), health_.backlog_bytes()});
  }

  const std::filesystem::path data_;
  const std::vector<netcode::Address> site_addresses_;
  DataFolder folder_;
  const std::optional<std::vector<std::string>> after_backup_;  ///< The commands to give again, if this is a backup.
  const DrainFile drain_file_;
  CertificateFiles certificates_;
  Metrics metrics_;
  netcode::Listener listener_;
  const netcode::Address metrics_address_;
  const Site site_;
  WebRequests web_;
  /// Separate threads, so that heavy use of the ladders cannot keep a player waiting.
  ReadingThread lookups_;
  ReadingThread live_logs_;
  Service service_;
  IdleWork idle_work_;
  const netcode::OperatorSocket operators_;
  Committer committer_;
  DatabaseHealth health_;
  std::int64_t next_checks_ms_ = 0;
  bool drained_ = false;
};

}  // namespace

std::string check(const Config& config) {
  const ServiceSettings settings = settings_of(config);
  if (std::filesystem::exists(config.data) && !std::filesystem::is_directory(config.data)) {
    throw InputError(config.data.string() + ": the data folder is not a folder");
  }
  std::string certificate = "self-signed, in the data folder";
  for (const std::filesystem::path& file : config.proxy_certificates) netcode::fingerprint_in(file);
  if (!config.certificate.empty()) {
    const netcode::Certificate own = CertificateFiles(config).own();
    if (own.expires_s < time_now().unix_ms / 1000) throw InputError(config.certificate.string() + ": it has expired");
    certificate = hex(own.fingerprint);
  }
  std::string said = "site: " + config.site_name + "\nlisten: " + config.listen.url() +
                     "\nmetrics: " + config.metrics.text() + "\ndata: " + config.data.string() +
                     "\ncertificate: " + certificate + "\nviewer: " +
                     (Assets(installed_viewer_folder()).has_viewer()
                          ? "installed"
                          : "not installed, so browsers cannot play, and see matches as diagrams") +
                     "\n";
  for (const auto& [game, start] : settings.games) {
    said += game + ": " + wording::options_words(&start.game(), start.options(), {}) +
            (start.now.rules.stage == Stage::lag ? ", with a lag" : "") + ", on \"" +
            settings.table_styles.at(game).name + "\"\n";
  }
  return said + "The configuration is valid.\n";
}

void serve(const Config& config) {
  Server server(config, settings_of(config));
  try {
    server.run();
  } catch (const std::exception& error) {
    write_log(event::Failed{error.what()});
    throw std::runtime_error(error.what());
  }
}

}  // namespace cuelock::matchserver
