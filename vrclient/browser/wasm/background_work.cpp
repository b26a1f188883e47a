// A page has no threads. Files are written at once, loops take turns with the frames, and bots search in a Worker.
#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "analysis/coach/coach_json.hpp"
#include "os/background_loop.hpp"
#include "os/worker_pool.hpp"
#include "vrclient/browser/bot_messages.hpp"
#include "vrclient/browser/wasm/host.hpp"
#include "vrclient/coach/coach_thinking.hpp"
#include "vrclient/matches/bot_thinking.hpp"

namespace cuelock {
namespace {

constexpr std::size_t page_threads = 1;

struct PageLoop {
  os::BackgroundLoop::Turn turn;
  std::stop_source stop;
};

std::vector<PageLoop*>& page_loops() {
  static std::vector<PageLoop*> loops;
  return loops;
}

std::map<int, std::function<void(const std::string&)>>& open_questions() {
  static std::map<int, std::function<void(const std::string&)>> questions;
  return questions;
}

template <class Read>
auto ask_worker(const std::string& question, Read read) {
  const auto promised = std::make_shared<std::promise<std::invoke_result_t<Read, std::string>>>();
  open_questions()[vrclient::host().call<int>("think", question)] = [promised, read](const std::string& answer) {
    promised->set_value(read(answer));
  };
  return promised->get_future();
}

}  // namespace

namespace os {

struct WorkerPool::Threads {};

WorkerPool::WorkerPool(unsigned /*threads*/, Leftovers leftovers) : size_(page_threads), leftovers_(leftovers) {}

/// Every task was done as it came, so there are no leftovers.
WorkerPool::~WorkerPool() {
  static_cast<void>(leftovers_);
}

void WorkerPool::enqueue(std::packaged_task<void()> task) {
  task();
}

struct BackgroundLoop::Runner : PageLoop {};

BackgroundLoop::BackgroundLoop(Turn turn) : runner_(std::make_unique<Runner>()) {
  runner_->turn = std::move(turn);
  page_loops().push_back(runner_.get());
}

BackgroundLoop::~BackgroundLoop() {
  std::erase(page_loops(), runner_.get());
}

void BackgroundLoop::request_stop() {
  runner_->stop.request_stop();
}

void idle_until(std::chrono::steady_clock::time_point /*time*/, const std::stop_token& /*stop*/) {}

}  // namespace os

namespace vrclient {

void turn_background_loops() {
  constexpr int most_turns = 64;
  for (int turns = 0; turns < most_turns; ++turns) {
    for (PageLoop* loop : page_loops()) {
      if (!loop->stop.stop_requested() && !loop->turn(loop->stop.get_token())) loop->stop.request_stop();
    }
    if (!take_whether_received()) return;
  }
}

std::future<Action> search_for_action(os::WorkerPool& /*worker*/, const MatchState& state, const Character& character,
                                      std::uint64_t seed, const std::stop_token& /*stop*/) {
  return ask_worker(action_question(state, character, seed),
                    [](const std::string& answer) { return read_bot_answer(answer).actions.at(0); });
}

std::future<Advice> search_for_advice(os::WorkerPool& /*worker*/, const MatchState& state,
                                      const std::stop_token& /*stop*/) {
  return ask_worker(advice_question(state), read_bot_answer);
}

std::future<analysis::CoachReport> search_for_coaching(os::WorkerPool& /*worker*/, const analysis::MatchLog& log,
                                                       const std::stop_token& /*stop*/) {
  return ask_worker(coaching_question(log), analysis::read_report);
}

void take_bot_answer(int question, const std::string& answer) {
  if (const auto open = open_questions().extract(question)) open.mapped()(answer);
}

}  // namespace vrclient
}  // namespace cuelock
