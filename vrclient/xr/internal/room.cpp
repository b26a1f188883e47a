#include "vrclient/xr/internal/room.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "scene/model/blended_turn.hpp"

namespace cuelock::vrclient::xr {
namespace {

/// From `local_floor_extension`.
constexpr auto local_floor_space = static_cast<XrReferenceSpaceType>(1000426000);

XrReferenceSpaceType space_type(FloorSource floor) {
  if (floor == FloorSource::stage) return XR_REFERENCE_SPACE_TYPE_STAGE;
  return floor == FloorSource::local_floor ? local_floor_space : XR_REFERENCE_SPACE_TYPE_LOCAL;
}

FloorSource choose_floor(const Instance& instance, XrSession session, FloorSource best) {
  const auto offered =
      enumerate("xrEnumerateReferenceSpaces", XR_REFERENCE_SPACE_TYPE_VIEW, xrEnumerateReferenceSpaces, session);
  const auto usable = [&](FloorSource floor) {
    return floor >= best && std::find(offered.begin(), offered.end(), space_type(floor)) != offered.end();
  };
  if (usable(FloorSource::stage)) return FloorSource::stage;
  if (instance.enabled(local_floor_extension) && usable(FloorSource::local_floor)) return FloorSource::local_floor;
  return FloorSource::eye_height;
}

Handle<XrSpace> create_space(XrSession session, XrReferenceSpaceType type, double height) {
  XrReferenceSpaceCreateInfo info{XR_TYPE_REFERENCE_SPACE_CREATE_INFO, nullptr, type, identity_pose};
  info.poseInReferenceSpace.position.y = static_cast<float>(height);
  XrSpace created = XR_NULL_HANDLE;
  check(xrCreateReferenceSpace(session, &info, &created), "xrCreateReferenceSpace");
  return {created, xrDestroySpace};
}

Vec3 vector(const XrVector3f& v) {
  return {v.x, v.y, v.z};
}

/// Where a point given relative to a pose lies.
Vec3 place(const RoomPose& pose, Vec3 point) {
  return pose.position + pose.orientation * point;
}

bool has_all(XrFlags64 flags, XrFlags64 wanted) {
  return (flags & wanted) == wanted;
}

}  // namespace

bool is_sound(const XrPosef& pose) {
  const RoomPose read = room_pose(pose);
  return std::isfinite(length(read.position)) &&
         std::abs(std::sqrt(scene::alignment(read.orientation, read.orientation)) - 1) < 0.01;
}

RoomPose room_pose(const XrPosef& pose) {
  const XrQuaternionf& q = pose.orientation;
  return {vector(pose.position), {q.x, q.y, q.z, q.w}};
}

Room::Room(const Instance& instance, XrSession session, FloorSource best, double eye_height)
    : floor_(choose_floor(instance, session, best)),
      origin_{0, floor_ == FloorSource::eye_height ? -eye_height : 0, 0},
      space_(create_space(session, space_type(floor_), origin_.y)),
      head_(create_space(session, XR_REFERENCE_SPACE_TYPE_VIEW, 0)) {}

TrackedPose Room::locate(XrSpace what, XrTime time) const {
  XrSpaceVelocity motion{XR_TYPE_SPACE_VELOCITY};
  XrSpaceLocation location{XR_TYPE_SPACE_LOCATION, &motion};
  check(xrLocateSpace(what, space(), time, &location), "xrLocateSpace");
  const XrSpaceLocationFlags flags = location.locationFlags;
  if (!has_all(flags, XR_SPACE_LOCATION_POSITION_VALID_BIT | XR_SPACE_LOCATION_ORIENTATION_VALID_BIT)) return {};
  if (!is_sound(location.pose)) return {};

  TrackedPose found{
      .pose = room_pose(location.pose),
      .known = true,
      .tracked = has_all(flags, XR_SPACE_LOCATION_POSITION_TRACKED_BIT | XR_SPACE_LOCATION_ORIENTATION_TRACKED_BIT)};
  if (has_all(motion.velocityFlags, XR_SPACE_VELOCITY_LINEAR_VALID_BIT)) found.velocity = vector(motion.linearVelocity);
  if (has_all(motion.velocityFlags, XR_SPACE_VELOCITY_ANGULAR_VALID_BIT)) {
    found.angular_velocity = vector(motion.angularVelocity);
  }
  return found;
}

void Room::expect(const XrEventDataReferenceSpaceChangePending& change) {
  const bool ours = change.referenceSpaceType == space_type(floor_);
  // Recentring always moves the local space, so its change is the only sign of recentring on a stage.
  if (!ours && change.referenceSpaceType != XR_REFERENCE_SPACE_TYPE_LOCAL) return;

  std::optional<RoomPose> origin = pending_ ? pending_->new_origin : RoomPose{};
  if (ours && origin && change.poseValid == XR_TRUE && is_sound(change.poseInPreviousSpace)) {
    const RoomPose moved = room_pose(change.poseInPreviousSpace);
    origin = RoomPose{place(*origin, place(moved, origin_) - origin_), origin->orientation * moved.orientation};
  } else if (ours) {
    origin.reset();
  }
  pending_ = Recentring{origin};
  pending_time_ = std::max(pending_time_, change.changeTime);
}

std::optional<Recentring> Room::take_recentring(XrTime time) {
  if (time < pending_time_) return std::nullopt;
  return std::exchange(pending_, std::nullopt);
}

}  // namespace cuelock::vrclient::xr
