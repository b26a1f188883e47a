#include "netcode/client/home.hpp"

#include <algorithm>
#include <sstream>

#include "os/durable_file.hpp"
#include "sim/input_error.hpp"

namespace cuelock::netcode {
namespace {

record::SigningKey key_in(const std::filesystem::path& folder) {
  os::make_folder(folder / "servers");
  return record::SigningKey::load_or_create(folder / "player.key");
}

}  // namespace

Home::Home(std::filesystem::path folder) : folder_(std::move(folder)), key_(key_in(folder_)) {}

std::filesystem::path Home::pin_file(const Address& server) const {
  std::string name = server.text() + ".pin";
  std::ranges::replace(name, ':', '_');
  return folder_ / "servers" / name;
}

std::filesystem::path Home::journal_file(const PublicKey& server) const {
  return folder_ / "servers" / (hex(server) + ".action");
}

void Home::pin(const Address& server, const Digest& fingerprint) {
  os::write_hex_file(pin_file(server), fingerprint);
}

bool Home::check_certificate(const Address& server, const Digest& fingerprint, bool vouched_for) {
  const std::filesystem::path file = pin_file(server);
  const bool known = std::filesystem::exists(file);
  Digest pinned{};
  if (known) os::read_hex_file(file, pinned);
  if (known && pinned == fingerprint) return false;
  if (known && !vouched_for) {
    throw ServerFault("the certificate of " + server.url() + " has changed from " + hex(pinned) + " to " +
                      hex(fingerprint) + ", so this may be an impostor. If its operator confirms the new one, delete " +
                      file.string());
  }
  // A vouched certificate is pinned too, so that a self-signed one cannot later pass as the first.
  pin(server, fingerprint);
  return !vouched_for;
}

void Home::trust(const Address& server, const Connection& connection, const std::optional<Digest>& wanted,
                 const PrintLine& say) {
  const Digest& shown = connection.fingerprint();
  if (wanted) {
    if (wanted != shown)
      throw ServerFault(server.url() + " has the certificate " + hex(shown) + ", not the one asked for");
    pin(server, shown);
  } else if (check_certificate(server, shown, connection.vouched_for())) {
    say("first visit to " + server.url() + ": pinned its certificate " + hex(shown));
  }
}

/// The file has one message on each line.
void Home::save(const PublicKey& server, const Undelivered& undelivered) {
  std::string text = undelivered.act ? encode(ClientMessage(*undelivered.act)) + "\n" : "";
  for (const msg::Trace& trace : undelivered.traces) text += encode(ClientMessage(trace)) + "\n";
  os::write_private_file(journal_file(server), text);
}

Undelivered Home::load(const PublicKey& server) const {
  const std::filesystem::path file = journal_file(server);
  Undelivered undelivered;
  if (!std::filesystem::exists(file)) return undelivered;
  std::istringstream lines(os::read_file(file, (max_unsent_traces + 1) * max_client_message_bytes));
  std::size_t number = 1;
  try {
    for (std::string line; std::getline(lines, line); ++number) {
      ClientMessage message = decode_client_message(line);
      if (auto* trace = std::get_if<msg::Trace>(&message)) {
        undelivered.traces.push_back(std::move(*trace));
      } else {
        undelivered.act = std::get<msg::Act>(std::move(message));
      }
    }
  } catch (const std::exception& error) {
    throw InputError(file.string(), number, std::string("not a saved action, so delete it: ") + error.what());
  }
  return undelivered;
}

}  // namespace cuelock::netcode
