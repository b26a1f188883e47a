#include "cli/clip.hpp"

#include <atomic>
#include <csignal>
#include <iostream>

#include <fmt/core.h>

#include "cli/progress.hpp"
#include "footage/checked_match.hpp"
#include "footage/clip/clip.hpp"
#include "os/worker_pool.hpp"
#include "sim/input_error.hpp"

namespace cuelock::cli {
namespace {

std::atomic<int>& interrupting_signal() {
  static std::atomic<int> number = 0;
  return number;
}

}  // namespace

int run_clip(const ClipOptions& options) {
  const footage::CheckedMatch match = open_match(options.from);
  const auto action = static_cast<std::size_t>(options.shot);
  const std::string file = options.output.value_or(footage::clip_file_name(match.replay(), action));
  if (std::error_code unreadable; !options.replace && std::filesystem::is_regular_file(file, unreadable))
    throw InputError(file + ": it exists already. Give another --output, or --replace");
  if (match.verdict().kind == record::Verdict::Kind::failed)
    say("The record fails verification, and the clip says so. The first fault is in " + match.verdict().detail + ".");

  // A signal cancels the work, which then removes what it has written. One that is ignored, as under nohup, stays so.
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    if (std::signal(number, [](int caught) { interrupting_signal() = caught; }) == SIG_IGN)
      static_cast<void>(std::signal(number, SIG_IGN));
  }
  std::stop_source stop;  // NOLINT(misc-const-correctness): libstdc++ alone has a const request_stop.
  os::Job job = reported_job("drawing");
  job.stop = stop.get_token();
  os::WorkerPool worker(1);
  auto saving = worker.submit([&] {
    return footage::save_clip(match, action, options.style, file,
                              options.replace ? footage::IfItExists::replace : footage::IfItExists::refuse, job);
  });
  while (saving.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
    if (interrupting_signal() != 0) stop.request_stop();
  }
  const std::optional<double> seconds = saving.get();
  if (!seconds) {
    say("Stopped. No clip was saved.");
    return 128 + interrupting_signal();
  }
  std::cout << fmt::format("{}: {:.1f} s, {:.1f} MB\n", file, *seconds,
                           static_cast<double>(std::filesystem::file_size(file)) / 1e6);
  return 0;
}

}  // namespace cuelock::cli
