#pragma once

#include <optional>
#include <string_view>

namespace cuelock::analysis {

/// What a column of a list of players holds.
enum class EntryColumn {
  account,
  key,
  name,  ///< The whole of it, unless another column has one half.
  full_name,
  first_name,
  surname,
  nickname,
  seed,
  group,
  team,
  handicap,
};

constexpr bool names_player(EntryColumn column) {
  return column <= EntryColumn::nickname;
}

/// Whatever the heading's letter case, accents, spaces and punctuation.
std::optional<EntryColumn> entry_column_headed(std::string_view heading);

}  // namespace cuelock::analysis
