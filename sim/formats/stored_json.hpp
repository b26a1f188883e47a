#pragma once

#include <nlohmann/json_fwd.hpp>

#include "sim/match/stored_form.hpp"

namespace cuelock {

/// What a record must keep of the JSON that it was read from, given what today's writer makes of it. That is nothing
/// where the two differ only in spelling: the order of keys, the form of numbers, the case of hex digits, or an absent
/// key that is written as null or false.
StoredForm stored_form(const nlohmann::json& stored, const nlohmann::ordered_json& rewritten);

}  // namespace cuelock
