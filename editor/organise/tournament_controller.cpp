#include "editor/organise/tournament_controller.hpp"

#include "editor/organise/entry_import.hpp"
#include "editor/organise/plan_form.hpp"
#include "editor/organise/seeding_form.hpp"
#include "editor/organise/tournament_actions.hpp"
#include "editor/organise/tournament_files.hpp"
#include "editor/organise/tournament_view.hpp"
#include "editor/review/records/source.hpp"

namespace cuelock::editor {

struct WantedTournaments {
  TournamentId chosen = 0;  ///< 0 for the first in the list.
  std::size_t list_pages = 1;
  int trail_pages = 1;
};

struct FetchedTournaments {
  std::vector<msg::TournamentList> list;
  std::shared_ptr<const Tournament> latest = std::make_shared<Tournament>();  ///< With only its latest steps.
  int trail_pages = 1;
  std::shared_ptr<const TournamentPages> pages = std::make_shared<TournamentPages>();
};

namespace {

/// The later pages are read again only when the first has changed.
std::vector<msg::TournamentList> fetch_list(Source& source, std::size_t pages, std::vector<msg::TournamentList> known) {
  msg::TournamentList first = source.tournaments();
  if (known.empty() || known.front().tournaments != first.tournaments || known.front().older != first.older)
    known = {std::move(first)};
  while (known.size() < pages) {
    const std::optional<std::int64_t> from = known.back().older;
    if (!from) break;
    known.push_back(source.tournaments(*from));
  }
  return known;
}

Tournament with_older_steps(Source& source, Tournament tournament, int pages) {
  for (int page = 1; page < pages && first_unbroken_step(tournament) > 1; ++page) {
    const int first = first_unbroken_step(tournament);
    const std::vector<TrailStep> older = source.tournament(tournament.head.id, first).trail;
    std::erase_if(tournament.trail, [&](const TrailStep& step) { return step.number < first; });
    tournament.trail.insert(tournament.trail.begin(), older.begin(), older.end());
  }
  return tournament;
}

FetchedTournaments fetch_tournaments(Source& source, const WantedTournaments& wanted, FetchedTournaments known) {
  known.list = fetch_list(source, wanted.list_pages, std::move(known.list));
  const std::vector<TournamentHead>& heads = known.list.front().tournaments;
  if (heads.empty()) return {known.list};
  auto latest = std::make_shared<Tournament>(source.tournament(wanted.chosen != 0 ? wanted.chosen : heads[0].id, 0));
  if (*latest == *known.latest && wanted.trail_pages == known.trail_pages) return known;
  return {known.list, latest, wanted.trail_pages,
          std::make_shared<TournamentPages>(tournament_pages(with_older_steps(source, *latest, wanted.trail_pages)))};
}

}  // namespace

struct TournamentController::Parts {
  WantedTournaments wanted;
  FetchedTournaments fetched;
  Rows<TournamentRow> list;
  TournamentView view;
  Arranger arranger;
  TournamentActions actions{arranger};
  PlanForm plan{arranger};
  SeedingForm seeding{arranger};
  EntryImport entry_import{arranger, actions};
  TournamentFiles files;

  void show(const FetchedTournaments& now) {
    const bool news = now.pages != fetched.pages;
    fetched = now;
    wanted.chosen = now.latest->head.id;
    std::vector<TournamentRow> rows;
    for (const msg::TournamentList& page : now.list) {
      for (const TournamentHead& head : page.tournaments)
        rows.push_back(tournament_row(head.id == wanted.chosen ? now.latest->head : head));
    }
    list.assign(std::move(rows));
    if (!news) return;
    arranger.follow(now.latest);
    view.show(now.pages);
  }
};

TournamentController::TournamentController() : parts_(std::make_unique<Parts>()) {
  connect(arranger(), &Arranger::arranged, this, &TournamentController::choose);
  connect(files(), &TournamentFiles::saved, this, &TournamentController::noticed);
  connect(files(), &TournamentFiles::failed, this, &TournamentController::failed);
}

TournamentController::~TournamentController() = default;

RowModel* TournamentController::list() {
  return &parts_->list;
}
TournamentView* TournamentController::shown() {
  return &parts_->view;
}
Arranger* TournamentController::arranger() {
  return &parts_->arranger;
}
TournamentActions* TournamentController::actions() {
  return &parts_->actions;
}
PlanForm* TournamentController::plan() {
  return &parts_->plan;
}
SeedingForm* TournamentController::seeding() {
  return &parts_->seeding;
}
EntryImport* TournamentController::entryImport() {
  return &parts_->entry_import;
}
TournamentFiles* TournamentController::files() {
  return &parts_->files;
}

bool TournamentController::loaded() const {
  return !parts_->fetched.list.empty();
}

bool TournamentController::hasOlder() const {
  return loaded() && parts_->fetched.list.back().older;
}

void TournamentController::set_source(std::shared_ptr<Source> source, std::shared_ptr<ServerSource> server,
                                      const QString& key) {
  source_ = std::move(source);
  connected_ = server != nullptr;
  watcher_.cancel();
  outage_.clear();
  parts_->wanted = {};
  parts_->arranger.set_server(std::move(server), key);
  parts_->files.set_source(source_);
  parts_->show({});
  Q_EMIT changed();
}

void TournamentController::refresh() {
  if (!watcher_.busy() && !parts_->arranger.sending()) fetch();
}

void TournamentController::choose(qint64 number) {
  if (std::exchange(parts_->wanted.chosen, number) != number) parts_->wanted.trail_pages = 1;
  fetch();
}

void TournamentController::showOlder() {
  parts_->wanted.list_pages = parts_->fetched.list.size() + 1;
  fetch();
}

void TournamentController::showOlderSteps() {
  parts_->wanted.trail_pages = parts_->fetched.trail_pages + 1;
  fetch();
}

void TournamentController::fetch() {
  if (!source_) return;
  watcher_.run([source = source_, wanted = parts_->wanted,
                known = parts_->fetched] { return fetch_tournaments(*source, wanted, known); },
               [this](const FetchedTournaments& fetched) {
                 outage_.clear();
                 parts_->show(fetched);
                 Q_EMIT changed();
               },
               [this](const QString& message) {
                 outage_ = message;
                 Q_EMIT changed();
               });
}

}  // namespace cuelock::editor
