#pragma once

#include <cstddef>
#include <string>

#include "record/verify.hpp"
#include "viewer/shown_match.hpp"

// The parts of a match's page, as HTML. The server puts them into the page, and the viewer makes them again as it
// plays.
namespace cuelock::viewer {

/// Until a shot has `settled`, nothing tells how it turns out.
struct Cursor {
  std::size_t action = 0;
  bool settled = true;
};

std::string scoreboard_panel(const ShownMatch& match, Cursor cursor);
/// Who did what, the ruling on it, and its flags.
std::string caption_panel(const ShownMatch& match, Cursor cursor);
/// The table from above, with the path of each ball, for a page that cannot draw it in 3D.
std::string diagram_panel(const ShownMatch& match, std::size_t action);
/// The frames, and every action of the frame that has this one.
std::string actions_panel(const ShownMatch& match, std::size_t action);
/// The result, with the game and its options.
std::string result_panel(const ShownMatch& match);
/// The flags, rulings and outages. Empty if there are none.
std::string notes_panel(const ShownMatch& match);

/// What verification found, and what that does and does not prove. `site_key` is that of the server of the page.
std::string proof_panel(const Replay& replay, const record::Verdict& verdict, const PublicKey& site_key,
                        bool from_file);

}  // namespace cuelock::viewer
