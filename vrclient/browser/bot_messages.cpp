#include "vrclient/browser/bot_messages.hpp"

#include <nlohmann/json.hpp>

#include "sim/formats/record_json.hpp"
#include "sim/input_error.hpp"
#include "wording/language.hpp"

namespace cuelock::vrclient {
namespace {

Json position_json(const MatchState& state) {
  Header header = header_of(state);
  // Nobody signs it, but a header must have keys.
  for (Player& player : header.players) player.keys = {PublicKey{}};
  return {{"header", json_of(header)}, {"state", json_of(snapshot(state))}};
}

MatchState position_in(const JsonReader& question) {
  auto state = start_under_todays_revisions(read_header(question["header"]));
  if (state) state = restore(*state, read_snapshot(question["state"]));
  if (!state) throw InputError(state.error());
  return *state;
}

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

std::string answer_bot_question(const std::string& question) {
  const auto asked = nlohmann::json::parse(question);
  const MatchState state = position_in(JsonReader(asked, "question"));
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
