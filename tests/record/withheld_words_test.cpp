#include "record/withheld_words.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "record/signed_bytes.hpp"
#include "record/verify.hpp"
#include "sim/formats/record_json.hpp"
#include "sim/input_error.hpp"
#include "tests/support/records/played_replay.hpp"

namespace cuelock::test {
namespace {

using namespace record;

using testing::HasSubstr;
using testing::StartsWith;

class WithheldWords : public testing::Test {
 protected:
  std::string verdict_with(const Note& note) const {
    Replay copy = replay;
    copy.notes[1] = note;
    const Verdict verdict = verify(read_replay(replay_text(copy), "r.json"), {});
    return verdict.kind == Verdict::Kind::verified ? "verified" : verdict.detail;
  }

  const SigningKey server{KeySeed{1}};
  const Replay replay = played_replay();
  const Note flag = replay.notes[1];
  const Digest previous = replay.notes[0].digest;
  const Note withheld = without_words(flag, previous, server);
};

TEST_F(WithheldWords, TheRecordVerifiesUnderItsOldSealWithNoTraceOfTheWords) {
  EXPECT_EQ(verdict_with(withheld), "verified");
  const Json json = json_of(withheld);
  EXPECT_TRUE(json.contains("withheld"));
  EXPECT_FALSE(json.contains("reason") || json.contains("signature"));
  EXPECT_EQ(std::get<Flag>(withheld.body).reason, "");
}

TEST_F(WithheldWords, OtherNotesAndWithheldFlagsComeBackUnchanged) {
  EXPECT_EQ(without_words(replay.notes[0], {}, server), replay.notes[0]);
  EXPECT_EQ(without_words(withheld, {}, server), withheld);
}

TEST_F(WithheldWords, OnlyTheServerCanWithholdThemAndNothingElseCanChange) {
  std::vector<Note> forged(4, withheld);
  ++forged[0].seq;
  ++forged[1].time_ms;
  ++forged[2].digest[0];
  std::get<Flag>(forged[3].body).seat = 0;
  forged.push_back(without_words(flag, previous, SigningKey(KeySeed{3})));
  forged.push_back(without_words(flag, replay.seal.header_digest, server));
  for (const Note& note : forged) EXPECT_THAT(verdict_with(note), StartsWith("note 1: withheld"));
}

TEST_F(WithheldWords, AFlagHasExactlyOneOfItsTwoForms) {
  const auto read = [](const Json& json) { return from_json_text(json.dump(), "note", read_note); };
  EXPECT_EQ(read(json_of(withheld)), withheld);
  for (const char* key : {"reason", "signature"}) {
    Json mixed = json_of(withheld);
    mixed[key] = json_of(flag)[key];
    EXPECT_THROW(read(mixed), InputError) << key;
    Json lacking = json_of(flag);
    lacking.erase(key);
    EXPECT_THROW(read(lacking), InputError) << key;
  }
}

TEST_F(WithheldWords, TheyAlsoLeaveTheTextThatWasStored) {
  Note kept = flag;
  kept.stored.json = std::make_shared<const std::string>(json_of(flag).dump());
  const Note cleared = without_words(kept, previous, server);
  EXPECT_THAT(json_of(kept).dump(), HasSubstr("script"));
  EXPECT_THAT(json_of(cleared).dump(), testing::Not(HasSubstr("script")));
  EXPECT_EQ(verdict_with(cleared), "verified");
}

}  // namespace
}  // namespace cuelock::test
