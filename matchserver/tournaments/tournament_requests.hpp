#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "matchserver/tournaments/previews.hpp"

namespace cuelock::matchserver {

/// Checks who may ask for what in a tournament, and turns each request into a change or an answer.
class TournamentRequests {
 public:
  static constexpr int max_open_for_organiser = 20;
  static constexpr std::size_t max_co_organiser_keys = 16;

  TournamentRequests(const record::SigningKey& key, const ServiceSettings& settings, const Accounts& accounts,
                     OnlinePlayers& online, Tournaments& tournaments, Previews& previews)
      : key_(key),
        settings_(settings),
        accounts_(accounts),
        online_(online),
        tournaments_(tournaments),
        previews_(previews) {}

  /// The tournament to show, or another answer.
  using Answer = Result<std::variant<TournamentId, netcode::Announcement>, Refusal>;
  /// Does all that is asked, or nothing.
  Answer arrange(const PublicKey& key, const msg::Arrange& request, Now now);
  /// Why that key may not run that tournament, or nothing.
  std::optional<Refusal> organiser_fault(const PublicKey& key, TournamentId id) const;

 private:
  Answer create(const PublicKey& key, const msg::Arrange& request, Now now);
  Answer for_player(const PublicKey& key, const msg::Arrange& request, Now now);
  Answer for_organiser(const PublicKey& key, const Tournament& tournament, const msg::Arrange& request, Now now);
  Answer change_draw(const PublicKey& key, const Tournament& tournament, const msg::Arrange& request, Now now);
  Answer change_organisers(const PublicKey& key, const Tournament& tournament, const msg::Arrange& request, Now now);
  Answer send_words(const PublicKey& key, const Tournament& tournament, const msg::Arrange& request, Now now);
  Answer repeat(const PublicKey& key, const Tournament& tournament, const msg::Arrange& request, Now now);
  /// Shows the change or makes it, as the request says.
  Answer conclude(const PublicKey& key, const Tournament& before, Tournaments::Change change,
                  const msg::Arrange& request, Now now);

  Result<std::vector<Entrant>, Refusal> identify(const std::vector<std::string>& players, const std::string& game,
                                                 Now now) const;
  std::optional<Refusal> room_fault(const PublicKey& organiser) const;

  const record::SigningKey& key_;
  const ServiceSettings& settings_;
  const Accounts& accounts_;
  OnlinePlayers& online_;
  Tournaments& tournaments_;
  Previews& previews_;
};

}  // namespace cuelock::matchserver
