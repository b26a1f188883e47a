#include "scene/model/body_placements.hpp"

#include "scene/model/ball_marks.hpp"
#include "scene/model/ball_placement.hpp"
#include "scene/model/meshes/equipment_mesh.hpp"

namespace cuelock::scene {

void BodyPlacements::place(const Moment& moment, const SkittlesSpec& spec, std::optional<Family> marked) {
  for (std::vector<Placement>* list : {&balls, &skittles, &shadows}) list->clear();
  const auto add_shadow = [this](const Sphere& sphere) {
    shadows.push_back({.position = sphere.centre, .scale = {sphere.radius, sphere.radius, sphere.radius}});
  };
  for (const std::vector<BallPose>* poses : {&moment.balls, &moment.potted}) {
    for (const BallPose& ball : *poses) {
      if (ball.radius == 0) continue;
      balls.push_back(ball_placement(ball, marked ? ball_mark(ball.look, *marked) : '\0', *poses));
      if (ball.position.z > 0) add_shadow({ball.position, ball.radius});
    }
  }
  for (std::size_t index = 0; index < moment.skittles.size(); ++index) {
    const std::optional<SkittlePose>& pose = moment.skittles[index];
    if (!pose) continue;
    skittles.push_back(
        {.position = pose->foot, .turn = pose->attitude, .colour = skittle_colour(spec.each[index].colour)});
    for (const Sphere& sphere : skittle_spheres(*pose, spec)) add_shadow(sphere);
  }
}

Instance instance_of(const Placement& placement) {
  const std::array x = floats_of(placement.scale.x * (placement.turn * Vec3{1, 0, 0}));
  const std::array y = floats_of(placement.scale.y * (placement.turn * Vec3{0, 1, 0}));
  const std::array z = floats_of(placement.scale.z * (placement.turn * Vec3{0, 0, 1}));
  const std::array at = floats_of(placement.position);
  const auto row = [&](std::size_t axis) { return std::array{x[axis], y[axis], z[axis], at[axis]}; };
  const auto& [red, green, blue, alpha] = placement.colour;
  return {{row(0), row(1), row(2), {red, green, blue, alpha}, placement.design}};
}

}  // namespace cuelock::scene
