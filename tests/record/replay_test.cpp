#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "record/match_recorder.hpp"
#include "record/selfplay.hpp"
#include "record/signed_bytes.hpp"
#include "record/verify.hpp"
#include "sim/formats/record_json.hpp"
#include "sim/formats/table_file.hpp"

namespace cuelock {
namespace {

using namespace record;

using testing::HasSubstr;
using testing::StartsWith;

MatchState start_of(std::string_view game) {
  return *start_match(*find_game(game), preset_table("pool-9ft"), {});
}

const Replay& sample() {
  static const Replay replay = selfplay(start_of("8-ball"), characters().back(), characters().back(), 5, Effort::least);
  return replay;
}

/// "verified", the fault, or the error from reading it.
std::string verdict_on(const std::string& text) {
  try {
    const Verdict verdict = verify(read_replay(text, "r.json"), {});
    return verdict.kind == Verdict::Kind::verified ? "verified" : verdict.detail;
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string verdict_after(const std::function<void(Json&)>& change) {
  Json document = Json::parse(replay_text(sample()));
  change(document);
  return verdict_on(document.dump(1));
}

TEST(Replay, ReadsBackWholeAndIsTheSameForTheSameSeed) {
  EXPECT_EQ(read_replay(replay_text(sample()), "r.json"), sample());
  EXPECT_EQ(selfplay(start_of("8-ball"), characters().back(), characters().back(), 5, Effort::least), sample());
  EXPECT_EQ(verdict_on(replay_text(sample())), "verified");
}

TEST(Replay, PassesHoweverItIsFormatted) {
  const nlohmann::json sorted = nlohmann::json::parse(replay_text(sample()));
  EXPECT_EQ(verdict_on("\xef\xbb\xbf" + sorted.dump(1, '\t') + "\r\n"), "verified");
  nlohmann::json respelt = sorted;
  const nlohmann::json flat = sorted.flatten();
  for (const auto& [pointer, value] : flat.items()) {
    nlohmann::json& cell = respelt[nlohmann::json::json_pointer(pointer)];
    if (value.is_number_integer()) cell = value.get<double>();
    if (value.is_number_float() && value == value.get<int>()) cell = value.get<int>();
  }
  EXPECT_EQ(verdict_on(respelt.dump()), "verified");
}

TEST(Replay, AnyOneValueChangedFailsAndItsPlaceIsNamed) {
  const Json original = Json::parse(replay_text(sample()));
  const Json flat = original.flatten();
  int changes = 0;
  for (const auto& [pointer, value] : flat.items()) {
    if (value.is_null() || pointer.starts_with("/names")) continue;
    Json changed = original;
    Json& cell = changed[Json::json_pointer(pointer)];
    if (value.is_string()) {
      std::string text = value;
      cell = text.replace(0, 1, text.starts_with('0') ? "1" : "0");
    } else {
      cell = value.is_boolean() ? Json(!value.get<bool>()) : Json(value.get<double>() + 1);
    }
    const std::string part = pointer.substr(1, pointer.find('/', 1) - 1);
    const std::string seq = part == "actions" ? std::to_string(std::stoi(pointer.substr(9))) : "";
    const auto names_action = testing::AnyOf(StartsWith("action " + seq + ":"), HasSubstr("actions[" + seq + "]"));
    const std::string verdict = verdict_on(changed.dump());
    EXPECT_TRUE(part == "actions" ? testing::Value(verdict, names_action) : testing::Value(verdict, HasSubstr(part)))
        << pointer << " gave " << verdict;
    ++changes;
  }
  EXPECT_GT(changes, 400);
}

TEST(Replay, AChangedOutcomeIsNamedByItsField) {
  EXPECT_THAT(verdict_after([](Json& r) { r["actions"][2]["moved"]["1"] = {1, 2}; }),
              StartsWith("action 2: balls.1: recorded as [1, 2], but simulated as"));
  EXPECT_THAT(verdict_after([](Json& r) { r["actions"][2]["ruling"]["points"] = 1; }),
              StartsWith("action 2: ruling.points"));
  EXPECT_THAT(verdict_after([](Json& r) { r["actions"][2]["shot"]["speed"] = 99'000'000; }),
              StartsWith("action 2: signature"));
}

TEST(Replay, AnActionDroppedMovedOrCutFromTheEndIsNamed) {
  const std::size_t last = sample().actions.size() - 1;
  const auto renumber = [](Json& r) {
    for (std::size_t seq = 0; seq < r["actions"].size(); ++seq) r["actions"][seq]["seq"] = seq;
  };
  EXPECT_THAT(verdict_after([](Json& r) { r["actions"].erase(3); }), StartsWith("action 3: seq"));
  EXPECT_THAT(verdict_after([&](Json& r) { r["actions"].erase(3), renumber(r); }), StartsWith("action 3: signature"));
  EXPECT_THAT(verdict_after([](Json& r) { std::swap(r["actions"][3], r["actions"][4]); }), StartsWith("action 3: seq"));
  EXPECT_THAT(verdict_after([&](Json& r) { r["actions"].erase(last); }),
              StartsWith("action " + std::to_string(last) + ": missing"));
  EXPECT_THAT(verdict_after([](Json& r) { r["actions"].clear(); }), StartsWith("action 0: missing"));
  EXPECT_THAT(verdict_after([&](Json& r) {
                r["actions"].erase(last);
                r["seal"]["actions"] = last;
                r["seal"]["actions_digest"] = r["actions"].back()["digest"];
                r["seal"]["status"] = "live";
              }),
              StartsWith("seal: signature"));
}

TEST(Replay, AnotherServersKeyFails) {
  EXPECT_EQ(verify(sample(), sample().header.server_key).kind, Verdict::Kind::verified);
  EXPECT_THAT(verify(sample(), PublicKey{1}).detail, StartsWith("header: server_key"));
}

TEST(Replay, BadFormIsAnErrorWithTheFileTheLineAndTheCause) {
  const auto with = [](const std::string& from, const std::string& to) {
    std::string text = replay_text(sample());
    return verdict_on(text.replace(text.find(from), from.size(), to));
  };
  EXPECT_EQ(with(R"("seq":1,)", R"("seq":1.9,)"), "r.json:6: actions[1].seq: expected a whole number, not 1.9");
  EXPECT_THAT(with(R"("seat":0,"ball")", R"("seat":4294967296,"ball")"),
              StartsWith("r.json:6: actions[1].seat: expected"));
  EXPECT_EQ(with(R"("seq":2,)", R"("seq":2,"seq":2,)"), R"(r.json:7: the key "seq" appears twice)");
  EXPECT_EQ(with(R"("seq":2,)", R"("seq":2,"remark":1,)"), "r.json:7: actions[2].remark: unknown key");
  EXPECT_THAT(with(R"("seq":2,)", R"("seq":2)"), StartsWith("r.json:7: not valid JSON"));
  EXPECT_THAT(with(R"("format":1)", R"("format":2)"), StartsWith("r.json:2: header.format: this record has format 2"));
  EXPECT_THAT(with("champion 1", "\\u001b[2J"), StartsWith("r.json:3: names[0]: control characters"));
  EXPECT_EQ(verdict_on(std::string(1'000'000, '[')), "r.json:1: nested more than 16 deep");
  EXPECT_THAT(verdict_on(std::string("\xff\xfe{\0", 4)), HasSubstr("not UTF-8"));
  EXPECT_THAT(verdict_on(""), StartsWith("r.json:1: not valid JSON"));
}

/// A server that really signs whatever it is told to: a rack, and then a note.
Replay signed_by_server(const MatchState& played, const std::function<void(Header&)>& change) {
  const SigningKey key(KeySeed{7});
  Replay replay{header_of(start_of("9-ball")), {"a", "b"}};
  replay.header.server_key = key.public_key();
  replay.header.players = sample().header.players;
  change(replay.header);
  MatchRecorder recorder(replay.header, played, key);
  replay.actions = {recorder.record({0, act::Rack{}}, 0).entry};
  replay.notes = {recorder.note({0, 5, Outage{}})};
  replay.seal = recorder.seal(5);
  return replay;
}

TEST(Replay, AnotherRevisionIsNeitherVerifiedNorACheatButItsSignaturesStillCount) {
  const std::vector<std::function<void(Header&)>> changes{
      [](Header& header) { ++header.physics_revision, header.table["bed.tilt"] = 0.1; },
      [](Header& header) { ++header.rules_revision; }, [](Header& header) { header.game = "skittles"; }};
  for (const auto& change : changes) {
    Replay replay = read_replay(replay_text(signed_by_server(start_of("9-ball"), change)), "r.json");
    EXPECT_EQ(verify(replay, {}).kind, Verdict::Kind::other_revision);
    ++replay.actions[0].outcome.moved["1"]->x_um;
    EXPECT_THAT(verify(replay, {}).detail, StartsWith("action 0: digest"));
  }
}

TEST(Replay, AServerThatSignsAFalseOutcomeIsCaughtBySimulation) {
  const MatchState other_table = *start_match(*find_game("9-ball"), preset_table("pool-8ft"), {});
  EXPECT_THAT(verify(signed_by_server(other_table, [](Header&) {}), {}).detail, StartsWith("action 0: balls.1"));
}

TEST(Replay, ANoteCannotBeChangedOrLeftOut) {
  Replay replay = signed_by_server(start_of("9-ball"), [](Header&) {});
  EXPECT_EQ(verify(replay, {}).kind, Verdict::Kind::verified);
  ++replay.notes[0].time_ms;
  EXPECT_THAT(verify(replay, {}).detail, StartsWith("note 0: digest"));
  replay.notes.clear();
  EXPECT_THAT(verify(replay, {}).detail, StartsWith("note 0: missing"));
}

}  // namespace
}  // namespace cuelock
