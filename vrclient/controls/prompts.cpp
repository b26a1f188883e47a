#include "vrclient/controls/prompts.hpp"

#include <algorithm>

#include "vrclient/menu/control_pages.hpp"

namespace cuelock::vrclient {
namespace {

/// "Left stick up" is {"Left stick", "↑"}, "Up" is {"", "↑"}, and "Q" is {"", "Q"}.
std::pair<std::string_view, std::string_view> split_direction(std::string_view name) {
  constexpr std::array<std::array<std::string_view, 3>, 4> ways{
      {{"Left", " left", "←"}, {"Right", " right", "→"}, {"Up", " up", "↑"}, {"Down", " down", "↓"}}};
  for (const auto& [key, ending, arrow] : ways) {
    if (name == key) return {"", arrow};
    if (name.ends_with(ending)) return {name.substr(0, name.size() - ending.size()), arrow};
  }
  return {"", name};
}

/// Gathers prompts, and leaves out those of commands that have no input.
class PromptList {
 public:
  PromptList(const Bindings& bindings, Device device) : bindings_(bindings), device_(device) {}

  void add_fixed(std::string key, std::string button, std::string words) {
    std::string& keys = device_ == Device::pad ? button : key;
    if (!keys.empty()) list.push_back({std::move(keys), std::move(words)});
  }

  void add(std::initializer_list<Command> group, std::string words) {
    std::string keys;
    std::string_view last_part;
    bool one_part = true;
    for (const Command command : group) {
      const Inputs& inputs = bindings_.inputs(device_, command);
      if (inputs.empty()) continue;
      const auto [part, rest] = split_direction(inputs.front());
      one_part = one_part && (keys.empty() || part == last_part);
      if (part != last_part && !part.empty()) keys.append(keys.empty() ? "" : " ").append(part);
      keys.append(keys.empty() ? "" : " ").append(rest);
      last_part = part;
    }
    if (group.size() == 4 && one_part && !last_part.empty()) keys = last_part;
    add_fixed(keys, keys, std::move(words));
  }

  std::vector<Prompt> list;

 private:
  const Bindings& bindings_;
  Device device_;
};

void add_menu_prompts(PromptList& list, Menu& menu) {
  if (pages::awaited_device(menu)) return list.add_fixed("Esc", "B", "Cancel");
  if (menu.typing()) {
    list.add_fixed("", "A", "Type");
    list.add_fixed("", "X", "Erase");
    list.add_fixed("Enter", "Start", "Done");
    return list.add_fixed("Esc", "B", "Cancel");
  }
  list.add_fixed(menu.is_open() ? "↑ ↓" : "← →", "D-pad", "Move");
  list.add_fixed("Enter", "A", "Choose");
  list.add_fixed("Esc", "B", "Back");
}

void add_aiming_prompts(PromptList& list, const DeskControls& controls) {
  using enum Command;
  if (controls.gesture.under_way()) {
    list.add_fixed("Let go", "Let go", controls.gesture.armed() ? "Shoot" : "No shot yet");
    return list.add_fixed("Esc", "B", "Cancel");
  }
  if (controls.held.holds(look_around)) {
    list.add({aim_left, aim_right, raise_cue, lower_cue}, "Look around");
    return list.add({more_power, less_power}, "Move in or out");
  }
  if (controls.in_use() == Using::mouse) {
    list.add_fixed("Drag", "", "Aim");
    list.add({fine}, "Fine");
    list.add({stroke}, "Hold to stroke");
    return list.add({overhead}, "From above");
  }
  list.add({aim_left, aim_right}, "Aim");
  list.add({more_power, less_power}, "Power");
  list.add({shoot}, "Hold to shoot");
  list.add({fine}, "Fine");
  list.add({previous_ball, next_ball}, "Next ball");
  list.add({tip_up, tip_left, tip_down, tip_right}, "Spin");
  list.add({shortcuts}, "More");
}

void add_pointing_prompts(PromptList& list, const DeskControls& controls) {
  using enum Command;
  const Shooter& shooter = controls.shooter;
  const char* click = shooter.carried() ? "Put down" : (shooter.choosing() ? "Choose" : "Pick up");
  if (controls.in_use() == Using::mouse) {
    list.add_fixed("Click", "", click);
    return list.add({overhead}, "From above");
  }
  list.add({move_left, move_right, move_away, move_nearer}, shooter.carried() ? "Move the ball" : "Point at a ball");
  list.add({place}, click);
  if (shooter.carried()) list.add({fine}, "Fine");
  list.add({shortcuts}, "More");
}

/// A finger's controls are on the screen, so only what is done on the table itself needs telling.
std::vector<Prompt> touch_prompts(const DeskControls& controls) {
  if (activity_at(controls) != when_pointing) return {};
  if (controls.shooter.carried()) return {{"Drag", "Move the ball"}};
  return {{"Tap a ball", controls.shooter.choosing() ? "Choose" : "Pick up"}};
}

}  // namespace

std::vector<Prompt> prompts(const DeskControls& controls) {
  using enum Command;
  if (controls.in_use() == Using::touch) return touch_prompts(controls);
  const bool pad = controls.in_use() == Using::pad;
  PromptList list(controls.preferences.bindings, pad ? Device::pad : Device::keyboard);
  switch (activity_at(controls)) {
    case when_aiming:
      add_aiming_prompts(list, controls);
      break;
    case when_stroking:
      if (pad) list.add({draw_back, push_through}, "Draw back, and push through");
      list.add_fixed("Mouse", "", "Draw back, and push through");
      list.add_fixed("Let go", "Let go", "Cancel");
      break;
    case when_pointing:
      add_pointing_prompts(list, controls);
      break;
    case when_replaying:
      list.add({pause}, "Pause or play");
      list.add({rewind, forward}, "Wind");
      list.add({faster, slower}, "Speed");
      list.add({previous_shot, next_shot}, "Shot");
      list.add({next_camera}, "Camera");
      list.add_fixed(controls.preferences.bindings.name(Device::keyboard, replay), "B", "End");
      break;
    case when_watching:
      if (controls.session.current.playback().rolling() != nullptr) list.add({skip}, "Skip");
      list.add({next_camera}, "Camera");
      if (controls.in_use() != Using::mouse) list.add({shortcuts}, "More");
      break;
    default:
      add_menu_prompts(list, controls.menu);
  }
  return std::move(list.list);
}

}  // namespace cuelock::vrclient
