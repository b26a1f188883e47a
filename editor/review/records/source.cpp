#include "editor/review/records/source.hpp"

#include <mutex>

#include "analysis/fairplay/assessment.hpp"
#include "database/bad_row.hpp"
#include "database/fair_play.hpp"
#include "database/queries.hpp"
#include "database/tournaments.hpp"
#include "netcode/client/entry_import.hpp"
#include "netcode/client/sign_up_link.hpp"

namespace cuelock::editor {
namespace {

bool same_length(const Seal& first, const Seal& second) {
  return first.actions == second.actions && first.notes == second.notes;
}

class DatabaseSource : public Source {
 public:
  explicit DatabaseSource(const std::filesystem::path& file)
      : file_(file), database_(database::Database::open_to_read(file)), key_(database_.server_key()) {}

  std::vector<Summary> find(const MatchFilter& filter, MatchId after) override {
    const std::scoped_lock lock(mutex_);
    std::vector<Summary> found;
    for (const MatchId id : database::find_matches(database_, filter, {}, after, page_size)) {
      try {
        found.push_back(database::read_summary(database_, id).value_or(Summary{id}));
      } catch (const database::BadRow&) {
        found.push_back({id});  // A damaged match is still listed. Opening it says what is wrong.
      }
    }
    return found;
  }

  std::shared_ptr<const CheckedMatch> open(MatchId match) override {
    std::unique_lock lock(mutex_);
    std::optional<Replay> replay = database::read_match(database_, match);
    lock.unlock();
    if (!replay) throw InputError(database_.name() + ": there is no match " + std::to_string(match));
    return std::make_shared<CheckedMatch>(*std::move(replay), key_);
  }

  bool has_grown(const Replay& seen) override {
    const std::scoped_lock lock(mutex_);
    const std::optional<Replay> outline = database::read_part(database_, seen.header.id, {});
    return outline && !same_length(outline->seal, seen.seal);
  }

  msg::TournamentList tournaments(std::int64_t from) override {
    const std::scoped_lock lock(mutex_);
    msg::TournamentList list{list_tournaments(database_, page_size + 1, from)};
    if (list.tournaments.size() > page_size) {
      list.tournaments.pop_back();
      list.older = from + std::ssize(list.tournaments);
    }
    return list;
  }

  analysis::Exported export_tournament(TournamentId id, const std::filesystem::path& folder) override {
    database::Database own = database::Database::open_to_read(file_);
    return analysis::export_tournament(analysis::stored_tournament(own, id), folder);
  }

  PublicKey server_key() override { return key_; }

  Tournament tournament(TournamentId id, int before_step) override {
    const std::scoped_lock lock(mutex_);
    std::optional<Tournament> found = database::read_tournament(database_, id, before_step);
    if (!found || !is_sound(*found))
      throw InputError(database_.name() + ": tournament " + std::to_string(id) + " is missing or damaged");
    return *std::move(found);
  }

  SuspectQueue suspects() override {
    const std::scoped_lock lock(mutex_);
    return database::read_suspects(database_, std::nullopt);
  }

  FairPlayCase fair_play_case(const std::string& player) override {
    const std::scoped_lock lock(mutex_);
    return database::read_case_of(database_, player, analysis::assessed_shots);
  }

 private:
  std::mutex mutex_;
  std::filesystem::path file_;
  database::Database database_;
  PublicKey key_;
};

class ReplaySource : public Source {
 public:
  explicit ReplaySource(Replay replay) : only_(std::make_shared<CheckedMatch>(std::move(replay), std::nullopt)) {}

  std::vector<Summary> find(const MatchFilter& /*filter*/, MatchId after) override {
    return after == 0 ? std::vector{summary_of(only_->replay())} : std::vector<Summary>();
  }

  std::shared_ptr<const CheckedMatch> open(MatchId match) override {
    const MatchId held = only_->replay().header.id;
    if (match == held) return only_;
    throw InputError("this replay is of match " + std::to_string(held) + ", not of match " + std::to_string(match));
  }

  bool has_grown(const Replay& /*seen*/) override { return false; }
  msg::TournamentList tournaments(std::int64_t /*from*/) override { return {}; }
  Tournament tournament(TournamentId /*id*/, int /*before_step*/) override {
    throw InputError("a replay holds no tournament");
  }
  analysis::Exported export_tournament(TournamentId /*id*/, const std::filesystem::path& /*folder*/) override {
    throw InputError("a replay holds no tournament");
  }
  PublicKey server_key() override { return only_->replay().header.server_key; }
  SuspectQueue suspects() override { return {}; }
  FairPlayCase fair_play_case(const std::string& /*player*/) override { throw InputError("a replay holds no case"); }

 private:
  std::shared_ptr<const CheckedMatch> only_;
};

class RemoteServer : public ServerSource {
 public:
  RemoteServer(netcode::Address address, const std::filesystem::path& home, netcode::PrintLine say)
      : address_(std::move(address)), folder_(home), home_(home), say_(std::move(say)) {}

  std::vector<Summary> find(const MatchFilter& filter, MatchId after) override {
    return query([&](netcode::Visit& visit) { return visit.find(filter, after); });
  }

  std::shared_ptr<const CheckedMatch> open(MatchId match) override {
    auto [replay, key] =
        query([&](netcode::Visit& visit) { return std::pair{visit.fetch(match), visit.server_key()}; });
    return std::make_shared<CheckedMatch>(std::move(replay), key);
  }

  bool has_grown(const Replay& seen) override {
    return !same_length(query([&](netcode::Visit& visit) { return visit.seal(seen.header.id, seen.seal); }), seen.seal);
  }

  msg::Noted flag(const Replay& seen, std::int64_t action, const std::string& reason) override {
    return send_once([&](netcode::Visit& visit) { return visit.flag(seen.header, action, reason); });
  }

  msg::Preview preview(MatchId match, const RefereeRuling& ruling) override {
    return query([&](netcode::Visit& visit) { return visit.preview(match, ruling); });
  }

  msg::Noted rule(const Replay& seen, const RefereeRuling& ruling, std::optional<int> previewed) override {
    return send_once([&](netcode::Visit& visit) { return visit.rule(seen, ruling, previewed); });
  }

  msg::TournamentList tournaments(std::int64_t from) override {
    return query([&](netcode::Visit& visit) { return visit.tournaments(from); });
  }

  Tournament tournament(TournamentId id, int before_step) override {
    return query([&](netcode::Visit& visit) { return visit.tournament(id, before_step); });
  }

  PublicKey server_key() override {
    return query([](netcode::Visit& visit) { return visit.server_key(); });
  }

  msg::Preview preview(const msg::Arrange& request) override {
    return query([&](netcode::Visit& visit) { return netcode::preview_in_batches(visit, request); });
  }

  Tournament arrange(const msg::Arrange& request) override {
    return send_once([&](netcode::Visit& visit) {
      if (request.what != Arrangement::new_link) return netcode::arrange_in_batches(visit, request);
      visit.sign_up_link(request.tournament, true);
      return visit.tournament(request.tournament);
    });
  }

  std::string sign_up_link(TournamentId id) override {
    return netcode::sign_up_url(address_, query([&](netcode::Visit& visit) { return visit.sign_up_link(id, false); }));
  }

  std::vector<msg::NameMatch> match_names(TournamentId id, const std::vector<std::string>& names) override {
    return query([&](netcode::Visit& visit) { return visit.match_names(id, names); });
  }

  SuspectQueue suspects() override {
    return query([](netcode::Visit& visit) { return visit.suspects(); });
  }

  FairPlayCase fair_play_case(const std::string& player) override {
    return query([&](netcode::Visit& visit) { return visit.fair_play_case(player); });
  }

  void dismiss(const msg::DismissCase& request) override {
    send_once([&](netcode::Visit& visit) { visit.dismiss(request); });
  }

  analysis::Exported export_tournament(TournamentId id, const std::filesystem::path& folder) override {
    netcode::Home home(folder_);
    netcode::Visit visit(address_, std::nullopt, home, [](const std::string& /*line*/) {});
    const analysis::ExportSource source{visit.server_key(), [&](int before) { return visit.tournament(id, before); },
                                        [&](MatchId match) { return visit.fetch(match, true); }};
    return analysis::export_tournament(source, folder);
  }

 private:
  template <class Request>
  std::invoke_result_t<Request, netcode::Visit&> call(Request request) {
    try {
      if (!visit_) visit_ = std::make_unique<netcode::Visit>(address_, std::nullopt, home_, say_);
      return request(*visit_);
    } catch (const netcode::ConnectionLost& lost) {
      visit_.reset();
      throw netcode::ConnectionLost("cannot reach " + address_.url() + ": " + lost.what());
    }
  }

  /// The connection may have died while it was idle, and a question can safely be asked twice.
  template <class Request>
  std::invoke_result_t<Request, netcode::Visit&> query(Request request) {
    const std::scoped_lock lock(mutex_);
    try {
      if (visit_) return call(request);
    } catch (const netcode::ConnectionLost&) {
      return call(request);
    }
    return call(request);
  }

  /// A flag, a ruling, an arrangement or a dismissal is sent once, on a new connection.
  template <class Request>
  std::invoke_result_t<Request, netcode::Visit&> send_once(Request request) {
    const std::scoped_lock lock(mutex_);
    visit_.reset();
    return call(request);
  }

  std::mutex mutex_;
  netcode::Address address_;
  std::filesystem::path folder_;
  netcode::Home home_;
  netcode::PrintLine say_;
  std::unique_ptr<netcode::Visit> visit_;
};

}  // namespace

std::shared_ptr<Source> open_database(const std::filesystem::path& file) {
  return std::make_shared<DatabaseSource>(file);
}

std::shared_ptr<Source> open_replay(Replay replay) {
  return std::make_shared<ReplaySource>(std::move(replay));
}

std::shared_ptr<ServerSource> open_server(const netcode::Address& address, const std::filesystem::path& home,
                                          netcode::PrintLine say) {
  return std::make_shared<RemoteServer>(address, home, std::move(say));
}

}  // namespace cuelock::editor
