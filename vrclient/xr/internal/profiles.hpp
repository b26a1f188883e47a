#pragma once

#include <array>

#include "vrclient/xr/headset_frame.hpp"

namespace cuelock::vrclient::xr {

/// One hand's controls, as paths below `/user/hand/*/input/`. Null where the controller has none.
struct InputPaths {
  const char* trigger = nullptr;
  const char* squeeze = nullptr;
  const char* stick = nullptr;
  const char* primary = nullptr;
  const char* secondary = nullptr;
  const char* menu = nullptr;
};

struct Profile {
  ControllerModel model;
  const char* path;
  PerHand<InputPaths> inputs;
};

constexpr PerHand<InputPaths> both_hands(InputPaths paths) {
  return {paths, paths};
}

/// From "Interaction Profile Paths" in the OpenXR specification. Each also has a grip pose, an aim pose and haptics.
/// No `system` button is used, since runtimes may keep those for themselves.
inline constexpr std::array profiles{
    Profile{ControllerModel::simple, "/interaction_profiles/khr/simple_controller",
            both_hands({.trigger = "select/click", .menu = "menu/click"})},
    Profile{ControllerModel::touch,
            "/interaction_profiles/oculus/touch_controller",
            {{"trigger/value", "squeeze/value", "thumbstick", "x/click", "y/click", "menu/click"},
             {"trigger/value", "squeeze/value", "thumbstick", "a/click", "b/click", nullptr}}},
    Profile{ControllerModel::index, "/interaction_profiles/valve/index_controller",
            both_hands({"trigger/value", "squeeze/value", "thumbstick", "a/click", "b/click", "thumbstick/click"})},
    Profile{ControllerModel::vive, "/interaction_profiles/htc/vive_controller",
            both_hands({"trigger/value", "squeeze/click", "trackpad", "trackpad/click", nullptr, "menu/click"})},
    Profile{ControllerModel::mixed_reality, "/interaction_profiles/microsoft/motion_controller",
            both_hands(
                {"trigger/value", "squeeze/click", "thumbstick", "trackpad/click", "thumbstick/click", "menu/click"})},
};

}  // namespace cuelock::vrclient::xr
