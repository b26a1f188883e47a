#pragma once

#include <nlohmann/json_fwd.hpp>

#include "sim/formats/layout.hpp"

namespace cuelock {

/// What a layout's shot came to, as docs/reference/layouts.md describes it.
nlohmann::ordered_json shot_result_json(const Layout& layout, const Timeline& timeline, bool with_events);

/// For each potted ball, its way down as [t, x, y, z] at 100 Hz.
nlohmann::ordered_json drops_json(const Table& table, const Layout& layout, const Timeline& timeline);

}  // namespace cuelock
