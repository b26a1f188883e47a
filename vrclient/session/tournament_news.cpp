#include "vrclient/session/tournament_news.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "vrclient/session/wall_clock.hpp"

namespace cuelock::vrclient {
namespace {

bool was_offered_to_me(const TournamentView* earlier, const Fixture& fixture) {
  return earlier != nullptr && std::ranges::any_of(earlier->tournament.fixtures, [&](const Fixture& old) {
           return old.number == fixture.number && old.appointment.at_ms == fixture.appointment.at_ms &&
                  old.appointment.offered_by == opponent(earlier->my_seat(old));
         });
}

std::optional<Message> appointment_message(const TournamentView& view, const TournamentView* earlier,
                                           const Fixture& fixture, std::int64_t now_ms) {
  const Appointment& appointment = fixture.appointment;
  const Entrant* other = view.my_opponent(fixture);
  if (fixture.settled() || other == nullptr || !appointment.at_ms || appointment.offered_by == view.my_seat(fixture))
    return std::nullopt;
  const std::int64_t at_ms = *appointment.at_ms;
  // The server's clock may be a little ahead.
  const bool at_once = at_ms <= now_ms + minute_ms;
  const bool agreed = appointment.agreed();
  const std::string& name = other->player.name;
  const std::string when = time_words(at_ms);
  const std::string words = agreed ? fmt::format("your match with {} is set for {}.", name, when)
                                   : fmt::format("{} offers to play you {}.", name, at_once ? "now" : "on " + when);
  const TournamentHead& head = view.tournament.head;
  return Message{.tournament = head.id,
                 .time_ms = now_ms,
                 .text = head.plan.name + ": " + words,
                 .subject = fmt::format("fixture {}", fixture.number),
                 .state = fmt::format("{} {}", agreed ? "agreed" : "offered", at_ms),
                 .read = agreed && (at_once || was_offered_to_me(earlier, fixture))};
}

}  // namespace

bool is_routine_notice(std::string_view text) {
  // An organiser's own words always follow a colon.
  if (text.find(": ") == std::string_view::npos)
    return text.ends_with(" is running.") || text.ends_with(" has finished.");
  // `messages_in` words these with their times.
  return text.ends_with(" has offered you a time for your match.") ||
         text.ends_with(" has agreed to your time for your match.");
}

bool is_call_notice(std::string_view text) {
  return text.find(": your match is called. It starts when ") != std::string_view::npos;
}

bool is_current(const TournamentHead& head, std::int64_t now_ms) {
  return head.status <= TournamentStatus::running || now_ms < head.since_ms + 7 * day_ms;
}

std::vector<Message> messages_in(const TournamentView& view, const TournamentView* earlier, std::int64_t now_ms) {
  const TournamentHead& head = view.tournament.head;
  std::vector<Message> messages;
  if (!view.involves_me() || !is_current(head, now_ms)) return messages;
  for (const TrailStep& step : view.tournament.trail) {
    const bool cancels = step.what == Arrangement::cancel && !step.undone;
    if (step.what != Arrangement::announce && !cancels) continue;
    // The words are those of the server's notice, by which an inbox knows that it has had this one.
    messages.push_back({.tournament = head.id,
                        .time_ms = step.time_ms,
                        .text = head.plan.name + (cancels ? " is cancelled." : ": " + step.text),
                        .subject = fmt::format("step {}", step.number),
                        .state = std::to_string(step.time_ms)});
  }
  if (head.status != TournamentStatus::running) return messages;
  for (const int index : view.my_fixtures) {
    if (auto message = appointment_message(view, earlier, view.tournament.fixtures[index], now_ms))
      messages.push_back(*std::move(message));
  }
  return messages;
}

}  // namespace cuelock::vrclient
