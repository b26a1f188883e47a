#pragma once

#include "analysis/review/diagram.hpp"
#include "vrclient/menu/menu.hpp"
#include "vrclient/training/training.hpp"

// What the pages of drills, challenges, layouts and the career share.
namespace cuelock::vrclient::pages {

// task_pages.cpp
/// Leads to the task's picture, its scores and its start.
OpenPage task_page(OfferedTask offered);
/// For the attempt on the table, during it and after it.
Page attempt_page(Menu& menu);
/// "Best: 8 of 10", or nothing.
std::string best_words(const analysis::ScoreHistory& history, analysis::ScoreKind kind);
std::shared_ptr<const PagePicture> table_picture(const MatchState& state, const std::optional<TableLook>& look,
                                                 std::span<const analysis::DiagramRing> rings = {},
                                                 const act::Shoot* shoot = nullptr);
std::vector<analysis::DiagramRing> rings_round(const MatchState& state, const BallSet& balls);

// drill_pages.cpp
Page drill_groups(Menu& menu);
/// Adds nothing unless the task is a drill, and another is still to be passed.
void add_next_drill_row(Page& page, Menu& menu, const std::string& task_id);

// challenge_pages.cpp
Page challenges(Menu& menu);
/// Throws InputError if the layout cannot be set out.
OpenPage layout_challenges_page(const analysis::SavedLayout& layout);

// layout_pages.cpp
Page saved_layouts(Menu& menu);
/// For layouts from a link or a file, which have not been saved.
OpenPage received_layouts_page(std::vector<analysis::SavedLayout> layouts);

// layout_sharing.cpp
OpenPage sharing_page(const analysis::SavedLayout& layout);
/// The rows that open a file or a copied link.
void add_opening_rows(Page& page, Menu& menu);

// career_pages.cpp
Page career(Menu& menu);

}  // namespace cuelock::vrclient::pages
