#include "footage/render/shading.hpp"

#include <algorithm>

#include "scene/model/meshes/figures.hpp"
#include "scene/model/meshes/grain.hpp"
#include "scene/model/meshes/room_mesh.hpp"
#include "sim/table/plan.hpp"

namespace cuelock::footage {
namespace {

constexpr Light white_light{1, 1, 1};

double smoothstep(double from, double to, double value) {
  const double share = std::clamp((value - from) / (to - from), 0.0, 1.0);
  return share * share * (3 - 2 * share);
}

template <class Value>
Value mix(Value from, Value to, double share) {
  return from + share * (to - from);
}

Light filtered(Light light, Light colour) {
  return {light.x * colour.x, light.y * colour.y, light.z * colour.z};
}

double grazing_of(const Hit& hit) {
  return 1 - std::clamp(dot(hit.normal, hit.view), 0.0, 1.0);
}

/// Schlick's approximation, for resin and varnish.
double reflectance(const Hit& hit) {
  const double grazing = grazing_of(hit);
  return 0.045 + 0.955 * grazing * grazing * grazing * grazing * grazing;
}

/// About the middle of a ball's white disc, in radii of the ball.
std::vector<scene::Outline> number_strokes(int number) {
  constexpr double pitch = 1.55;
  const std::string digits = std::to_string(number);
  const Vec2 size{digits.size() == 1 ? 0.27 : 0.21, 0.24};
  std::vector<scene::Outline> strokes;
  double left = -(pitch * static_cast<double>(digits.size() - 1) + 1) / 2;
  for (const char digit : digits) {
    for (scene::Outline& stroke : scene::figure(digit)) {
      for (Vec2& point : stroke) point = {size.x * (left + point.x), size.y * (point.y - 1)};
      strokes.push_back(std::move(stroke));
    }
    left += pitch;
  }
  if (number == 6 || number == 9) strokes.push_back({{-0.1, -0.37}, {0.1, -0.37}});
  return strokes;
}

double distance_to_number(int number, Vec2 place) {
  static const auto numbers = [] {
    std::array<std::vector<scene::Outline>, 16> all;
    for (int each = 1; each < std::ssize(all); ++each) all[each] = number_strokes(each);
    return all;
  }();
  double least_square = 1;
  for (const scene::Outline& stroke : numbers[number % numbers.size()]) {
    for (std::size_t end = 1; end < stroke.size(); ++end) {
      const Vec2 span = stroke[end] - stroke[end - 1];
      const Vec2 offset = place - stroke[end - 1];
      const Vec2 miss = offset - std::clamp(dot(offset, span) / dot(span, span), 0.0, 1.0) * span;
      least_square = std::min(least_square, dot(miss, miss));
    }
  }
  return std::sqrt(least_square);
}

/// `point` is in the ball's own axes, and its edges are blurred by `blur` radii.
Light ball_paint(const BallLook& look, Vec3 point, double blur) {
  constexpr Light ivory{0.9, 0.87, 0.76};
  const auto beyond = [&](double edge, double value) {
    const double width = blur * std::sqrt(1 - edge * edge);
    return smoothstep(edge - width, edge + width, std::abs(value));
  };
  Light paint = light_of(scene::colour_of(look.colour));
  if (look.striped) paint = mix(paint, ivory, beyond(0.58, point.z));
  if (look.spotted) {
    paint = mix(paint, {0.62, 0.02, 0.02},
                beyond(0.99, std::max({std::abs(point.x), std::abs(point.y), std::abs(point.z)})));
  }
  if (const double disc = look.number > 0 ? beyond(0.885, point.x) : 0; disc > 0) {
    constexpr double half_stroke = 0.052;
    const double gap = distance_to_number(look.number, {point.x > 0 ? point.y : -point.y, point.z});
    paint = mix(paint, mix(0.008 * white_light, ivory, smoothstep(half_stroke - blur, half_stroke + blur, gap)), disc);
  }
  return paint;
}

}  // namespace

double Shadow::darkness(Vec2 place) const {
  const double from_blot = length(place - blot);
  if (from_blot >= reach()) return 0;
  const double lamp_hidden = (1 - smoothstep(radius - blur, radius + blur, from_blot)) * std::min(1.0, radius / blur);
  const double far = std::max(length(at_height(place, 0) - centre), radius);
  const double room_hidden =
      radius * radius * centre.z / (far * far * far) * (1 - smoothstep(1.4 * radius, reach(), from_blot));
  return smoothstep(0.6 * radius, radius, centre.z) * (1 - (1 - 0.45 * lamp_hidden) * (1 - 0.85 * room_hidden));
}

Shading::Shading(const Table& table, const TableLook& look)
    : lamp_(scene::lamp_size(table)),
      frame_(bounds(table).high),
      cloth_(light_of(scene::colour_of(look.cloth))),
      textures_(1) {
  const std::vector<std::uint8_t> pixels = scene::grain_pixels();
  for (std::size_t at = 0; at < pixels.size(); at += 4)
    textures_[0].push_back({pixels[at] / 127.5 - 1, pixels[at + 1] / 127.5 - 1});
  for (std::size_t size = scene::grain_size / 2; size > 0; size /= 2) {
    const std::vector<Vec2>& fine = textures_.back();
    std::vector<Vec2> coarse(size * size);
    for (std::size_t at = 0; at < fine.size(); ++at) {
      Vec2& mean = coarse[at / (4 * size) * size + at % (2 * size) / 2];
      mean = mean + fine[at] / 4;
    }
    textures_.push_back(std::move(coarse));
  }
}

Vec2 Shading::texture(Vec2 uv, double span) const {
  int level = 0;
  while (level + 1 < std::ssize(textures_) && span * (scene::grain_size >> level) > 2) ++level;
  const int size = scene::grain_size >> level;
  const auto texel = [&](double along) { return static_cast<int>((along - std::floor(along)) * size) % size; };
  return textures_[level][texel(uv.y) * size + texel(uv.x)];
}

Vec3 Shading::lamp_point(Vec3 at) const {
  return {0.75 * std::clamp(at.x, -lamp_.x, lamp_.x), 0.5 * std::clamp(at.y, -lamp_.y, lamp_.y), lamp_.z};
}

Light Shading::diffuse(Vec3 at, Vec3 normal) const {
  const Vec3 span = lamp_point(at) - at;
  const double far = length(span);
  const Vec3 to_lamp = (1 / far) * span;
  double direct =
      std::max(0.0, (dot(normal, to_lamp) + 0.25) / 1.25) * std::max(0.0, to_lamp.z) * lamp_.z / std::max(far, lamp_.z);
  double room = 0.85 + 0.15 * normal.z;
  if (const double depth = -at.z; depth > 1e-4) {
    const auto outside = [&](Vec2 point) {
      return std::max(std::abs(point.x) - frame_.x, std::abs(point.y) - frame_.y);
    };
    const double under = smoothstep(0, 0.07, depth);
    const double blur = 0.002 + 0.2 * depth;
    const Vec2 crossing = plan(at) + depth / std::max(to_lamp.z, 0.1) * plan(to_lamp);
    direct *= mix(1.0, smoothstep(-blur, blur, outside(crossing) + 0.01), under);
    room *= mix(1.0, 0.3 + 0.7 * smoothstep(-0.5, 0.1, outside(plan(at))), under);
  }
  return 0.95 * direct * Light{1, 0.97, 0.92} + room * Light{0.26, 0.23, 0.2};
}

Light Shading::mirrored(const Hit& hit, double softness) const {
  const Vec3 ray = 2 * dot(hit.normal, hit.view) * hit.normal - hit.view;
  const Vec2 overhead = plan(hit.place) + (lamp_.z - hit.place.z) / std::max(ray.z, 0.02) * plan(ray);
  const double lit = (1 - smoothstep(-softness, softness, std::abs(overhead.x) - lamp_.x)) *
                     (1 - smoothstep(-softness, softness, std::abs(overhead.y) - lamp_.y));
  return mix(0.7 * cloth_, Light{0.16, 0.14, 0.12} + lit * 17 / (1 + 14 * softness) * white_light,
             smoothstep(-0.06, 0.06, ray.z));
}

Light Shading::surface(const Hit& hit, const SurfacePaint& paint) const {
  Light albedo = paint.colour;
  if (paint.pattern != Vec2{}) {
    const Vec2 pattern = texture(paint.uv, hit.pixel * paint.uv_per_metre);
    albedo = std::max(0.0, 1 + dot(pattern, {0.22 * paint.pattern.x, 0.75 * paint.pattern.y})) * albedo;
    // Fibres catch the light at a low angle.
    const double grazing = grazing_of(hit);
    albedo += std::min(paint.pattern.x, 1.0) * grazing * grazing * grazing * (0.25 * albedo + 0.012 * white_light);
  }
  const Light light = diffuse(hit.place, hit.normal);
  const Light matt = filtered(light + paint.shine.y * white_light, albedo);
  if (paint.shine.x == 0) return matt;
  return matt + paint.shine.x * std::min(reflectance(hit), 0.3) * std::min(2 * light.y, 1.0) * mirrored(hit, 0.25);
}

Light Shading::ball(const Hit& hit, const scene::BallPose& ball) const {
  const double blur = 0.4 * hit.pixel / ball.radius;
  const double height = hit.place.z;
  const Light bounce = (0.5 - 0.5 * hit.normal.z) * (0.3 * cloth_ + 0.12 * white_light);
  // A ball goes dark down a pocket, and comes into the room's light again in a net or the tray.
  const double stowed = 1 - smoothstep(-0.11, -0.09, height);
  const Light light = mix((0.45 + 0.55 * smoothstep(0, 0.03, height)) * (diffuse(hit.place, hit.normal) + bounce),
                          (1 + 0.7 * hit.normal.z) * Light{0.3, 0.28, 0.25}, stowed);
  const Light shine = std::min(reflectance(hit), 0.55) * (1 - 0.8 * stowed) * mirrored(hit, 0.03 + blur);
  return std::max(smoothstep(-0.085, 0, height), stowed) *
         (filtered(light, ball_paint(ball.look, inverse(ball.turn) * hit.normal, blur)) + shine);
}

Shadow Shading::shadow_of(Vec3 centre, double radius) const {
  const double height = std::clamp(centre.z, 0.0, 0.5);
  return {centre, radius, plan(centre) + height / (lamp_.z - height) * plan(centre - lamp_point(centre)),
          std::max(0.45 * height, 0.001)};
}

}  // namespace cuelock::footage
