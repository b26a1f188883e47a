#include "netcode/transport/operator_socket.hpp"

#include <cerrno>
#include <memory>

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "os/failure.hpp"
#include "sim/input_error.hpp"

namespace cuelock::netcode {
namespace {

constexpr const char* file_name = "operator.sock";
constexpr std::size_t max_packet_bytes = 65536;

/// Binds or connects. A socket's address holds only 107 bytes, so the folder is named through a descriptor.
template <class Join>
bool join_socket(const os::Descriptor& socket, const std::filesystem::path& folder, Join join) {
  const os::Descriptor opened(open(folder.c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC));
  if (!socket || !opened) return false;
  sockaddr_un address{.sun_family = AF_UNIX};
  ("/proc/self/fd/" + std::to_string(*opened) + "/" + file_name).copy(address.sun_path, sizeof address.sun_path - 1);
  return join(*socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
}

/// Empty if nothing came in time.
std::string receive(const os::Descriptor& socket, timeval patience) {
  setsockopt(*socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  std::string packet(max_packet_bytes, '\0');
  packet.resize(std::max<ssize_t>(recv(*socket, packet.data(), packet.size(), 0), 0));
  return packet;
}

void transmit(const os::Descriptor& socket, const std::string& packet) {
  send(*socket, packet.data(), packet.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
}

}  // namespace

OperatorSocket::OperatorSocket(const std::filesystem::path& folder)
    : file_(folder / file_name), socket_(socket(AF_UNIX, SOCK_SEQPACKET | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)) {
  unlink(file_.c_str());
  // Linux gives the file the socket's mode, so it is never open to others.
  if (!socket_ || fchmod(*socket_, S_IRUSR | S_IWUSR) != 0 || !join_socket(socket_, folder, bind) ||
      listen(*socket_, 16) != 0) {
    os::throw_failure(file_.string() + ": cannot listen there", os::last_error());
  }
}

OperatorSocket::~OperatorSocket() {
  unlink(file_.c_str());
}

void OperatorSocket::poll(const std::function<void(const std::string&, Reply)>& handle) const {
  const auto peer = std::make_shared<os::Descriptor>(accept4(*socket_, nullptr, nullptr, SOCK_CLOEXEC));
  if (!*peer) return;
  handle(receive(*peer, {.tv_usec = 200'000}),
         [peer](const OperatorAnswer& answer) { transmit(*peer, (answer.done ? "+" : "-") + answer.text); });
}

OperatorAnswer ask_server(const std::filesystem::path& folder, const std::string& command) {
  const os::Descriptor server(socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0));
  if (!join_socket(server, folder, connect)) {
    throw InputError(folder.string() + (errno == EACCES ? ": only the user who runs its server may command it"
                                                        : ": no server is running on this folder"));
  }
  transmit(server, command);
  const std::string answer = receive(server, {.tv_sec = 30});
  if (answer.empty()) return {false, "the server did not answer"};
  return {answer.front() == '+', answer.substr(1)};
}

}  // namespace cuelock::netcode
