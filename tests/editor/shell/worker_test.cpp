#include "editor/shell/worker.hpp"

#include <latch>
#include <stdexcept>
#include <vector>

#include <gtest/gtest.h>

#include "tests/support/window/user.hpp"

namespace cuelock::test {
namespace {

using editor::Worker;

TEST(Worker, OnlyTheLatestWorkIsDelivered) {
  std::latch release(1);
  std::vector<int> delivered;
  Worker worker(1);
  for (const int number : {1, 2, 3}) {
    const auto work = [&release, number] {
      release.wait();
      return number;
    };
    worker.run(work, [&](int result) { delivered.push_back(result); }, {});
  }
  release.count_down();
  until([&] { return !worker.busy(); }, "the work");
  EXPECT_EQ(delivered, std::vector{3});
}

TEST(Worker, WhatIsThrownArrivesAsASentence) {
  QString failure;
  Worker worker(1);
  worker.run([]() -> int { throw std::runtime_error("the disk is full"); }, [](int /*result*/) {},
             [&](const QString& message) { failure = message; });
  until([&] { return !worker.busy(); }, "the work");
  EXPECT_EQ(failure.toStdString(), "The disk is full.");
}

}  // namespace
}  // namespace cuelock::test
