#include "editor/organise/tournament_actions.hpp"

#include "editor/organise/typed_values.hpp"
#include "editor/review/records/source.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/math/hex.hpp"

namespace cuelock::editor {
namespace {

std::string typed_words(const QString& typed, const std::string& complaint) {
  const std::string words = typed.simplified().toStdString();
  if (const auto fault = reason_fault(words)) throw InputError(complaint + ": " + *fault);
  return words;
}

std::string typed_player(const QString& typed) {
  return typed_words(typed, "that is no player");
}

msg::Arrange about_player(Arrangement what, const QString& account) {
  return {.what = what, .players = {account.toStdString()}};
}

/// `first` is the seat of the player who is named first.
msg::Arrange about_fixture(Arrangement what, const FixtureSummary& fixture, int first = 0) {
  msg::Arrange request{.what = what,
                       .players = {fixture.first.account.toStdString(), fixture.second.account.toStdString()},
                       .fixture = fixture.number};
  if (first != 0) std::ranges::reverse(request.players);
  return request;
}

}  // namespace

void TournamentActions::start() {
  const Tournament& tournament = arranger_.tournament();
  const auto absent = std::ranges::count(tournament.entrants, false, &Entrant::checked_in);
  QString consequence = "The draw is made, and the rules and the table are frozen.";
  if (absent > 0 && !tournament.head.plan.season) {
    consequence += absent == 1 ? " One player has not checked in, and is left out."
                               : QString(" %1 players have not checked in, and are left out.").arg(absent);
    consequence += " You can give a late entry afterwards.";
  }
  arranger_.propose({"Start the tournament?", "Make the draw", consequence, {Arrangement::start}});
}

void TournamentActions::cancel() {
  arranger_.propose({"Call the tournament off?",
                     "Call it off",
                     "It ends with no result. Live matches are played out.",
                     {Arrangement::cancel}});
}

void TournamentActions::undo(const TournamentOutline& seen) {
  arranger_.propose({"Undo this step?", "Undo it", seen.undo, {.what = Arrangement::undo, .step = seen.undo_step}});
}

void TournamentActions::hold(int section, int round, bool held) {
  arranger_.send({.what = held ? Arrangement::hold : Arrangement::release,
                  .round = RoundId{static_cast<Section>(section), round}});
}

void TournamentActions::announce(const QString& words) {
  arranger_.checking(
      [&] { arranger_.send({.what = Arrangement::announce, .text = typed_words(words, "that cannot be announced")}); });
}

void TournamentActions::openNext(const QString& starts) {
  arranger_.checking(
      [&] { arranger_.send({.what = Arrangement::repeat, .at_ms = typed_time_or_blank(starts, "the start")}); });
}

void TournamentActions::addOrganiser(const QString& player) {
  arranger_.checking([&] { arranger_.send({.what = Arrangement::add_organiser, .players = {typed_player(player)}}); });
}

void TournamentActions::removeOrganiser(const QString& key) {
  arranger_.send(about_player(Arrangement::remove_organiser, key));
}

void TournamentActions::fetchLink() {
  arranger_.perform([this, id = arranger_.tournament().head.id](ServerSource& server) -> Arranger::Sequel {
    return [this, link = text(server.sign_up_link(id))] { Q_EMIT linkFetched(link); };
  });
}

void TournamentActions::replaceLink() {
  arranger_.propose({"Replace the sign-up link?",
                     "Replace the link",
                     "The link that you have sent out stops working for good. Those who have entered stay.",
                     {Arrangement::new_link}});
}

void TournamentActions::enter(const QString& account, const QString& name) {
  const auto is_named = [&](const Entrant& entrant) { return text(hex(entrant.player.account)) == account; };
  const bool returns = std::ranges::any_of(arranger_.tournament().entrants, is_named);
  arranger_.propose_if_drawn({(returns ? QString("Bring %1 back?") : QString("Give %1 a late entry?")).arg(name),
                              returns ? "Bring the player back" : "Enter the player", "",
                              about_player(Arrangement::enter, account)});
}

void TournamentActions::checkIn(const QString& account) {
  arranger_.send(about_player(Arrangement::check_in, account));
}

void TournamentActions::checkInAll() {
  std::vector<std::string> players;
  for (const Entrant& entrant : arranger_.tournament().entrants) {
    if (!entrant.checked_in) players.push_back(hex(entrant.player.account));
  }
  // With nobody named, it would check the organiser in.
  if (!players.empty()) arranger_.send({.what = Arrangement::check_in, .players = players});
}

void TournamentActions::withdraw(const EntrantRow& entrant) {
  arranger_.propose_if_drawn({"Withdraw " + entrant.name + "?", "Withdraw the player",
                              entrant.waiting ? "" : "Every match of theirs that has not begun becomes a walkover.",
                              about_player(Arrangement::withdraw, entrant.account)});
}

void TournamentActions::substitute(const QString& leaving, const QString& coming) {
  arranger_.checking([&] {
    arranger_.propose({"Make the substitution?",
                       "Make the substitution",
                       "The substitute takes over the place and its results. Ratings stay with those who played.",
                       {.what = Arrangement::substitute, .players = {typed_player(leaving), typed_player(coming)}}});
  });
}

void TournamentActions::assign(const EntrantRow& entrant, int group, const QString& team, const QString& handicap) {
  arranger_.checking([&] {
    EntryDetails details{.handicap = typed_number_or_blank(handicap, "the handicap").value_or(0)};
    // A group that is given moves the player's whole team.
    if (group != entrant.group) details.group = group;
    if (team.simplified() != entrant.team) details.team = team.simplified().toStdString();
    msg::Arrange request = about_player(Arrangement::assign, entrant.account);
    request.details = {details};
    arranger_.propose_if_drawn({"Change the entry of " + entrant.name + "?", "Change the entry", "", request});
  });
}

void TournamentActions::enterResult(const FixtureSummary& fixture, const QString& first, const QString& second) {
  arranger_.checking([&] {
    const PerSeat score{typed_number(first, "each score"), typed_number(second, "each score")};
    if (score[0] == score[1]) throw InputError("one player must have the higher score");
    const int winner = score[0] > score[1] ? 0 : 1;
    msg::Arrange request = about_fixture(Arrangement::result, fixture, winner);
    request.score = PerSeat{score.at(winner), score.at(1 - winner)};
    arranger_.propose({fixture.round + ": enter this result?", "Enter the result",
                       "A result that is entered by hand is not rated. A match that was played still counts, with its "
                       "ratings, if it had the same winner.",
                       request});
  });
}

void TournamentActions::giveWalkover(const FixtureSummary& fixture, int seat) {
  arranger_.propose({fixture.round + ": give " + (seat == 0 ? fixture.first : fixture.second).name + " a walkover?",
                     "Give the walkover", "A walkover is not rated.",
                     about_fixture(Arrangement::result, fixture, seat)});
}

void TournamentActions::playAgain(const FixtureSummary& fixture) {
  arranger_.propose({fixture.round + ": have " + fixture.first.name + " and " + fixture.second.name + " play again?",
                     "Have it played again", "", about_fixture(Arrangement::replay, fixture)});
}

void TournamentActions::message(const FixtureSummary& fixture, const QString& words) {
  arranger_.checking([&] {
    msg::Arrange request = about_fixture(Arrangement::message, fixture);
    request.text = typed_words(words, "that cannot be sent");
    arranger_.send(request);
  });
}

void TournamentActions::schedule(const FixtureSummary& fixture, const QString& time) {
  arranger_.checking([&] {
    msg::Arrange request = about_fixture(Arrangement::schedule, fixture);
    request.at_ms = typed_time_or_blank(time, "the time");
    arranger_.send(request);
  });
}

}  // namespace cuelock::editor
