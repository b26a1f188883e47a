// A libFuzzer target for everything that reads a user's or a peer's bytes. The first byte picks the reader. Each may
// refuse its input with an InputError; whatever it accepts must then be safe to use.
#include "analysis/sheets/entry_list.hpp"
#include "netcode/protocol/messages.hpp"
#include "record/verify.hpp"
#include "sim/formats/layout.hpp"
#include "sim/formats/record_json.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/formats/trace_file.hpp"
#include "sim/stroke/contact.hpp"
#include "sim/stroke/packed_trace.hpp"
#include "tests/fuzz/fuzz_service.hpp"
#include "viewer/panels.hpp"
#include "viewer/table_view.hpp"

namespace cuelock {
namespace {

using namespace analysis;
using namespace netcode;
using namespace record;

const Table& pool_table() {
  static const Table table = preset_table("pool-9ft");
  return table;
}

void client_message(const std::string& text) {
  const ClientMessage message = decode_client_message(text);
  if (encode(decode_client_message(encode(message))) != encode(message) &&
      !std::holds_alternative<msg::Login>(message)) {
    throw std::logic_error("a message changed on its way through the encoder");
  }
}

/// As a page shows a file that is dropped on it, whether or not it verifies.
void show(const Replay& replay) {
  if (replay.actions.empty()) return;
  const viewer::ShownMatch match(replay);
  viewer::result_panel(match);
  viewer::notes_panel(match);
  viewer::TableView view;
  for (const std::size_t action : {match.opening_action({}, {}), replay.actions.size() - 1}) {
    viewer::scoreboard_panel(match, {action});
    viewer::caption_panel(match, {action, false});
    viewer::actions_panel(match, action);
    view.show(match.review(), action);
    view.pose(match.review(), view.end() / 2, true);
  }
}

/// Signatures stop a mutated replay at once, so its actions are also applied without them.
void replay_file(const std::string& text) {
  const Replay replay = read_replay(text, "fuzz");
  verify(replay, {});
  show(replay);
  auto state = start_match(replay.header);
  if (!state) return;
  for (const Entry& entry : replay.actions) {
    if (auto step = apply(*state, entry.action)) *state = step->state;
  }
}

void table_file(const std::string& text) {
  const Table table = read_table(text, "fuzz");
  const std::vector balls{resting_ball(table, {}, BallRole::cue)};
  const ShotStart start{balls, Strike{.direction_deg = 26, .speed = 5, .side = 0.2}, 0};
  if (!start_fault(table, start, std::vector<std::string>{"cue"})) simulate(table, start);
}

void layout(const std::string& text) {
  simulate(pool_table(), read_layout({text, 1}, "fuzz", pool_table()).start());
}

void stroke(const StrokeTrace& trace) {
  const auto contact = read_stroke(trace, body(pool_table(), BallRole::cue));
  if (contact && strike_fault(strike_of(contact->shot)))
    throw std::logic_error("a trace gave a shot that no cue can play");
  cue_at(trace, contact ? contact->t : 0);
  pack(trace);
}

void packed_trace(const std::string& bytes) {
  if (const auto trace = unpack({bytes.begin(), bytes.end()})) stroke(*trace);
}

}  // namespace
}  // namespace cuelock

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return -1;
  const std::string text(data + 1, data + size);
  try {
    switch (data[0]) {
      case 'c':
        cuelock::client_message(text);
        break;
      case 's':
        cuelock::netcode::decode_server_message(text);
        break;
      case 'v':
        cuelock::fuzz_service(text);
        break;
      case 'e':
        cuelock::analysis::read_entry_list(text, "fuzz");
        break;
      case 'r':
        cuelock::replay_file(text);
        break;
      case 't':
        cuelock::table_file(text);
        break;
      case 'l':
        cuelock::layout(text);
        break;
      case 'k':
        cuelock::stroke(cuelock::read_trace(text, "fuzz", 0.028575));
        break;
      case 'p':
        cuelock::packed_trace(text);
        break;
      default:
        return -1;
    }
  } catch (const cuelock::InputError&) {
    return 0;
  }
  return 0;
}
