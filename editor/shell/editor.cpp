#include "editor/shell/editor.hpp"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

#include "editor/review/records/open_source.hpp"
#include "editor/shell/file_dialogs.hpp"
#include "sim/input_error.hpp"
#include "sim/math/hex.hpp"

namespace cuelock::editor {
namespace {

constexpr int refresh_ms = 2000;

}  // namespace

struct Editor::Loaded {
  OpenedSource opened;
  QString location;  ///< Empty for the sample.
  std::optional<int> action;
};

Editor::Editor(QString home) : home_(std::move(home)) {
  theme_dialogs(preferences_.dark);
  connect(&preferences_, &Preferences::changed, this, [this] { theme_dialogs(preferences_.dark); });
  connect(&exporter_, &Exporter::saved, this, &Editor::noticed);
  connect(&exporter_, &Exporter::failed, this, &Editor::failed);
  connect(&clips_, &ClipExporter::saved, this, &Editor::noticed);
  connect(&clips_, &ClipExporter::failed, this, &Editor::failed);
  connect(&disputes_, &DisputeController::recorded, this, &Editor::noticed);
  connect(&disputes_, &DisputeController::recorded, this, &Editor::refresh);
  connect(&disputes_, &DisputeController::refused, this, &Editor::refresh);
  connect(&designer_, &Designer::failed, this, &Editor::failed);
  connect(&designer_, &Designer::noticed, this, &Editor::noticed);
  connect(&designer_, &Designer::opened, this, [this](const QString& path) {
    if (!path.isEmpty()) preferences_.add_recent(path);
    setWorkspace(Designing);
    Q_EMIT opened();
  });
  connect(&tournaments_, &TournamentController::noticed, this, &Editor::noticed);
  connect(&tournaments_, &TournamentController::failed, this, &Editor::failed);
  connect(&fair_play_, &FairPlayController::dismissed, this, &Editor::noticed);
  connect(&refresh_timer_, &QTimer::timeout, this, &Editor::refresh);
  // If another editor crashes, its table is offered when the user comes back to this one.
  connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
    if (state == Qt::ApplicationActive) designer_.find_recoverable();
  });
  refresh_timer_.start(refresh_ms);
}

void Editor::setWorkspace(Workspace workspace) {
  if (std::exchange(workspace_, workspace) == workspace) return;
  viewer_.playhead()->stop();
  designer_.viewer()->playhead()->stop();
  if (workspace == Designing) designer_.prepare();
  designer_.find_recoverable();
  refresh();
  Q_EMIT workspaceChanged();
}

void Editor::chooseFile() {
  const QFileInfo last(guest_.isEmpty() ? location_ : guest_);
  choose_file_to_open(last.exists() ? last.path() : QDir::currentPath(),
                      "Databases, replays and tables (*.db *.sqlite *.json *.toml)",
                      [this](const QString& path) { open({path}); });
}

void Editor::open(const OpenRequest& request) {
  const QString location =
      is_address(request.location.toStdString()) ? request.location : QFileInfo(request.location).absoluteFilePath();
  if (location.endsWith(".toml", Qt::CaseInsensitive)) {
    if (request.match || request.action) return fail("There is no match in a table file.");
    return designer_.open(location);
  }
  load("Opening " + location, [location, request, home = home_] {
    Loaded loaded{open_source(location.toStdString(), home.toStdString()), location, request.action};
    choose_match(loaded.opened, request.match, request.action);
    return loaded;
  });
}

void Editor::openUrl(const QUrl& url) {
  if (url.isLocalFile()) return open({url.toLocalFile()});
  fail("Only a file on this computer can be dropped here.");
}

void Editor::connectTo(const QString& address) {
  load("Connecting to " + address,
       [typed = address.trimmed().toStdString(), home = home_, before = match_.shown(), action = match_.current()] {
         const std::string url = netcode::parse_address(typed).url();
         Loaded loaded{open_source(url, home.toStdString()), text(url)};
         if (before && choose_same_match(loaded.opened, before->replay())) {
           if (action >= 0 && std::cmp_less(action, loaded.opened.match->review().size())) loaded.action = action;
         } else {
           loaded.opened.match.reset();
           choose_match(loaded.opened, {}, {});
         }
         return loaded;
       });
}

void Editor::openSample() {
  load("Two bots are playing a rack", [] { return Loaded{open_sample()}; });
}

void Editor::load(const QString& activity, const std::function<Loaded()>& work) {
  set_activity(activity);
  loader_.run(work, [this](const Loaded& loaded) { adopt(loaded); }, [this](const QString& message) { fail(message); });
}

void Editor::adopt(const Loaded& loaded) {
  const OpenedSource& now = loaded.opened;
  if (now.kind == OpenedSource::Kind::replay && has_lists()) return admit_guest(loaded);
  source_ = now.source;
  server_ = now.server;
  source_kind_ = std::array{Nothing, ReplayFile, DatabaseFile, Server}[static_cast<std::size_t>(now.kind)];
  location_ = loaded.location.isEmpty() && source_ ? "Sample match" : loaded.location;
  outage_.clear();
  if (!loaded.location.isEmpty()) preferences_.add_recent(loaded.location);
  matches_.set_source(source_kind_ == ReplayFile ? nullptr : source_, now.first_page);
  what_if_.setWanted(false);
  viewer_.look(TableViewer::Orbit);
  if (source_kind_ != Server && !loaded.location.isEmpty()) designer_.history()->suggest(loaded.location);
  const bool lists = has_lists();
  tournaments_.set_source(lists ? source_ : nullptr, now.server, now.server ? publicKey() : "");
  fair_play_.set_source(lists ? source_ : nullptr, now.server);
  if (!lists || (workspace_ != Organising && workspace_ != Investigating))
    setWorkspace(now.listing_refused && !now.match ? Organising : Reviewing);
  if (workspace_ == Organising) tournaments_.refresh();
  if (workspace_ == Investigating) fair_play_.refresh();
  show_own_match(now.match, loaded.action);
  Q_EMIT opened();
  if (!now.notice.empty()) Q_EMIT noticed(as_sentence(now.notice));
}

void Editor::admit_guest(const Loaded& loaded) {
  if (!loaded.opened.match) return fail(as_sentence(loaded.opened.notice));
  if (guest_.isEmpty()) {
    displaced_ = match_.shown();
    displaced_action_ = match_.current() >= 0 ? std::optional(match_.current()) : std::nullopt;
  }
  guest_ = loaded.location.isEmpty() ? "Sample match" : loaded.location;
  if (!loaded.location.isEmpty()) preferences_.add_recent(loaded.location);
  outage_.clear();
  // The server may have another match of the same number, which a ruling must not reach.
  disputes_.set_server(nullptr, {});
  what_if_.setWanted(false);
  setWorkspace(Reviewing);
  show_match(loaded.opened.match, loaded.action);
  Q_EMIT opened();
}

void Editor::show_own_match(const std::shared_ptr<const CheckedMatch>& shown, std::optional<int> action) {
  guest_.clear();
  disputes_.set_server(server_, server_ ? publicKey() : "");
  show_match(shown, action);
  displaced_.reset();
}

void Editor::show_match(const std::shared_ptr<const CheckedMatch>& shown, std::optional<int> action) {
  watcher_.cancel();
  if (shown) {
    const Table& table = shown->review().table();
    const Game* game = shown->review().game();
    viewer_.set_table(table, look_of(shown->replay().header),
                      game != nullptr ? std::optional(game->markings(table)) : std::nullopt);
  }
  match_.show(shown, action);
  set_activity({});
}

void Editor::openMatch(qint64 match, int action) {
  if (!source_ || match < 0) return;
  set_activity(QString("Opening match %1").arg(match));
  loader_.run([source = source_, match] { return source->open(match); },
              [this, action](const std::shared_ptr<const CheckedMatch>& shown) {
                const bool has_action = action >= 0 && std::cmp_less(action, shown->review().size());
                show_own_match(shown, has_action ? std::optional(action) : std::nullopt);
                setWorkspace(Reviewing);
              },
              [this](const QString& message) { fail(message); });
}

void Editor::openServersCopy() {
  if (!server_ || guest_.isEmpty()) return;
  set_activity("Looking for the match on the server");
  loader_.run(
      [source = source_, guest = match_.shown()] {
        OpenedSource own{.source = source};
        if (!choose_same_match(own, guest->replay()))
          throw InputError("this server does not have that match, or does not show it to you");
        return own.match;
      },
      [this](const std::shared_ptr<const CheckedMatch>& own) {
        const int action = match_.current();
        const bool has_action = action >= 0 && std::cmp_less(action, own->review().size());
        show_own_match(own, has_action ? std::optional(action) : std::nullopt);
      },
      [this](const QString& message) { fail(message); });
}

void Editor::close() {
  cancel();
  viewer_.playhead()->stop();
  if (guest_.isEmpty()) return adopt({});
  show_own_match(displaced_, displaced_action_);
  preferences_.setProperty("showMatches", true);
  refresh();
}

void Editor::cancel() {
  loader_.cancel();
  set_activity({});
  Q_EMIT cancelled();
}

void Editor::refresh() {
  if (!has_lists()) return;
  if (workspace_ == Organising) return tournaments_.refresh();
  if (workspace_ == Investigating) return fair_play_.refresh();
  matches_.refresh();
  if (!match_.open() || !guest_.isEmpty() || watcher_.busy()) return;
  const auto set_outage = [this](const QString& message) {
    outage_ = message;
    Q_EMIT statusChanged();
  };
  watcher_.run(
      [source = source_, seen = match_.shown()] {
        return source->has_grown(seen->replay()) ? source->open(seen->replay().header.id) : nullptr;
      },
      [this, set_outage](const std::shared_ptr<const CheckedMatch>& grown) {
        set_outage({});
        if (!grown) return;
        match_.grow(grown);
        matches_.update(summary_of(grown->replay()));
      },
      set_outage);
}

QString Editor::publicKey() {
  try {
    return text(hex(netcode::Home(home_.toStdString()).key().public_key()));
  } catch (const std::exception& error) {
    Q_EMIT failed(as_sentence(error.what()));
    return {};
  }
}

void Editor::copy(const QString& words) {
  QGuiApplication::clipboard()->setText(words);
}

void Editor::set_activity(const QString& activity) {
  activity_ = activity;
  Q_EMIT statusChanged();
}

void Editor::fail(const QString& message) {
  set_activity({});
  Q_EMIT failed(message);
}

}  // namespace cuelock::editor
