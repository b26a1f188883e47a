#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "sim/match/state.hpp"
#include "sim/table/design.hpp"

// A position that a player keeps or passes on. docs/reference/practice.md describes its file and its link.
namespace cuelock::analysis {

constexpr std::size_t max_layout_name_characters = 40;
constexpr std::size_t max_layout_file_bytes = std::size_t{1} << 20U;
constexpr std::size_t max_layouts_in_file = 200;

/// It names its game, table and balls by text, so a release that lacks one of them can still keep it.
struct SavedLayout {
  std::string name;
  std::string game;
  std::string table;                   ///< A preset, or empty for the player's own.
  std::string table_file;              ///< The text of that one.
  std::map<std::string, Place> balls;  ///< Without "cue", the cue ball is in hand.
  bool operator==(const SavedLayout&) const = default;
};

/// It has no name yet. With no `preset`, the layout carries the table itself.
SavedLayout layout_of(const MatchState& state, const std::string& preset, const TableLook& look);

/// The balls at rest, with the cue ball in hand where `hand` says if it is not among them.
MatchState position_of(std::shared_ptr<const MatchSetup> setup, Places balls, Hand hand = Hand::anywhere);

// These throw InputError if the game, the table or a ball is unknown, or the balls do not fit.
TableDesign design_of(const SavedLayout& layout);
MatchState position_of(const SavedLayout& layout);

/// The same for any two layouts that play the same, whatever their names.
std::string layout_key(const SavedLayout& layout);

/// Why a layout cannot be called that, or nothing.
std::optional<std::string> layout_name_fault(const std::string& name);

/// One line of a layout file.
std::string layout_file_text(const SavedLayout& layout);
/// A line that names no game or table gets those of `usual` if it fits them, and otherwise the first that it fits.
/// Throws InputError, with `file` and the line.
std::vector<SavedLayout> read_layout_file(const std::string& text, const std::string& file, const SavedLayout& usual);

/// `server` is "HOST:PORT". The layout must be on a preset.
std::string layout_link(const SavedLayout& layout, const std::string& server);
bool is_layout_link(std::string_view text);
/// Takes a whole link, or its query. Throws InputError.
SavedLayout read_layout_link(std::string_view link);

}  // namespace cuelock::analysis
