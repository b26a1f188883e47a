#include "editor/review/playhead.hpp"

#include <array>

namespace cuelock::editor {
namespace {

constexpr std::array rates{0.01, 0.02, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0};

}  // namespace

void Playhead::load(double begins, double ends, std::vector<double> contact_times, bool stay) {
  const bool at_end = time_ == ends_ && ends_ > 0;
  begins_ = begins;
  ends_ = ends;
  contact_times_ = std::move(contact_times);
  Q_EMIT loaded();
  if (!stay) return seek(begins);
  move_to(at_end ? ends : time_);
}

QStringList Playhead::speeds() {
  QStringList names;
  for (const double rate : rates) names.push_back(rate < 1 ? QString("1/%1").arg(1 / rate) : QString("%1×").arg(rate));
  return names;
}

void Playhead::setSpeed(int speed) {
  speed_ = std::clamp(speed, 0, static_cast<int>(rates.size()) - 1);
  Q_EMIT speedChanged();
}

double Playhead::rate() const {
  return rates[speed_];
}

void Playhead::toggle() {
  if (playing()) return stop();
  // In slow motion the backswing would take a minute.
  const double first = std::max(begins_, begins_ * rate());
  if (time_ >= ends_ || time_ < first) move_to(first);
  last_ms_ = 0;
  if (ends_ > begins_) start();
}

void Playhead::seek(double time) {
  stop();
  move_to(time);
}

void Playhead::toContact(int contact) {
  if (contact < 0) return seek(begins_);
  if (contact >= std::ssize(contact_times_)) return seek(ends_);
  stop();
  move_to(contact_times_[contact], contact);
}

void Playhead::stepContact(int direction) {
  const bool past_it = contact_ >= 0 && time_ > contact_times_[contact_];
  toContact(direction < 0 && past_it ? contact_ : contact_ + direction);
}

void Playhead::updateCurrentTime(int now_ms) {
  const double from = time_;
  move_to(from + rate() * (now_ms - std::exchange(last_ms_, now_ms)) / 1000);
  Q_EMIT played(from, time_);
  if (time_ >= ends_) stop();
}

void Playhead::move_to(double time, std::optional<int> contact) {
  time_ = std::clamp(time, begins_, ends_);
  const int reached =
      contact.value_or(static_cast<int>(std::ranges::upper_bound(contact_times_, time_) - contact_times_.begin()) - 1);
  if (std::exchange(contact_, reached) != reached) Q_EMIT contactChanged();
  Q_EMIT timeChanged();
}

}  // namespace cuelock::editor
