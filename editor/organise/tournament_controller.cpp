#include "editor/organise/tournament_controller.hpp"

#include <QDir>

#include "analysis/sheets/entry_list.hpp"
#include "editor/review/records/source.hpp"
#include "editor/shell/file_dialogs.hpp"
#include "os/durable_file.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/input_error.hpp"
#include "sim/math/hex.hpp"
#include "sim/rules/text_template.hpp"
#include "wording/game_words.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::editor {
namespace {

std::vector<std::string> nobody() {
  return {};
}

}  // namespace

struct TournamentController::Fetched {
  std::vector<TournamentHead> heads;
  Tournament chosen;
};

TournamentController::TournamentController() : tournament_(std::make_unique<Tournament>()) {}
TournamentController::~TournamentController() = default;

QStringList TournamentController::gameTitles() {
  QStringList titles;
  for (const Game* game : games()) titles.push_back(text(wording::game_title(*game)));
  return titles;
}

QStringList TournamentController::formatTitles() {
  QStringList titles;
  for (std::size_t format = 0; format < format_names.size(); ++format)
    titles.push_back(text(capital(wording::format_title(static_cast<Format>(format)))));
  return titles;
}

QStringList TournamentController::presets() {
  QStringList names;
  for (const std::string& name : preset_names()) names.push_back(text(name));
  return names;
}

void TournamentController::set_source(std::shared_ptr<Source> source, std::shared_ptr<ServerSource> server,
                                      const QString& key) {
  source_ = std::move(source);
  server_ = std::move(server);
  key_ = key;
  watcher_.cancel();
  sender_.cancel();
  loaded_ = false;
  refusal_ = outage_ = {};
  list_.assign({});
  show({});
}

bool TournamentController::editable() const {
  const TournamentHead& head = tournament_->head;
  return connected() && head.status <= TournamentStatus::running && text(hex(head.organiser)) == key_;
}

void TournamentController::refresh() {
  if (!watcher_.busy() && !sending()) fetch();
}

void TournamentController::choose(int number) {
  chosen_ = number;
  refusal_.clear();
  fetch();
}

void TournamentController::fetch() {
  if (!source_) return;
  watcher_.run(
      [source = source_, chosen = chosen_] {
        Fetched fetched{source->tournaments()};
        if (!fetched.heads.empty())
          fetched.chosen = source->tournament(chosen != 0 ? chosen : fetched.heads.front().id);
        return fetched;
      },
      [this](const Fetched& fetched) {
        std::vector<TournamentRow> rows;
        rows.reserve(fetched.heads.size());
        for (const TournamentHead& head : fetched.heads) {
          rows.push_back({static_cast<int>(head.id), text(head.plan.name), outline_words(head), status_words(head),
                          status_tone(head)});
        }
        list_.assign(rows);
        loaded_ = true;
        outage_.clear();
        show(fetched.chosen);
      },
      [this](const QString& message) {
        outage_ = message;
        Q_EMIT changed();
      });
}

void TournamentController::show(const Tournament& tournament) {
  chosen_ = tournament.head.id;
  if (tournament != *tournament_) view_.show(*tournament_ = tournament);
  Q_EMIT changed();
}

void TournamentController::send(const std::function<Tournament()>& call) {
  if (!server_ || sending()) return;
  // A refresh that is under way could otherwise overwrite the result with an older state.
  watcher_.cancel();
  refusal_.clear();
  sender_.run(
      call,
      [this](const Tournament& after) {
        show(after);
        Q_EMIT arranged();
        fetch();
      },
      [this](const QString& message) {
        refusal_ = message;
        Q_EMIT changed();
      });
  Q_EMIT changed();
}

void TournamentController::arrange(Arrangement what, const std::function<std::vector<std::string>()>& players) {
  send([server = server_, id = tournament_->head.id, what, players] {
    return server->arrange({what, id, {}, players()});
  });
}

void TournamentController::arrange_for(Arrangement what, const QString& player) {
  arrange(what, [typed = player.trimmed().toStdString()] {
    if (const auto fault = reason_fault(typed)) throw InputError("that is no player: " + *fault);
    return std::vector{typed};
  });
}

void TournamentController::chooseTableFile() {
  choose_file_to_open(QDir::currentPath(), "Tables (*.toml)",
                      [this](const QString& path) { Q_EMIT tableFileChosen(path); });
}

void TournamentController::create(PlanForm* form) {
  send([server = server_, fields = form->fields()] {
    return server->arrange({.what = Arrangement::create, .plan = plan_from(fields)});
  });
}

void TournamentController::enter(const QString& player) {
  arrange_for(Arrangement::enter, player);
}

void TournamentController::importList() {
  choose_file_to_open(QDir::currentPath(), "Lists of players (*.csv *.txt)", [this](const QString& path) {
    arrange(Arrangement::enter, [file = path.toStdString()] {
      const auto list = analysis::read_entry_list(os::read_file(file, analysis::max_entry_list_bytes), file);
      std::vector<std::string> names;
      for (const analysis::EntryRow& row : list.rows) names.push_back(row.name);
      return names;
    });
  });
}

void TournamentController::checkIn(const QString& player) {
  arrange_for(Arrangement::check_in, player);
}

void TournamentController::checkInAll() {
  std::vector<std::string> players;
  for (const Entrant& entrant : tournament_->entrants) {
    if (!entrant.checked_in) players.push_back(hex(entrant.player.account));
  }
  // With nobody named, it would check the organiser in.
  if (!players.empty()) arrange(Arrangement::check_in, [players] { return players; });
}

void TournamentController::withdraw(const QString& player) {
  arrange_for(Arrangement::withdraw, player);
}

void TournamentController::start() {
  arrange(Arrangement::start, nobody);
}

void TournamentController::giveWalkover(const QString& player) {
  arrange_for(Arrangement::walkover, player);
}

void TournamentController::cancel() {
  arrange(Arrangement::cancel, nobody);
}

void TournamentController::exportAll() {
  if (!server_) return;
  choose_folder(QDir::homePath(), [this, server = server_, id = tournament_->head.id](const QString& parent) {
    const QString folder = QDir(parent).filePath(QString("tournament-%1").arg(id));
    exporter_.run([server, id, folder] { return server->export_tournament(id, folder.toStdString()); },
                  [this, folder](int replays) {
                    Q_EMIT changed();
                    Q_EMIT noticed(QString("Saved the standings, the fixtures and %1 %2 in %3")
                                       .arg(QString::number(replays), replays == 1 ? "replay" : "replays", folder));
                  },
                  [this](const QString& message) {
                    Q_EMIT changed();
                    Q_EMIT failed(message);
                  });
    Q_EMIT changed();
  });
}

}  // namespace cuelock::editor
