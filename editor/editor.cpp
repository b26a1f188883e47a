#include "editor/editor.hpp"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

#include "editor/file_dialogs.hpp"
#include "editor/records/opening.hpp"
#include "sim/math/hex.hpp"

namespace cuelock::editor {
namespace {

constexpr int refresh_ms = 2000;

}  // namespace

struct Editor::Found {
  Opened opened;
  QString place;  ///< Empty for the sample.
  std::optional<int> action;
};

Editor::Editor(QString home) : home_(std::move(home)) {
  theme_dialogs(preferences_.dark);
  connect(&preferences_, &Preferences::changed, this, [this] { theme_dialogs(preferences_.dark); });
  connect(&exporter_, &Exporter::saved, this, &Editor::noticed);
  connect(&exporter_, &Exporter::failed, this, &Editor::failed);
  connect(&desk_, &RefereeDesk::recorded, this, &Editor::noticed);
  connect(&desk_, &RefereeDesk::recorded, this, &Editor::refresh);
  connect(&desk_, &RefereeDesk::refused, this, &Editor::refresh);
  connect(&designer_, &Designer::failed, this, &Editor::failed);
  connect(&designer_, &Designer::noticed, this, &Editor::noticed);
  connect(&designer_, &Designer::opened, this, [this](const QString& path) {
    if (!path.isEmpty()) preferences_.add_recent(path);
    setSpace(Designing);
    Q_EMIT opened();
  });
  connect(&tournaments_, &TournamentDesk::noticed, this, &Editor::noticed);
  connect(&tournaments_, &TournamentDesk::failed, this, &Editor::failed);
  connect(&refresh_timer_, &QTimer::timeout, this, &Editor::refresh);
  connect(&refresh_timer_, &QTimer::timeout, &designer_, &Designer::look_for_orphan);
  refresh_timer_.start(refresh_ms);
}

void Editor::setSpace(Space space) {
  if (std::exchange(space_, space) == space) return;
  theatre_.transport()->stop();
  designer_.theatre()->transport()->stop();
  refresh();
  Q_EMIT spaceChanged();
}

void Editor::chooseFile() {
  const bool file = holding_ != Nothing && holding_ != Server && QFileInfo::exists(place_);
  choose_file_to_open(file ? QFileInfo(place_).path() : QDir::currentPath(),
                      "Databases, replays and tables (*.db *.sqlite *.json *.toml)",
                      [this](const QString& path) { open({path}); });
}

void Editor::open(const Opening& opening) {
  const QString place =
      is_address(opening.place.toStdString()) ? opening.place : QFileInfo(opening.place).absoluteFilePath();
  if (place.endsWith(".toml", Qt::CaseInsensitive)) {
    if (opening.match || opening.action) return fail("There is no match in a table file.");
    return designer_.open(place);
  }
  load("Opening " + place, [place, opening, home = home_] {
    Found found{open_place(place.toStdString(), home.toStdString()), place, opening.action};
    choose_match(found.opened, opening.match, opening.action);
    return found;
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
         Found found{open_place(url, home.toStdString()), text(url)};
         if (before && choose_same_match(found.opened, before->replay())) {
           if (action >= 0 && std::cmp_less(action, found.opened.match->review().size())) found.action = action;
         } else {
           found.opened.match.reset();
           choose_match(found.opened, {}, {});
         }
         return found;
       });
}

void Editor::openSample() {
  load("Two bots are playing a rack", [] { return Found{open_sample()}; });
}

void Editor::load(const QString& activity, const std::function<Found()>& work) {
  set_activity(activity);
  loader_.run(work, [this](const Found& found) { take(found); }, [this](const QString& message) { fail(message); });
}

void Editor::take(const Found& found) {
  const Opened& now = found.opened;
  source_ = now.source;
  holding_ = std::array{Nothing, ReplayFile, DatabaseFile, Server}[static_cast<std::size_t>(now.kind)];
  place_ = found.place.isEmpty() && source_ ? "Sample match" : found.place;
  outage_.clear();
  if (!found.place.isEmpty()) preferences_.add_recent(found.place);
  desk_.set_server(now.server, now.server ? publicKey() : "");
  matches_.set_source(holding_ == ReplayFile ? nullptr : source_, now.first_page);
  what_if_.setWanted(false);
  theatre_.look(Theatre::Orbit);
  if (holding_ != Server && !found.place.isEmpty()) designer_.retuning()->suggest(found.place);
  const bool lists = holding_ == DatabaseFile || holding_ == Server;
  tournaments_.set_source(lists ? source_ : nullptr, now.server, now.server ? publicKey() : "");
  setSpace((lists && space_ == Organising) || (now.stranger && !now.match) ? Organising : Reviewing);
  if (space_ == Organising) tournaments_.refresh();
  show_case(now.match, found.action);
  Q_EMIT opened();
  if (!now.notice.empty()) Q_EMIT noticed(as_sentence(now.notice));
}

void Editor::show_case(const std::shared_ptr<const Case>& shown, std::optional<int> action) {
  watcher_.cancel();
  if (shown) {
    const Table& table = shown->review().table();
    const Game* game = shown->review().game();
    theatre_.set_table(table, look_of(shown->replay().header),
                       game != nullptr ? std::optional(game->markings(table)) : std::nullopt);
  }
  match_.show(shown, action);
  set_activity({});
}

void Editor::openMatch(qint64 match) {
  if (!source_ || match < 0) return;
  set_activity(QString("Opening match %1").arg(match));
  loader_.run([source = source_, match] { return source->open(match); },
              [this](const std::shared_ptr<const Case>& shown) {
                show_case(shown, {});
                setSpace(Reviewing);
              },
              [this](const QString& message) { fail(message); });
}

void Editor::close() {
  cancel();
  theatre_.transport()->stop();
  take({});
}

void Editor::cancel() {
  loader_.cancel();
  set_activity({});
  Q_EMIT cancelled();
}

void Editor::refresh() {
  if (holding_ != DatabaseFile && holding_ != Server) return;
  if (space_ == Organising) return tournaments_.refresh();
  matches_.refresh();
  if (!match_.open() || watcher_.busy()) return;
  const auto set_outage = [this](const QString& message) {
    outage_ = message;
    Q_EMIT statusChanged();
  };
  watcher_.run(
      [source = source_, seen = match_.shown()] {
        return source->has_grown(seen->replay()) ? source->open(seen->replay().header.id) : nullptr;
      },
      [this, set_outage](const std::shared_ptr<const Case>& grown) {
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
