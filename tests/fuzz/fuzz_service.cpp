#include "tests/fuzz/fuzz_service.hpp"

#include <sstream>

#include "matchserver/app/service.hpp"
#include "matchserver/web/site.hpp"
#include "sim/formats/table_file.hpp"

namespace cuelock {
namespace {

using namespace database;
using namespace matchserver;
using namespace netcode;
using namespace record;

struct NoWire : Wire {
  void send(ConnectionId /*connection*/, std::string /*text*/) override {}
  void offer(ConnectionId /*connection*/, std::string /*text*/) override {}
  void close(ConnectionId /*connection*/) override {}
};

constexpr ConnectionId players = 3;

void run_service(const std::string& lines) {
  static const SigningKey key(KeySeed{200});
  static const ServiceSettings settings{{{"9-ball", *start_match(*find_game("9-ball"), preset_table("pool-9ft"), {})}}};
  Database database = Database::in_memory(key.public_key());
  std::uint8_t counter = 0;
  const ServiceHooks hooks{[&](std::span<std::uint8_t> bytes) { std::ranges::fill(bytes, counter++); },
                           [](const LogEvent&) {},
                           [&](ReadLane /*lane*/, const DatabaseRead& read, const ReadDone& done) {
                             done(read(database));
                             return true;
                           }};
  NoWire wire;
  Now now{0, 1'700'000'000'000};
  Service service(settings, key, database, wire, hooks, now);
  for (ConnectionId player = 0; player < players; ++player) {
    const SigningKey own(KeySeed{static_cast<std::uint8_t>(player)});
    Nonce nonce{};
    nonce.fill(counter);
    service.opened(player, {"", {Digest{}}}, now);
    const msg::Login login{.name = std::string(1, "ABC"[player]),
                           .key = own.public_key(),
                           .signature = own.sign(login_bytes(key.public_key(), {}, nonce))};
    service.received(player, encode(login), now);
    if (player == 0)
      service.command("grant\t" + hex(own.public_key()) + "\torganiser", [](const OperatorAnswer&) {}, now);
  }
  if (service.status().players != players) throw std::logic_error("the players have not logged in");

  static const Site site(key, "");
  std::istringstream text(lines);
  ConnectionId turn = 0;
  for (std::string line; std::getline(text, line) && turn < 40; ++turn) {
    now = {now.steady_ms + 900, now.unix_ms + 900};
    service.received(turn % players, line, now);
    service.tick(now);
    for (std::vector<Write> batch; !(batch = service.outbox().take_batch()).empty(); service.outbox().committed())
      commit(database, batch);
    if (line.starts_with('/') && site.page(database, {line}, now.unix_ms).status == 500)
      throw std::logic_error("a page failed");
  }
  const Service restarted(settings, key, database, wire, hooks, now);
}

}  // namespace

void fuzz_service(const std::string& lines) {
  try {
    run_service(lines);
  } catch (const InputError& error) {
    throw std::logic_error(std::string("the server would have stopped: ") + error.what());
  }
}

}  // namespace cuelock
