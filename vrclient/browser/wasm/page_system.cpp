// What the installed client asks of its system's libraries, and a page of its browser.
#include <ctime>

#include "os/characters.hpp"
#include "os/durable_file.hpp"
#include "os/time_zones.hpp"
#include "os/unicode.hpp"
#include "scene/speaker.hpp"
#include "sim/formats/record_json.hpp"
#include "sim/input_error.hpp"
#include "sim/math/hex.hpp"
#include "vrclient/browser/wasm/host.hpp"
#include "vrclient/presentation/system_speech.hpp"
#include "vrclient/session/calendar_file.hpp"

namespace cuelock {

using emscripten::val;
using vrclient::host;

/// The files are in Emscripten's memory, and the browser is given each one that is to last.
void os::make_name_durable(const std::filesystem::path& path) {
  if (std::filesystem::is_directory(path)) return;
  const std::string name = path.lexically_normal().string();
  if (!std::filesystem::exists(path)) return host().call<void>("forgetFile", name);
  if (!host().call<bool>("keepFile", name, read_file(path, max_replay_bytes)))
    throw InputError("the browser would not keep " + name + ": its storage is full, or turned off");
}

std::string os::case_folded(std::string_view text) {
  return val(std::string(text)).call<val>("toLowerCase").call<std::string>("normalize");
}

std::optional<char32_t> os::sole_character(const std::string& text) {
  const val letters = val::global("Array").call<val>("from", text);
  if (letters["length"].as<int>() != 1) return std::nullopt;
  const auto character = letters[0].call<std::uint32_t>("codePointAt", 0);
  return character > ' ' ? std::optional<char32_t>(character) : std::nullopt;
}

std::string os::capital_of(char32_t character) {
  const val letter = val::global("String").call<val>("fromCodePoint", std::uint32_t{character});
  const val capital = letter.call<val>("toUpperCase");
  return (capital["length"] == letter["length"] ? capital : letter).as<std::string>();
}

/// A page knows no zone but its own, which needs no name.
std::string os::local_time_zone() {
  return "local";
}

std::int64_t os::days_later(std::int64_t time_ms, int days, const std::string& /*zone*/) {
  const val date = val::global("Date").new_(static_cast<double>(time_ms));
  return static_cast<std::int64_t>(date.call<double>("setDate", date.call<int>("getDate") + days));
}

std::string os::local_time_text(std::int64_t time_ms) {
  return host().call<std::string>("timeText", static_cast<double>(time_ms));
}

/// The page takes its mixer's sounds in each frame.
scene::Speaker::Speaker() = default;

namespace vrclient {

struct SystemSpeech::Shared {
  bool missing = false;
};

SystemSpeech::SystemSpeech() : shared_(std::make_shared<Shared>()) {}

SystemSpeech::~SystemSpeech() = default;

void SystemSpeech::say(std::string words, double volume) {
  shared_->missing = !host().call<bool>("say", std::move(words), volume);
}

bool SystemSpeech::missing() const {
  return shared_->missing;
}

std::string save_calendar_file(const std::filesystem::path& /*folder*/, const netcode::Address& /*server*/,
                               const PublicKey& /*server_key*/, const Tournament& tournament,
                               const std::optional<AccountId>& player) {
  host().call<void>("downloadFrom", "/tournament/" + std::to_string(tournament.head.id) + ".ics" +
                                        (player ? "?player=" + hex(*player) : ""));
  return "The calendar is in your downloads.";
}

}  // namespace vrclient
}  // namespace cuelock
