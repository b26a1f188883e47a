#pragma once

#include <map>

#include "viewer/page_values.hpp"
#include "vrclient/browser/wasm/host.hpp"
#include "vrclient/presentation/table_objects.hpp"

namespace cuelock::vrclient {

/// Hands the page each mesh, and each list of copies that has changed, under the name of its layer.
class PageStage : public scene::TableStage {
 public:
  /// Call it after each `TableObjects::show`.
  void show_props(TableObjects& objects) {
    for (std::size_t prop = 0; prop < prop_count; ++prop) {
      const std::string layer = (prop_fades(prop) ? "person " : "prop ") + std::to_string(prop);
      // Most are never needed in practice, and the first frame need not wait for them.
      if (!placed_.contains(layer)) {
        if (objects.copies(prop).empty()) continue;
        send_mesh(layer, prop_mesh(prop));
      }
      send_copies(layer, objects.copies(prop));
    }
    if (const std::optional<scene::Mesh> shade = objects.take_forbidden()) send_mesh("forbidden", *shade);
  }

  void set_shadow_rods(const std::array<scene::Sphere, 4>& ends) override {
    if (std::exchange(rods_, ends) == ends) return;
    std::vector<float> columns;
    for (const auto& [centre, radius] : ends) {
      for (const double number : {centre.x, centre.y, centre.z, radius}) columns.push_back(static_cast<float>(number));
    }
    host()["scene"].call<void>("setRods", viewer::copy_of<viewer::Floats, float>(std::span<const float>(columns)));
  }

 private:
  static void send_mesh(const std::string& layer, const scene::Mesh& mesh) {
    host()["scene"].call<void>("setMesh", layer, viewer::data_of(mesh));
  }

  void send_copies(const std::string& layer, std::span<const scene::Placement> copies) {
    const auto [held, is_new] = placed_.try_emplace(layer);
    if (!is_new && std::ranges::equal(held->second, copies)) return;
    held->second.assign(copies.begin(), copies.end());
    instances_.clear();
    for (const scene::Placement& placement : copies) instances_.push_back(scene::instance_of(placement));
    host()["scene"].call<void>("setCopies", layer,
                               viewer::copy_of<viewer::Floats, float>(std::span<const scene::Instance>(instances_)));
  }

  void show_mesh(scene::StageMesh part, const scene::Mesh& mesh) override {
    constexpr std::array layers{"table", "lamps", "markings", "paths", "ball", "shadow", "cue", "skittle"};
    send_mesh(layers.at(static_cast<std::size_t>(part)), mesh);
    if (part == scene::StageMesh::ball) send_mesh("ghost", mesh);
    // It is shown only once there is a cue to place.
    if (part == scene::StageMesh::cue && !placed_.contains("cue")) send_copies("cue", {});
  }

  void show_copies(scene::StageCopies what, std::span<const scene::Placement> copies) override {
    constexpr std::array layers{"ball", "ghost", "shadow", "cue", "skittle"};
    send_copies(layers.at(static_cast<std::size_t>(what)), copies);
  }

  void show_room(const scene::RoomChoice& choice) override { host().call<void>("furnish", choice); }

  void show_light(const scene::Lighting& lighting, bool detailed, double bed_height) override {
    host()["scene"].call<void>("setLight", lighting, detailed, bed_height);
  }

  std::map<std::string, std::vector<scene::Placement>> placed_;
  std::vector<scene::Instance> instances_;
  std::array<scene::Sphere, 4> rods_{};
};

}  // namespace cuelock::vrclient
