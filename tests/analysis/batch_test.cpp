#include "os/batch.hpp"

#include <algorithm>
#include <latch>
#include <numeric>
#include <optional>
#include <stdexcept>
#include <vector>

#include <gtest/gtest.h>

namespace cuelock {
namespace {

using namespace os;

auto count_to(int end) {
  return [end, next = 0]() mutable { return next < end ? std::optional(next++) : std::nullopt; };
}

std::vector<int> first(int count) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

int same(int item) {
  return item;
}

int fail_at_300(int item) {
  if (item >= 300) throw std::runtime_error(std::to_string(item));
  return item;
}

TEST(Batch, KeepsTheOrderWhenALaterItemFinishesFirst) {
  std::latch later_done(1);
  std::vector<int> taken;
  const auto work = [&](int item) {
    if (item == 0) later_done.wait();
    if (item == 5) later_done.count_down();
    return item;
  };
  ordered_map(count_to(1000), work, [&](int result) { taken.push_back(result); }, {.threads = 3});
  EXPECT_EQ(taken, first(1000));
}

TEST(Batch, HoldsABoundedNumberOfItems) {
  int read = 0;
  int most_held = 0;
  const auto next = [&] { return read < 5000 ? std::optional(read++) : std::nullopt; };
  const auto take = [&](int result) { most_held = std::max(most_held, read - result); };
  ordered_map(next, same, take, {.threads = 2, .pending_per_thread = 4});
  EXPECT_EQ(most_held, 8);
}

TEST(Batch, TheFirstFailureComesAfterEveryEarlierResult) {
  std::vector<int> taken;
  try {
    ordered_map(count_to(1000), fail_at_300, [&](int result) { taken.push_back(result); }, {.threads = 4});
    FAIL();
  } catch (const std::runtime_error& error) {
    EXPECT_STREQ(error.what(), "300");
  }
  EXPECT_EQ(taken, first(300));
}

TEST(Batch, AFailureToReadComesAfterEveryEarlierResult) {
  std::vector<int> taken;
  const auto next = [read = 0]() mutable { return std::optional(fail_at_300(read++)); };
  EXPECT_THROW(ordered_map(next, same, [&](int result) { taken.push_back(result); }), std::runtime_error);
  EXPECT_EQ(taken, first(300));
}

TEST(Batch, AnswersBeforeWaitingForMoreInput) {
  int answered = 0;
  const auto next = [&, read = 0]() mutable {
    EXPECT_EQ(answered, read);
    return read < 10 ? std::optional(read++) : std::nullopt;
  };
  ordered_map(next, same, [&](int) { ++answered; }, {.input_ready = [] { return false; }});
  EXPECT_EQ(answered, 10);
}

}  // namespace
}  // namespace cuelock
