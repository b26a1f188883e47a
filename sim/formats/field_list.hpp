#pragma once

#include <type_traits>

// What a struct's list of JSON fields is written with. The one list serves for writing and for reading:
//
//   void each_field(Like<Point> auto& point, auto field) {
//     field("x", point.x);
//     field("label", point.label, may_lack, read_name);
//   }
//
// A key is required, except that an empty std::optional is left out. An enumeration needs a `names_of`.
// After the value may come one of the three markers below, and then either a function that reads and checks the value,
// or an object whose `read` and `write` give it another form. `field` also has `flattened`, `derived` and `check`,
// which json_fields.hpp describes. That header does the work, and is slow to compile.
namespace cuelock {

/// `Type`, which is const while it is written and mutable while it is read.
template <class Held, class Type>
concept Like = std::is_same_v<std::remove_const_t<Held>, Type>;

/// The field is always written, and keeps its default if it is missing.
constexpr struct MayLack {
} may_lack;

/// The field is written only if it is not zero or false, and may be missing.
constexpr struct OmittedIfZero {
} omitted_if_zero;

/// For a std::optional whose key is required, and whose empty value is null.
constexpr struct NullIfEmpty {
} null_if_empty;

}  // namespace cuelock
