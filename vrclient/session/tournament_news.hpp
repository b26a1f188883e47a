#pragma once

#include <string_view>
#include <vector>

#include "vrclient/session/message.hpp"
#include "vrclient/session/tournament_view.hpp"

// Which of a tournament's news becomes a message.
namespace cuelock::vrclient {

/// Whether a tournament's notice can be left to fade. A notice has only its words, so any that is not known to be
/// routine is kept.
bool is_routine_notice(std::string_view text);
/// Whether it calls the player to a match, and so is of no use once that has started.
bool is_call_notice(std::string_view text);

/// Whether it is under way, or ended so lately that its players may not have heard.
bool is_current(const TournamentHead& head, std::int64_t now_ms);

/// The announcements and the appointments that concern the player, who may have been offline when they were made. They
/// name no server. `earlier` may be null.
std::vector<Message> messages_in(const TournamentView& view, const TournamentView* earlier, std::int64_t now_ms);

}  // namespace cuelock::vrclient
