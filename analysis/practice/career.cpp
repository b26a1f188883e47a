#include "analysis/practice/career.hpp"

#include <algorithm>
#include <cmath>

#include "sim/league/draw.hpp"

namespace cuelock::analysis {
namespace {

constexpr std::array<int, career_entrants> points_by_place{10, 6, 4, 2, 1};

constexpr std::array<Division, 3> career_divisions{{
    {"Local division",
     {"trickster", "club", "slugger", "novice"},
     {{{"Pub Cup", "pub-8-ball", "english-7ft-club", 1},
       {"Bar-Table Open", "8-ball", "pool-7ft-club", 1},
       {"Town Nine-Ball", "9-ball", "pool-8ft-club", 2}}}},
    {"National division",
     {"sharpshooter", "tactician", "trickster", "club"},
     {{{"Blackball Shield", "blackball", "english-7ft", 2},
       {"Six-Red Trophy", "six-red", "snooker-10ft", 1},
       {"National Nine-Ball", "9-ball", "pool-9ft", 3}}}},
    {"World division",
     {"champion", "expert", "sharpshooter", "tactician"},
     {{{"Ten-Ball Invitational", "10-ball", "pool-9ft-pro", 3},
       {"Eight-Ball Classic", "chinese-8-ball", "chinese-9ft", 2},
       {"Snooker Crown", "snooker", "snooker-12ft", 1}}}},
}};

Fixture* first_unplayed(Tournament& draw) {
  const auto found = std::ranges::find_if_not(draw.fixtures, &Fixture::settled);
  return found == draw.fixtures.end() ? nullptr : &*found;
}

std::array<int, 2> entrants_of(const Fixture& fixture) {
  return {fixture.entrants[0].value_or(0), fixture.entrants[1].value_or(0)};
}

/// False if those two have no fixture left.
bool enter_career_result(Tournament& draw, const CareerResult& result) {
  const auto fixture = std::ranges::find_if(draw.fixtures, [&](const Fixture& one) {
    return !one.settled() && std::ranges::is_permutation(entrants_of(one), result.entrants);
  });
  if (fixture == draw.fixtures.end()) return false;
  fixture->score = result.score;
  if (fixture->entrants[0] != result.entrants[0]) std::swap(fixture->score[0], fixture->score[1]);
  fixture->winner = fixture->score[0] > fixture->score[1] ? 0 : 1;
  fixture->state = FixtureState::played;
  redraw(draw);
  return true;
}

Tournament empty_event_draw(const Career& career) {
  const CareerEvent& event = event_of(career);
  Tournament draw{{.plan = {.name = std::string(event.title),
                            .game = std::string(event.game),
                            .format = Format::round_robin,
                            .races = {event.race},
                            .final_race = event.race + 1,
                            .knockout_of = 2},
                   .status = TournamentStatus::running}};
  draw.entrants.resize(career_entrants);
  redraw(draw);
  return draw;
}

/// Each frame is drawn by lot, at the odds that the two ratings give.
PerSeat drawn_score(const Career& career, const Fixture& fixture) {
  const auto [first, second] = entrants_of(fixture);
  const double lead = career_bot(career, first).rating - career_bot(career, second).rating;
  const double chance = 1 / (1 + std::pow(10, -lead / 400));
  Random random(static_cast<std::uint64_t>(career.seed) ^
                Random((career.seasons.size() * 100 + career.places.size()) * 100 + career.results.size()).bits());
  PerSeat score{};
  while (std::max(score[0], score[1]) < fixture.race_to) ++score[random.uniform(0, 1) < chance ? 0 : 1];
  return score;
}

void settle_bots_fixtures(Career& career) {
  Tournament draw = event_draw(career);
  for (const Fixture* next = first_unplayed(draw);
       next != nullptr && std::ranges::count(entrants_of(*next), career_player) == 0; next = first_unplayed(draw)) {
    career.results.push_back({entrants_of(*next), drawn_score(career, *next)});
    enter_career_result(draw, career.results.back());
  }
}

/// By event and then by entrant, with the present event if that is over.
std::vector<std::vector<int>> places_so_far(const Career& career) {
  std::vector<std::vector<int>> places = career.places;
  const Tournament draw = event_draw(career);
  if (!is_complete(draw)) return places;
  places.emplace_back(career_entrants);
  for (const Standing& row : standings(draw)) places.back()[row.entrant] = row.place;
  return places;
}

}  // namespace

std::span<const Division> divisions() {
  return career_divisions;
}

Career new_career(std::int64_t seed) {
  Career career{.seed = seed};
  settle_bots_fixtures(career);
  return career;
}

bool is_sound(const Career& career) {
  const auto is_place = [](int place) { return place >= 1 && place <= career_entrants; };
  const auto is_division = [](int division) { return division >= 0 && division < std::ssize(career_divisions); };
  if (!is_division(career.division) || career.places.size() >= division_of(career).events.size()) return false;
  for (const std::vector<int>& places : career.places) {
    if (places.size() != career_entrants || !std::ranges::all_of(places, is_place)) return false;
  }
  Tournament draw = empty_event_draw(career);
  for (const CareerResult& result : career.results) {
    const bool fits = std::ranges::all_of(result.score, [](int frames) { return frames >= 0 && frames <= max_race; });
    if (!fits || result.entrants[0] == result.entrants[1] || !enter_career_result(draw, result)) return false;
  }
  const Fixture* next = first_unplayed(draw);
  return (next == nullptr || std::ranges::count(entrants_of(*next), career_player) == 1) &&
         std::ranges::all_of(career.seasons, [&](const PastSeason& past) {
           return is_division(past.division) && is_place(past.place);
         });
}

const Division& division_of(const Career& career) {
  return career_divisions[career.division];
}

const CareerEvent& event_of(const Career& career) {
  return division_of(career).events[career.places.size()];
}

const Character& career_bot(const Career& career, int entrant) {
  return *find_character(division_of(career).bots[entrant - 1]);
}

Tournament event_draw(const Career& career) {
  Tournament draw = empty_event_draw(career);
  for (const CareerResult& result : career.results) enter_career_result(draw, result);
  return draw;
}

std::optional<CareerFixture> next_fixture(const Career& career) {
  Tournament draw = event_draw(career);
  const Fixture* next = first_unplayed(draw);
  if (next == nullptr) return std::nullopt;
  return CareerFixture{std::ranges::max(entrants_of(*next)), next->race_to, next->section == Section::final};
}

void take_career_result(Career& career, bool won, PerSeat frames) {
  const std::optional<CareerFixture> fixture = next_fixture(career);
  if (!fixture) return;
  for (int& count : frames) count = std::min(count, fixture->race - 1);
  frames[won ? 0 : 1] = fixture->race;
  career.results.push_back({{career_player, fixture->opponent}, frames});
  ++(won ? career.wins : career.losses);
  settle_bots_fixtures(career);
}

std::vector<SeasonRow> season_table(const Career& career) {
  const std::vector<std::vector<int>> events = places_so_far(career);
  std::vector<SeasonRow> rows;
  for (int entrant = 0; entrant < career_entrants; ++entrant) {
    SeasonRow& row = rows.emplace_back(SeasonRow{entrant});
    for (const std::vector<int>& places : events) {
      row.points += points_by_place[places[entrant] - 1];
      row.events_won += places[entrant] == 1 ? 1 : 0;
    }
  }
  std::ranges::stable_sort(rows, std::greater(), [&](const SeasonRow& row) {
    return std::tuple(row.points, row.events_won, events.empty() ? 0 : -events.back()[row.entrant]);
  });
  return rows;
}

int season_place(const Career& career) {
  const std::vector<SeasonRow> rows = season_table(career);
  return 1 + static_cast<int>(std::ranges::find(rows, career_player, &SeasonRow::entrant) - rows.begin());
}

int next_division(const Career& career) {
  const int place = season_place(career);
  const int move = place <= promoted_places ? 1 : place == career_entrants ? -1 : 0;
  return std::clamp(career.division + move, 0, static_cast<int>(career_divisions.size()) - 1);
}

bool is_last_event(const Career& career) {
  return career.places.size() + 1 == division_of(career).events.size();
}

void start_next_event(Career& career) {
  if (next_fixture(career)) return;
  if (is_last_event(career)) {
    const int place = season_place(career);
    career.seasons.push_back({career.division, place, season_table(career)[place - 1].events_won});
    career.division = next_division(career);
    career.places.clear();
  } else {
    career.places = places_so_far(career);
  }
  career.results.clear();
  settle_bots_fixtures(career);
}

}  // namespace cuelock::analysis
