#include "analysis/lab/contacts.hpp"

#include <algorithm>

#include "sim/math/rotation.hpp"

// A timeline holds motions and not impulses, so impulses are worked out from what each contact changed.
namespace cuelock::analysis {
namespace {

/// What an impact did to one ball.
struct BallImpulse {
  Vec3 centre;
  double radius = 0;
  Vec3 impulse;
  Vec3 twist;         ///< The angular impulse over the radius, N·s.
  bool free = false;  ///< Otherwise the bed has taken the vertical part of the impulse.

  Vec3 felt(Vec3 vector) const { return free ? vector : at_height(plan(vector), 0); }
};

Vec3 square_to(Vec3 normal, Vec3 vector) {
  return vector - dot(vector, normal) * normal;
}

/// Below the lip, the bore goes straight down.
Vec3 from_rim(const Hole& hole, Vec3 centre) {
  const Vec3 offset = offset_from_lip(hole, centre);
  return unit(at_height(plan(offset), std::max(offset.z, 0.0)));
}

class PartContacts {
 public:
  PartContacts(const LabShot& shot, const LabPart& part) : shot_(shot), part_(part), events_(part.timeline.events()) {}

  /// The contacts of the impact whose first event is `event`, which is moved past them.
  std::vector<LabContact> take(std::size_t& event) const {
    const std::size_t first = event++;
    const EventKind kind = events_[first].kind;
    if (kind == EventKind::pocket || kind == EventKind::off_table || kind == EventKind::transition) return {};
    if (kind != EventKind::ball) return {lone(first)};
    while (event < events_.size() && same_impact(first, event)) ++event;
    return between_balls(first, event);
  }

 private:
  BallImpulse ball_impulse(std::size_t event, std::size_t ball) const {
    const auto [radius, mass] = body(part_.table, shot_.layout.balls[part_.balls[ball]].role);
    const Motion before = part_.timeline.before(event, ball);
    const Motion after = part_.timeline.after(event, ball);
    return {after.position, radius, mass * (after.velocity - before.velocity),
            0.4 * mass * radius * (after.spin - before.spin),
            after.velocity.z != 0 || after.position.z > radius + start_slack};
  }

  LabContact blank(std::size_t event, const BallImpulse& ball_impulse, Vec3 outward) const {
    return {.time = part_.start + events_[event].time,
            .kind = events_[event].kind,
            .ball = part_.balls[events_[event].ball],
            .point = ball_impulse.centre - ball_impulse.radius * outward,
            .normal = outward};
  }

  Vec3 from_skittle(const Event& event, Vec3 centre) const {
    const SkittlePose pose = pose_at(part_.timeline.skittles()[event.other], event.time);
    const Vec3 axis = own_axis(pose.attitude);
    const double along = std::clamp(dot(centre - pose.foot, axis), 0.0, part_.table.spec().skittles.height);
    return unit(centre - pose.foot - along * axis);
  }

  LabContact lone(std::size_t index) const {
    const Event& event = events_[index];
    const BallImpulse got = ball_impulse(index, event.ball);
    Vec3 outward{0, 0, 1};
    if (event.kind == EventKind::cushion) {
      outward = unit(part_.table.cushion_offset(part_.table.boundary()[event.other], got.centre));
    } else if (event.kind == EventKind::skittle) {
      outward = from_skittle(event, got.centre);
    } else if (event.kind == EventKind::rim) {
      outward = from_rim(part_.table.holes()[event.other], got.centre);
    } else if (event.kind == EventKind::strike) {
      const Vec3 axis = unit(got.impulse);
      const Vec3 tip = cross(axis, got.twist) / length(got.impulse);
      outward = std::sqrt(1 - dot(tip, tip)) * axis - tip;
    }
    LabContact contact = blank(index, got, outward);
    if ((event.kind == EventKind::cushion || event.kind == EventKind::skittle) && !got.free)
      contact.normal = unit(got.felt(outward));
    contact.normal_impulse = dot(got.impulse, contact.normal);
    contact.tangential_impulse = square_to(contact.normal, got.impulse);
    return contact;
  }

  /// A later contact of a cluster changes nothing that its first has not.
  bool same_impact(std::size_t first, std::size_t later) const {
    const Event& event = events_[later];
    const auto settled = [&](std::size_t ball) {
      return part_.timeline.after(first, ball) == part_.timeline.after(later, ball);
    };
    return event.kind == EventKind::ball && settled(event.ball) && settled(event.other);
  }

  /// Each contact in turn takes what it can of its two balls' unexplained kicks, until none is left.
  std::vector<LabContact> between_balls(std::size_t first, std::size_t end) const {
    std::vector<BallImpulse> left(part_.balls.size());
    std::vector<LabContact> contacts;
    for (std::size_t index = first; index < end; ++index) {
      const Event& event = events_[index];
      const BallImpulse& one = left[event.ball] = ball_impulse(index, event.ball);
      const BallImpulse& two = left[event.other] = ball_impulse(index, event.other);
      LabContact& contact = contacts.emplace_back(blank(index, one, unit(one.centre - two.centre)));
      contact.other = part_.balls[event.other];
      contact.shared = end - first > 1;
    }
    const int passes = contacts.size() > 1 ? 2000 : 50;
    for (int pass = 0; pass < passes; ++pass) {
      for (std::size_t index = first; index < end; ++index) {
        explain(contacts[index - first], left[events_[index].ball], left[events_[index].other]);
      }
    }
    return contacts;
  }

  /// Friction answers for both balls' twists and both their impulses, and the normal impulse never pulls.
  static void explain(LabContact& contact, BallImpulse& one, BallImpulse& two) {
    const Vec3 normal = contact.normal;
    const Vec3 sideways = square_to(normal, one.felt(one.impulse) - two.felt(two.impulse));
    const Vec3 friction = 0.25 * (sideways + cross(normal, one.twist + two.twist));
    const Vec3 twist = cross(friction, normal);
    const double wanted = dot(one.felt(one.impulse - friction) - two.felt(two.impulse + friction), normal) /
                          dot(one.felt(normal) + two.felt(normal), normal);
    const double push = std::max(wanted, -contact.normal_impulse);
    contact.normal_impulse += push;
    contact.tangential_impulse += friction;
    one.impulse -= push * normal + friction;
    two.impulse += push * normal + friction;
    one.twist -= twist;
    two.twist -= twist;
  }

  const LabShot& shot_;
  const LabPart& part_;
  std::span<const Event> events_;
};

}  // namespace

std::vector<LabContact> contacts_of(const LabShot& shot) {
  std::vector<LabContact> contacts;
  for (std::size_t index = 0; index < shot.parts.size(); ++index) {
    const LabPart& part = shot.parts[index];
    const PartContacts reader(shot, part);
    const std::span<const Event> events = part.timeline.events();
    for (std::size_t event = 0; event < events.size() && part.start + events[event].time <= shot.end_of(index);) {
      const std::vector<LabContact> impact = reader.take(event);
      contacts.insert(contacts.end(), impact.begin(), impact.end());
    }
  }
  std::ranges::stable_sort(contacts, {}, &LabContact::time);
  return contacts;
}

}  // namespace cuelock::analysis
