#pragma once

#include <emscripten/val.h>

namespace cuelock::vrclient {

/// The page's `Host`, which web/src/play/host.ts describes. It is set before anything else is called.
inline emscripten::val& host() {
  static emscripten::val given = emscripten::val::undefined();
  return given;
}

/// Gives each `os::BackgroundLoop` a turn, and more of them for as long as messages wait in the socket.
void turn_background_loops();
/// Whether a connection has taken a message since the last call.
bool take_whether_received();
/// The Worker has answered a bot's question.
void take_bot_answer(int question, const std::string& answer);

}  // namespace cuelock::vrclient
