#pragma once

#include <string>

#include "analysis/coach/match_log.hpp"
#include "sim/bot/bot.hpp"

// A bot's search as text, for a Worker, which shares no memory with its page.
namespace cuelock::vrclient {

std::string action_question(const MatchState& state, const Character& character, std::uint64_t seed);
std::string advice_question(const MatchState& state);
/// Its answer is a `report_text`.
std::string coaching_question(const analysis::MatchLog& log);
/// Does the search. Throws if the text is none of those.
std::string answer_bot_question(const std::string& question);
/// The answer to an `action_question` has that action alone.
Advice read_bot_answer(const std::string& answer);

}  // namespace cuelock::vrclient
