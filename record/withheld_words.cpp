#include "record/withheld_words.hpp"

#include <memory>
#include <string>

#include <nlohmann/json.hpp>

#include "record/signed_bytes.hpp"
#include "sim/formats/record_json.hpp"
#include "sim/math/hex.hpp"

namespace cuelock::record {

Note without_words(const Note& flag, const Digest& previous, const SigningKey& server) {
  const auto* raised = std::get_if<Flag>(&flag.body);
  if (raised == nullptr || raised->withheld) return flag;
  const Signature signature = server.sign(withheld_bytes(previous, flag));
  Note note = flag;
  note.body = Flag{.seat = raised->seat, .withheld = signature};
  if (flag.stored.json) {
    // The stored text is what would be written out, and it holds the words too.
    Json json = json_of(flag);
    json.erase("reason");
    json.erase("signature");
    json["withheld"] = hex(signature);
    note.stored.json = std::make_shared<const std::string>(json.dump());
  }
  return note;
}

}  // namespace cuelock::record
