#pragma once

#include <functional>
#include <memory>
#include <string>

#include "vrclient/controls/desk_controls.hpp"

namespace cuelock::vrclient {

/// The menu, the score and the buttons over the table, as the pieces of HTML that a page shows. A button has `data-do`
/// and perhaps `data-key` and `data-way`, which are the arguments of `use`.
class Hud {
 public:
  using Show = std::function<void(const std::string& panel, const std::string& html)>;

  explicit Hud(DeskControls& controls);
  ~Hud();
  Hud(const Hud&) = delete;
  Hud& operator=(const Hud&) = delete;

  /// Call it in each frame. It shows only the panels that have changed. The text of each element with `data-clock=N` is
  /// a panel of its own, "clock N".
  void refresh(const Show& show);
  void use(const std::string& what, const std::string& key, int way);
  /// The whole of what is in the page's own text field.
  void set_typed(const std::string& text);

 private:
  struct Shown;

  DeskControls& controls_;
  std::unique_ptr<Shown> shown_;
};

}  // namespace cuelock::vrclient
