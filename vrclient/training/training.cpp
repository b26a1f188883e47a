#include "vrclient/training/training.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include <fmt/core.h>

#include "analysis/practice/drill.hpp"
#include "os/durable_file.hpp"

namespace cuelock::vrclient {

Training::Training(const SessionParts& parts)
    : scores(parts.home, parts.saves, parts.notices),
      layouts(parts.home, parts.saves, parts.notices),
      table(parts),
      career(parts),
      shared_folder_(parts.home / "layouts"),
      saves_(parts.saves),
      notices_(parts.notices),
      current_(parts.current),
      offline_(parts.offline) {}

void Training::update(double seconds) {
  table.update();
  career.update();
  auto* match = current_.as<ExerciseMatch>();
  if (match == nullptr) return;
  // The game's own time stands still in a headset's dashboard and in a machine that sleeps. A challenge's does not.
  constexpr double longest_lag_s = 0.25;
  const std::int64_t now = now_ms();
  const double real_s = static_cast<double>(now - std::exchange(updated_ms_, now)) / 1000;
  const bool paused = seconds == 0 || real_s > seconds + longest_lag_s;
  match->follow(current_.playback(), seconds, paused ? std::max(real_s - seconds, 0.0) : 0);
}

void Training::start(const OfferedTask& offered) {
  offered_ = offered;
  concluded_ = false;
  updated_ms_ = now_ms();
  current_.replace(std::make_unique<ExerciseMatch>(offered_.task, offered_.allows_guide, scores, offline_.new_seed()),
                   offered_.look);
}

void Training::show_stroke() {
  if (exercise() == nullptr || !offered_.stroke || !current_.may_act()) return;
  const Strike stroke = *offered_.stroke;
  if (const auto played = exercise()->demonstration(stroke)) current_.playback().review({played}, 1);
  notices_.show(analysis::stroke_advice(stroke));
}

bool Training::take_conclusion() {
  return exercise() != nullptr && exercise()->concluded() && !std::exchange(concluded_, true);
}

void Training::write_layout_file(const analysis::SavedLayout& layout) {
  saves_.add([folder = shared_folder_, stem = layout_file_stem(layout.name), text = layout_file_text(layout)] {
    os::make_folder(folder);
    const auto is_taken = [&](const std::filesystem::path& file) {
      return exists(file) && (file_size(file) != text.size() || os::read_file(file, text.size()) != text);
    };
    std::filesystem::path file = folder / (stem + ".jsonl");
    for (int copy = 2; is_taken(file); ++copy) file = folder / fmt::format("{}-{}.jsonl", stem, copy);
    os::write_private_file(file, text);
    return "The layout is saved as " + file.lexically_normal().string();
  });
}

std::string layout_file_stem(const std::string& layout_name) {
  std::string stem;
  for (const char letter : layout_name) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte >= 0x80 || std::isalnum(byte) != 0) {
      stem += letter;
    } else if (!stem.empty() && stem.back() != '-') {
      stem += '-';
    }
  }
  if (stem.ends_with('-')) stem.pop_back();
  return stem.empty() ? "layout" : stem;
}

}  // namespace cuelock::vrclient
