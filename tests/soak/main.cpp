// Plays seeded shots across the presets on all cores and audits each. A faulty shot is printed as a layout line, with
// the preset at the start of its id, so that `cuelock simulate` can play it again.
#include <charconv>
#include <cstdint>
#include <ctime>
#include <iostream>
#include <string>

#include "os/batch.hpp"
#include "sim/formats/table_file.hpp"
#include "tests/soak/audit.hpp"
#include "tests/soak/trials.hpp"

namespace cuelock::test {
namespace {

using namespace os;

constexpr std::size_t most_faults_shown = 20;

struct Preset {
  std::string name;
  Table table;
};

struct Verdict {
  Trial trial;
  std::string id;
  Audit audit;
  double cpu_ms = 0;
  std::size_t work = 0;
};

double thread_cpu_ms() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

/// Each shot has its own generator, so a shot is the same however many are played, on however many cores.
Verdict play(const std::vector<Preset>& presets, std::uint64_t seed, std::uint64_t index) {
  Random random(Random(Random(seed).bits() + index).bits());
  const auto& [name, table] = presets[random.below(presets.size())];
  Verdict verdict{.trial = draw_trial(table, random)};
  verdict.id =
      name + "/" + std::string(verdict.trial.family) + "-" + std::to_string(seed) + "-" + std::to_string(index);
  const ShotStart start = verdict.trial.start();
  verdict.audit.fault = start_fault(table, start, {});
  if (verdict.audit.fault) return verdict;
  const double before = thread_cpu_ms();
  const Timeline timeline = simulate(table, start);
  verdict.cpu_ms = thread_cpu_ms() - before;
  verdict.work = timeline.work();
  verdict.audit = audit(table, start, timeline);
  return verdict;
}

class Tally {
 public:
  void add(const Verdict& verdict) {
    if (verdict.audit.fault && ++faults_ <= most_faults_shown) {
      std::cerr << verdict.id << ": " << *verdict.audit.fault << '\n';
      std::cout << layout_line(verdict.trial, verdict.id) << std::endl;
    }
    overlap_ = std::max(overlap_, verdict.audit.overlap);
    stepped_overlap_ = std::max(stepped_overlap_, verdict.audit.stepped_overlap);
    total_ms_ += verdict.cpu_ms;
    if (verdict.audit.energy_gain >= liveliest_.audit.energy_gain) liveliest_ = verdict;
    slowest_ms_ = std::max(slowest_ms_, verdict.cpu_ms);
    if (verdict.work >= costliest_.work) costliest_ = verdict;
    if (++shots_ % 100'000 == 0) std::cerr << shots_ << " shots\n";
  }

  int report() const {
    std::cerr << shots_ << " shots, " << faults_ << " faults\n"
              << "deepest overlap: " << overlap_ * 1e6 << " um, and when stepped " << stepped_overlap_ * 1e6 << " um\n"
              << "greatest energy gain: " << liveliest_.audit.energy_gain * 1e6 << " uJ, in "
              << layout_line(liveliest_.trial, liveliest_.id) << '\n'
              << "most CPU time: " << slowest_ms_ << " ms, and the mean " << total_ms_ / static_cast<double>(shots_)
              << " ms\n"
              << "most work: " << costliest_.work << " of " << usual_work_limit << ", in "
              << layout_line(costliest_.trial, costliest_.id) << '\n';
    return faults_ == 0 ? 0 : 1;
  }

 private:
  std::size_t shots_ = 0;
  std::size_t faults_ = 0;
  double overlap_ = 0;
  double stepped_overlap_ = 0;
  double total_ms_ = 0;
  double slowest_ms_ = 0;
  Verdict costliest_;
  Verdict liveliest_;
};

bool read_number(const std::string& text, std::uint64_t& number) {
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  return error == std::errc{} && stop == end;
}

int soak(std::uint64_t shots, std::uint64_t seed, const std::vector<std::string>& tables) {
  std::vector<Preset> presets;
  presets.reserve(tables.size());
  for (const std::string& name : tables) presets.push_back({name, load_table(name)});
  Tally tally;
  std::uint64_t next = 0;
  ordered_map([&] { return next < shots ? std::optional(next++) : std::nullopt; },
              [&](std::uint64_t index) { return play(presets, seed, index); },
              [&](const Verdict& verdict) { tally.add(verdict); });
  return tally.report();
}

}  // namespace
}  // namespace cuelock::test

int main(int argc, char** argv) try {
  using cuelock::test::read_number;
  std::uint64_t shots = 0;
  std::uint64_t seed = 1;
  if (argc < 2 || argc > 4 || !read_number(argv[1], shots) || shots == 0 ||
      (argc >= 3 && !read_number(argv[2], seed))) {
    std::cerr << "usage: soak SHOTS [SEED [TABLE]]\n";
    return 2;
  }
  return cuelock::test::soak(shots, seed, argc == 4 ? std::vector<std::string>{argv[3]} : cuelock::preset_names());
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
