#include "sim/ball_return/ball_return.hpp"

#include <algorithm>
#include <iterator>

#include "sim/ball_return/pile.hpp"
#include "sim/math/elementary.hpp"
#include "sim/physics/stepped/drop.hpp"

namespace cuelock {
namespace {

constexpr double sample_interval = 4e-3;  // s
/// After the last ball has arrived, s.
constexpr double longest_settling = 8;

constexpr double net_swerve = 0.2;  // m/s

// A chute turns the fall into a roll along the gully, and a bend slows it into the tray.
constexpr double gully_slope_deg = 0.75;
constexpr double gully_start_speed = 1.3;  // m/s
constexpr double tray_start_speed = 0.7;   // m/s
/// A ball in a gully rumbles once in each such length, m.
constexpr double rumble_spacing = 0.035;

}  // namespace

std::vector<Potting> pottings(const Timeline& shot, std::span<const BallRole> roles) {
  std::vector<Potting> pots;
  for (std::size_t index = 0; index < shot.events().size(); ++index) {
    const Event& event = shot.events()[index];
    if (event.kind != EventKind::pocket) continue;
    pots.push_back({event.time, event.ball, event.other, roles[event.ball], shot.after(index, event.ball)});
  }
  return pots;
}

BallReturn::BallReturn(const Table& table, const PottedBalls& before, std::span<const Potting> pots) : after_(before) {
  for (const PottedBall& ball : before.balls) {
    tracks_.push_back({{0, ball.position, ball.attitude, ball.holder != Holder::hidden}});
  }
  const bool returns = has_return(table);
  std::vector<std::vector<Arrival>> arrivals(returns ? 1 : table.pockets().size());
  for (const Potting& pot : pots) {
    const std::size_t ball = after_.balls.size();
    // It is hidden until it finds room.
    after_.balls.push_back({.role = pot.role, .holder = Holder::hidden, .pocket = pot.pocket});
    const Arrival dropped = drop(table, pot, ball);
    if (!returns) {
      arrivals[pot.pocket].push_back(dropped);
    } else if (const Arrival arrival = run_down_gully(table, dropped); !before.bar_down) {
      arrivals.front().push_back(arrival);
    } else {
      sounds_.push_back({arrival.time, Surface::tray, gully_start_speed});
    }
  }
  for (std::size_t container = 0; container < arrivals.size(); ++container) {
    std::ranges::sort(arrivals[container], {}, [](const Arrival& one) { return std::pair(one.time, one.ball); });
    if (!arrivals[container].empty()) fill(table, returns ? Holder::tray : Holder::net, container, arrivals[container]);
  }
  for (std::size_t ball = 0; ball < tracks_.size(); ++ball) {
    Sample& last = tracks_[ball].back();
    PottedBall& potted_ball = after_.balls[ball];
    last.visible = potted_ball.holder != Holder::hidden;
    potted_ball.position = last.position;
    potted_ball.attitude = last.attitude;
    end_ = std::max(end_, last.time);
  }
  for (const Sound& sound : sounds_) end_ = std::max(end_, sound.time);
}

BallReturn::Arrival BallReturn::drop(const Table& table, const Potting& pot, std::size_t ball) {
  const Drop drop(table, pot.pocket, pot.role, pot.motion);
  std::vector<Sample>& track = tracks_.emplace_back(1, Sample{pot.time, pot.motion.position});
  Motion motion = pot.motion;
  for (double time = 0; time < drop.duration();) {
    const double step = std::min(sample_interval, drop.duration() - time);
    // The liner takes the spin off.
    const Vec3 spin = (1 - time / drop.duration()) * motion.spin;
    const Vec3 from = motion.position;
    time += sample_interval;
    motion = drop.sample(time);
    motion.velocity = (motion.position - from) / step;
    track.push_back(
        {pot.time + std::min(time, drop.duration()), motion.position, rotated(track.back().attitude, step * spin)});
  }
  // Netting is uneven. Without that, like pots would stack in a column.
  const Vec2 swerve = net_swerve * heading(137.5 * static_cast<double>(ball + 1));
  return {track.back().time, ball, {motion.position, at_height(swerve, motion.velocity.z), {}}};
}

/// Nobody sees a gully, and a ball alone on a slope has a closed form.
BallReturn::Arrival BallReturn::run_down_gully(const Table& table, Arrival start) {
  tracks_[start.ball].back().visible = false;
  const Tray tray = tray_of(table);
  const double radius = table.radius(after_.balls[start.ball].role);
  const Vec3 head = place_in_tray(tray, tray.length - 1.05 * radius, radius);
  const double run = length(plan(head - start.motion.position));
  const double acceleration = 5.0 / 7 * table.spec().gravity * heading(gully_slope_deg).y;
  const auto time_to = [&](double distance) {
    return start.time + closing_time(distance, -gully_start_speed, -acceleration);
  };
  for (int joint = 1; joint * rumble_spacing < run; ++joint) {
    // Uneven, or it would be a note.
    sounds_.push_back({time_to((joint + 0.1 * (joint * joint % 7)) * rumble_spacing), Surface::gully, 0.1});
  }
  const Vec3 velocity = -tray_start_speed * tray.uphill;
  return {time_to(run), start.ball, {head, velocity, cross(tray.up, velocity) / radius}};
}

double BallReturn::step(Pile& pile, std::span<const std::size_t> members, double now, Surface lining) {
  const double later = now + pile.step();
  for (const rigid::Touch& touch : pile.touches()) {
    if (!touch.pushed || touch.closing <= rigid::least_impact_speed) continue;
    sounds_.push_back({now, touch.second == rigid::fixed ? lining : Surface::ball, touch.closing});
  }
  for (std::size_t index = 0; index < members.size(); ++index) {
    std::vector<Sample>& track = tracks_[members[index]];
    const rigid::Solid& ball = pile.balls()[index];
    if (pile.asleep() || later - track.back().time >= sample_interval) {
      track.push_back({later, ball.motion.position, ball.attitude});
    }
  }
  return later;
}

void BallReturn::fill(const Table& table, Holder holder, std::size_t pocket, std::span<const Arrival> arrivals) {
  Pile pile(holder == Holder::net ? container_of(net_of(table, pocket)) : container_of(tray_of(table)),
            table.spec().gravity);
  std::vector<std::size_t> members;
  for (std::size_t index = 0; index < after_.balls.size(); ++index) {
    const PottedBall& ball = after_.balls[index];
    if (ball.holder != holder || (holder == Holder::net && ball.pocket != pocket)) continue;
    pile.add({.position = ball.position}, ball.attitude, body(table, ball.role));
    members.push_back(index);
  }
  const double limit = arrivals.back().time + longest_settling;
  for (double now = 0; !arrivals.empty() || !pile.asleep();) {
    if (now > limit) {
      settled_ = false;
      return;
    }
    const bool idle = pile.asleep();
    if (!arrivals.empty() && (idle || arrivals.front().time <= now)) {
      const Arrival& next = arrivals.front();
      now = std::max(now, next.time);
      PottedBall& ball = after_.balls[next.ball];
      const bool room = pile.has_room(next.motion.position, table.radius(ball.role));
      if (room) {
        const Attitude attitude = tracks_[next.ball].back().attitude;
        ball.holder = holder;
        pile.add(next.motion, attitude, body(table, ball.role));
        members.push_back(next.ball);
        for (std::size_t index = 0; index < members.size(); ++index) {
          tracks_[members[index]].push_back({now, pile.balls()[index].motion.position, pile.balls()[index].attitude});
        }
      }
      // It waits for room while the others move, and stays out of sight if they stop.
      if (room || idle) arrivals = arrivals.subspan(1);
    }
    if (!pile.asleep()) now = step(pile, members, now, holder == Holder::net ? Surface::net : Surface::tray);
  }
}

BallReturn::Sample BallReturn::sample(std::size_t ball, double time) const {
  const std::vector<Sample>& track = tracks_[ball];
  const auto later = std::ranges::upper_bound(track, time, {}, &Sample::time);
  if (later == track.begin()) return *later;
  const Sample& last = *std::prev(later);
  if (later == track.end() || !last.visible || later->position == last.position) return last;
  const double share = (time - last.time) / (later->time - last.time);
  return {time, last.position + share * (later->position - last.position),
          between(last.attitude, later->attitude, share)};
}

}  // namespace cuelock
