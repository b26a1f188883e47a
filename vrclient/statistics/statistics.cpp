#include "vrclient/statistics/statistics.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "analysis/charts/chart_svg.hpp"
#include "sim/formats/json_fields.hpp"
#include "vrclient/session/wall_clock.hpp"

namespace cuelock::vrclient {

void each_field(Like<UnfinishedMatch> auto& match, auto field) {
  field("seed", match.seed);
  field("server", match.server);
  field("game", match.game);
  field("seat", match.seat, netcode::read_seat_number);
  field("opponent", match.opponent);
  field("totals", match.totals);
}

void each_field(Like<KeptStatistics> auto& kept, auto field) {
  field("online", kept.online);
  field("bots", kept.bots);
  field("counted", kept.counted);
  field("unfinished", kept.unfinished);
}

namespace {

constexpr int statistics_version = 1;
/// Only a match that was under way can come back, so a few would do.
constexpr std::size_t counted_matches_kept = 200;

}  // namespace

Statistics::Statistics(const SessionParts& parts)
    : current_(parts.current),
      server_(parts.server),
      file_(parts.home / "statistics.json", "your statistics", statistics_version, parts.saves, parts.notices) {
  file_.load([this](const JsonReader& contents) {
    KeptStatistics read;
    read_value(contents, read);
    kept_ = std::move(read);
  });
}

void Statistics::update(double seconds) {
  asking_.advance(seconds);
  asking_results_.advance(seconds);
  follow_match();
  follow_unfinished();
}

void Statistics::follow_match() {
  const Match& match = current_.match();
  const History& history = match.history();
  const bool online = match.kind() == MatchKind::online;
  if ((!online && match.kind() != MatchKind::bot) || history.empty() || history.back() == seen_) return;
  seen_ = history.back();
  const auto rack =
      std::ranges::find_if(history, [](const auto& played) { return played->action.template is<act::Rack>(); });
  if (rack == history.end()) return;
  const RackSeed& seed = std::get<act::Rack>((*rack)->action.body).seed;
  if (std::ranges::count(kept_.counted, seed) > 0) return;

  const std::string game(match.state().game().name());
  // Offline, the result deletes the match's file. So the match is counted before that, once it has a winner, and a
  // crash leaves the file or the totals. Online, only the server's word ends a match.
  const std::optional<Seat> winner = !online || match.over() ? match.winner() : std::nullopt;
  const analysis::GameStatistics so_far = tallied(match, winner);
  if (winner) return count(seed, (online ? kept_.online : kept_.bots)[game], so_far);
  if (!online || !(match.over() || seen_->action.is<act::Shoot>())) return;
  std::erase_if(kept_.unfinished, [&](const UnfinishedMatch& kept) { return kept.seed == seed; });
  if (!match.over()) {
    kept_.unfinished.push_back({seed, server_.lobby().server_key, game, match.seat(),
                                match.players()[opponent(match.seat())].account.value_or(AccountId{}), so_far});
  }
  save();
}

analysis::GameStatistics Statistics::tallied(const Match& match, std::optional<Seat> winner) {
  const History& history = match.history();
  if (tallied_.empty() || tallied_.size() >= history.size() || tallied_.back() != history[tallied_.size() - 1]) {
    tally_ = analysis::MatchTally(match.seat());
    tallied_.clear();
  }
  // The last action stays out of the running tally, because a server may yet replace it.
  while (tallied_.size() + 1 < history.size()) {
    const PlayedAction& played = *tallied_.emplace_back(history[tallied_.size()]);
    tally_.add(played.before, played.action, played.step);
  }
  analysis::MatchTally whole = tally_;
  if (const PlayedAction& last = *history.back(); !last.is_forecast()) whole.add(last.before, last.action, last.step);
  return whole.totals(winner);
}

/// A server does not send a match that has ended, but the player's card has its result.
void Statistics::follow_unfinished() {
  if (!server_.status().online || current_.in_match()) return;
  const auto left = std::ranges::find(kept_.unfinished, server_.lobby().server_key, &UnfinishedMatch::server);
  if (left == kept_.unfinished.end()) return;
  asking_results_.want("results", msg::Look{.topic = netcode::Topic::player});
  const std::optional<PlayerCard>& card = server_.community().card;
  if (!card || card->player.account != server_.community().account) return;
  const auto result = std::ranges::find_if(card->matches, [&](const Summary& match) {
    return match.game == left->game && match.accounts[opponent(left->seat)] == left->opponent;
  });
  if (result != card->matches.end() && result->status == MatchStatus::live) return;
  UnfinishedMatch ended = std::move(*left);
  kept_.unfinished.erase(left);
  if (result == card->matches.end() || !result->winner) return save();
  ended.totals.matches.add(result->winner == ended.seat);
  count(ended.seed, kept_.online[ended.game], ended.totals);
}

void Statistics::count(const RackSeed& seed, analysis::GameStatistics& into, const analysis::GameStatistics& totals) {
  into += totals;
  std::erase_if(kept_.unfinished, [&](const UnfinishedMatch& kept) { return kept.seed == seed; });
  if (kept_.counted.size() >= counted_matches_kept) kept_.counted.erase(kept_.counted.begin());
  kept_.counted.push_back(seed);
  save();
}

void Statistics::save() {
  file_.save([kept = kept_] { return to_json_value(kept); });
}

std::vector<std::string> Statistics::games() const {
  std::map<std::string, std::int64_t> matches;
  for (const analysis::PlayerStatistics* by_game : {&kept_.online, &kept_.bots}) {
    for (const auto& [game, kept] : *by_game) matches[game] += kept.matches.tried;
  }
  for (const auto& [game, rating] : server_.lobby().ratings) {
    if (rating.rating != Rating().rating) matches.try_emplace(game, 0);
  }
  std::vector<std::string> names;
  names.reserve(matches.size());
  for (const auto& [game, count] : matches) names.push_back(game);
  std::ranges::stable_sort(names, std::ranges::greater(), [&](const std::string& game) { return matches.at(game); });
  return names;
}

analysis::GameStatistics Statistics::totals(const std::string& game) const {
  analysis::GameStatistics sum;
  if (opponents != Opponents::bots && kept_.online.contains(game)) sum += kept_.online.at(game);
  if (opponents != Opponents::online && kept_.bots.contains(game)) sum += kept_.bots.at(game);
  return sum;
}

std::shared_ptr<const PagePicture> Statistics::potting_picture(const std::string& game, analysis::PotMeasure measure) {
  const analysis::GameStatistics sum = totals(game);
  return picture(fmt::format("{} {} {} {}", game, static_cast<int>(measure), static_cast<int>(opponents), sum.shots),
                 [&] { return analysis::potting_chart(sum, measure); });
}

const msg::RatingsOverTime* Statistics::ratings(const std::string& game) {
  asking_.want(game, msg::AskRatings{game});
  const std::optional<msg::RatingsOverTime>& known = server_.community().puzzles.ratings;
  if (!known || known->game != game) return nullptr;
  asking_.answered();
  return &*known;
}

std::shared_ptr<const PagePicture> Statistics::rating_picture(const msg::RatingsOverTime& ratings) {
  const msg::RatingAt& last = ratings.points.back();
  return picture(fmt::format("{} {} {}", ratings.game, last.time_ms, last.rating), [&] {
    std::vector<Vec2> points;
    points.reserve(ratings.points.size());
    for (const msg::RatingAt& point : ratings.points)
      points.push_back({static_cast<double>(point.time_ms), point.rating});
    return analysis::rating_over_time_chart(points, unix_now_ms());
  });
}

std::shared_ptr<const PagePicture> Statistics::picture(const std::string& subject,
                                                       const std::function<analysis::Chart()>& chart) {
  if (std::exchange(pictured_, subject) != subject) {
    const analysis::Chart made = chart();
    picture_ = std::make_shared<const PagePicture>(PagePicture{analysis::card_chart_svg(made), made.title});
  }
  return picture_;
}

}  // namespace cuelock::vrclient
