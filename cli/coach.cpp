#include "cli/coach.hpp"

#include <iostream>

#include <fmt/core.h>

#include "analysis/coach/coach.hpp"
#include "analysis/coach/coach_json.hpp"
#include "analysis/coach/coach_pictures.hpp"
#include "analysis/coach/coach_words.hpp"
#include "analysis/coach/on_threads.hpp"
#include "footage/checked_match.hpp"
#include "os/durable_file.hpp"
#include "sim/input_error.hpp"

namespace cuelock::cli {
namespace {

using analysis::CoachedMatch;
using analysis::CoachedShot;

std::vector<const CoachedShot*> shots_to_tell(const CoachedMatch& match, std::optional<std::int64_t> number) {
  std::vector<const CoachedShot*> told;
  for (const CoachedShot& shot : match.report.shots) {
    if (number ? shot.number == number : shot.fault() != analysis::Fault::none) told.push_back(&shot);
  }
  if (number && told.empty())
    throw InputError(fmt::format("--shot: shot {} is a lag, or is not in the match", *number));
  return told;
}

void print_coached_players(const CoachedMatch& match) {
  for (const Seat seat : {0, 1}) {
    std::cout << fmt::format("{}: accuracy {}\n  {}\n", match.names[seat],
                             analysis::accuracy_words(match.report.players[seat]),
                             analysis::player_advice(match.report, seat));
  }
  std::cout << '\n' << analysis::coach_key_words() << '\n';
}

void print_coached_shot(const CoachedMatch& match, const CoachedShot& shot) {
  std::cout << fmt::format("\n{} ({})\n", analysis::coached_shot_title(shot),
                           analysis::coached_shot_summary(match, shot));
  for (const analysis::CoachRemark& remark : analysis::coach_remarks(match, shot))
    std::cout << fmt::format("  {:<10} {}\n", remark.subject, remark.words);
}

void save_coach_pictures(const CoachedMatch& match, std::span<const CoachedShot* const> shots,
                         const std::filesystem::path& folder) {
  os::make_folder(folder);
  os::write_private_file(folder / "chances.svg", analysis::chance_graph_svg(match, 0));
  for (const CoachedShot* shot : shots)
    os::write_private_file(folder / fmt::format("shot-{}.svg", shot->number), analysis::coached_shot_svg(match, *shot));
}

}  // namespace

int run_coach(const CoachOptions& options) {
  const footage::CheckedMatch opened = open_match(options.from);
  if (opened.verdict().kind == record::Verdict::Kind::failed)
    say("The record fails verification, so these figures may mean nothing. The first fault is in " +
        opened.verdict().detail + ".");
  CoachedMatch match{analysis::log_of(opened.review()), {}, opened.replay().names, look_of(opened.replay().header)};
  match.report = analysis::coach_match(match.log, analysis::on_threads({.threads = options.threads}))
                     .value_or(analysis::CoachReport());
  const std::vector<const CoachedShot*> told = shots_to_tell(match, options.shot);
  if (options.pictures) save_coach_pictures(match, told, *options.pictures);
  if (options.json) {
    std::cout << analysis::report_text(match.report) << '\n';
    return 0;
  }
  print_coached_players(match);
  for (const CoachedShot* shot : told) print_coached_shot(match, *shot);
  return 0;
}

}  // namespace cuelock::cli
