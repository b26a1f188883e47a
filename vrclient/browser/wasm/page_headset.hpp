#pragma once

#include <emscripten/bind.h>

#include "vrclient/browser/wasm/host.hpp"
#include "vrclient/vr_play/floating_panel.hpp"
#include "vrclient/xr/headset_device.hpp"

namespace cuelock::vrclient {

/// A `Sheet` of web/src/play/vr/sheet.ts.
class PageSheet : public PanelSheet {
 public:
  explicit PageSheet(emscripten::val sheet) : sheet_(std::move(sheet)) {}

  Vec2 size() const override { return sheet_["size"].as<Vec2>(); }
  bool covers(Vec2 place) const override { return sheet_.call<bool>("covers", place); }
  const emscripten::val& object() const { return sheet_; }

 private:
  emscripten::val sheet_;
};

/// A `Headset` of web/src/play/vr/headset.ts.
class PageHeadset : public HeadsetDevice, public PanelMouse {
 public:
  explicit PageHeadset(const emscripten::val& headset)
      : menu(headset["menu"]), board(headset["board"]), headset_(headset) {}

  HeadsetFacts facts() const override {
    auto facts = headset_.call<HeadsetFacts>("facts");
    facts.floor = FloorSource::local_floor;
    return facts;
  }
  bool offers_passthrough() const override { return headset_["offersPassthrough"].as<bool>(); }
  void pulse(HandSide hand, double amplitude, double seconds) override {
    headset_.call<void>("pulse", std::string(hand == HandSide::left ? "left" : "right"), amplitude, seconds);
  }

  void move(const PanelSheet* sheet, Vec2 place) override {
    const auto* met = dynamic_cast<const PageSheet*>(sheet);
    headset_["mouse"].call<void>("move", met != nullptr ? met->object() : emscripten::val::undefined(), place);
  }
  void press() override { headset_["mouse"].call<void>("press"); }
  void release() override { headset_["mouse"].call<void>("release"); }

  const PageSheet menu;
  const PageSheet board;

 private:
  emscripten::val headset_;
};

}  // namespace cuelock::vrclient
