#include "netcode/client/rematch_offer.hpp"

namespace cuelock::netcode {

void RematchOffer::answer(bool want) {
  if (answer_ == want) return;
  answer_ = want;
  state_ = want ? RematchState::asked : RematchState::none;
  timer_ = {};
}

std::optional<bool> RematchOffer::due(std::int64_t now_ms) {
  return answer_.has_value() && timer_.fire(now_ms) ? answer_ : std::nullopt;
}

void RematchOffer::take(RematchState news) {
  // News that the server sent before it had our answer is out of date.
  const RematchState expected = answer_ == true ? RematchState::asked : RematchState::none;
  if (answer_.has_value() && news != expected && news != RematchState::declined) return;
  state_ = news;
  // The server forgets a request when it restarts or the connection ends, so one that stands is still repeated.
  if (news != RematchState::asked) answer_.reset();
}

void RematchOffer::disconnected() {
  timer_ = {};
  if (state_ == RematchState::offered) state_ = RematchState::none;
}

}  // namespace cuelock::netcode
