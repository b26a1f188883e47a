#include "editor/organise/entry_import.hpp"

#include <map>

#include "editor/review/records/source.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/league/rounds.hpp"
#include "sim/math/hex.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::editor {
namespace {

QString listed_details(const TournamentPlan& plan, const EntryDetails& details) {
  QStringList parts;
  if (details.seed.value_or(0) > 0) parts.push_back(QString("seed %1").arg(details.seed.value_or(0)));
  parts << text(group_title(plan, details.group.value_or(0))) << text(details.team.value_or(""));
  if (details.handicap) parts.push_back(QString::asprintf("handicap %+d", *details.handicap));
  parts.removeAll({});
  return parts.join(" · ");
}

/// Where the account stands in the tournament, or nothing if it is new to it.
QString standing_entry(const Tournament& tournament, const AccountId& account) {
  if (const std::optional<int> seed = tournament.entrant_of(account))
    return tournament.entrants[*seed].withdrawn ? "Comes back" : "Entered already";
  const auto is_theirs = [&](const Entrant& entrant) { return entrant.player.account == account; };
  return tournament.fixtures.empty() && std::ranges::any_of(tournament.waiting_list, is_theirs) ? "Waiting already"
                                                                                                : "";
}

}  // namespace

void EntryImport::chooseFile() {
  choose_matched_list(arranger_, [this](const MatchedList& matched) { begin(matched); });
}

void EntryImport::enterTyped(const QString& name) {
  const TournamentId id = arranger_.tournament().head.id;
  arranger_.perform([this, id, typed = name.simplified().toStdString()](ServerSource& server) -> Arranger::Sequel {
    if (const auto fault = reason_fault(typed)) throw InputError("that is no player: " + *fault);
    const msg::NameMatch match = server.match_names(id, {typed}).at(0);
    if (!match.player && match.similar.empty()) {
      throw InputError("no account here is called anything like \"" + typed +
                       "\". Send the sign-up link to a player who has never logged in");
    }
    return [this, id, typed, match] {
      if (arranger_.tournament().head.id != id) return;
      if (match.player && match.similar.empty())
        return actions_.enter(text(hex(match.player->account)), text(match.player->name));
      begin({{{{.name = typed}}}, {match}});
    };
  });
}

void EntryImport::begin(const MatchedList& matched) {
  candidates_.clear();
  for (std::size_t index = 0; index < matched.matches.size(); ++index) {
    const msg::NameMatch& match = matched.matches[index];
    Candidate candidate{matched.list.rows.at(index), match.player.has_value(), match.similar, match.player ? 1 : 0};
    if (match.player) candidate.accounts.insert(candidate.accounts.begin(), *match.player);
    candidates_.push_back(std::move(candidate));
  }
  QStringList ignored;
  for (const std::string& sentence : matched.list.ignored) ignored.push_back(as_sentence(sentence));
  ignored_ = ignored.join(' ');
  show_only_doubts(false);
  Q_EMIT begun();
}

void EntryImport::show_only_doubts(bool only) {
  only_doubts_ = only;
  list_rows();
}

void EntryImport::pick(int number, int choice) {
  if (number < 0 || number >= std::ssize(candidates_)) return;
  Candidate& candidate = candidates_[number];
  candidate.choice = std::clamp(choice, 0, static_cast<int>(candidate.accounts.size()));
  list_rows();
}

ImportRow EntryImport::row_of(const Candidate& candidate, bool repeated) const {
  const Tournament& tournament = arranger_.tournament();
  ImportRow row{.line = candidate.row.line > 0 ? QString::number(candidate.row.line) : "",
                .account = {text(candidate.row.name), {"Skip this row"}, candidate.choice},
                .details = listed_details(tournament.head.plan, candidate.row.details)};
  for (const PlayerTag& account : candidate.accounts)
    row.account.choices.push_back(
        text(account.name + (account.bot ? " (bot) · " : " · ") + hex(account.account).substr(0, 8)));
  const auto judged = [&](const QString& verdict, Tone tone) {
    row.verdict = verdict;
    row.tone = tone;
    return row;
  };
  const PlayerTag* picked = candidate.picked();
  if (candidate.accounts.empty()) return judged("No account", Tone::Caution);
  if (picked == nullptr) return candidate.sure ? judged("Skipped", Tone::Neutral) : judged("Pick one", Tone::Caution);
  if (repeated) return judged("Listed twice", Tone::Bad);
  const QString standing = standing_entry(tournament, picked->account);
  if (!standing.isEmpty()) return judged(standing, Tone::Accent);
  if (!candidate.sure || candidate.choice > 1) return judged("Picked", Tone::Good);
  return candidate.accounts.size() > 1 ? judged("Has a namesake", Tone::Caution) : judged("Matched", Tone::Good);
}

void EntryImport::list_rows() {
  std::map<AccountId, int> uses;
  for (const Candidate& candidate : candidates_) {
    if (const PlayerTag* picked = candidate.picked()) ++uses[picked->account];
  }
  std::vector<ImportRow> rows;
  int repeats = 0;
  int unknown = 0;
  int doubts = 0;
  for (int number = 0; const Candidate& candidate : candidates_) {
    const PlayerTag* picked = candidate.picked();
    const bool repeated = picked != nullptr && uses[picked->account] > 1;
    repeats += repeated ? 1 : 0;
    if (picked == nullptr && !candidate.sure) ++(candidate.accounts.empty() ? unknown : doubts);
    if (!only_doubts_ || !candidate.sure || candidate.accounts.size() > 1 || repeated)
      rows.emplace_back(row_of(candidate, repeated)).number = number;
    ++number;
  }
  rows_.assign(std::move(rows));
  chosen_ = static_cast<int>(uses.size());
  ready_ = chosen_ > 0 && repeats == 0;
  summary_ = QString("%1 of %2 will be entered.").arg(chosen_).arg(candidates_.size());
  if (doubts > 0) summary_ += " A near miss is skipped unless you pick its account.";
  if (unknown > 0)
    summary_ += QString(" Send the sign-up link to the %1 with no account.")
                    .arg(unknown == 1 ? "one" : QString::number(unknown));
  if (repeats > 0) summary_ += " An account is listed twice: skip one of its rows.";
  Q_EMIT changed();
}

void EntryImport::submit() {
  if (!ready_) return;
  msg::Arrange request{Arrangement::enter};
  for (const Candidate& candidate : candidates_) {
    const PlayerTag* picked = candidate.picked();
    if (picked == nullptr) continue;
    request.players.push_back(hex(picked->account));
    request.details.push_back(candidate.row.details);
  }
  arranger_.propose_if_drawn({"Give " + text(wording::player_count(chosen_)) + " a late entry?", "Enter them late",
                              "The draw has been made, so any seeds in the list do not change it.", request});
}

}  // namespace cuelock::editor
