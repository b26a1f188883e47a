#include "vrclient/browser/bot_messages.hpp"

#include <nlohmann/json.hpp>

#include "analysis/coach/coach.hpp"
#include "analysis/coach/coach_json.hpp"
#include "sim/formats/position_json.hpp"
#include "wording/language.hpp"

namespace cuelock::vrclient {
namespace {

constexpr std::string_view coaching_mark = "coach ";

}  // namespace

std::string action_question(const MatchState& state, const Character& character, std::uint64_t seed) {
  Json question = position_json(state);
  question["bot"] = character.name;
  question["seed"] = seed;
  return question.dump();
}

std::string advice_question(const MatchState& state) {
  return position_json(state).dump();
}

std::string coaching_question(const analysis::MatchLog& log) {
  return std::string(coaching_mark) + analysis::log_text(log);
}

std::string answer_bot_question(const std::string& question) {
  if (question.starts_with(coaching_mark)) {
    const analysis::MatchLog log = analysis::read_log(std::string_view(question).substr(coaching_mark.size()));
    return analysis::report_text(analysis::coach_match(log));
  }
  const auto asked = nlohmann::json::parse(question);
  const MatchState state = read_position(JsonReader(asked, "question"));
  Advice advice;
  if (const Character* bot = find_character(asked.value("bot", ""))) {
    Random random(asked.at("seed").get<std::uint64_t>());
    advice.actions = {bot_action(state, *bot, random)};
  } else {
    advice = advise(state, Effort::full, {}, wording::catalogue());
  }
  Json actions = Json::array();
  for (const Action& action : advice.actions) actions.push_back(json_of(action));
  return Json{{"actions", actions},
              {"description", advice.description},
              {"attacking", advice.attacking},
              {"chance", advice.chance}}
      .dump();
}

Advice read_bot_answer(const std::string& answer) {
  const auto given = nlohmann::json::parse(answer);
  Advice advice{
      .description = given.at("description"), .attacking = given.at("attacking"), .chance = given.at("chance")};
  for (const nlohmann::json& action : given.at("actions"))
    advice.actions.push_back(read_action(JsonReader(action, "answer")));
  return advice;
}

}  // namespace cuelock::vrclient
