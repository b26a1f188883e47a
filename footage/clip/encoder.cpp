#include "footage/clip/encoder.hpp"

#include <array>
#include <csignal>
#include <fstream>
#include <stdexcept>
#include <thread>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include "os/failure.hpp"

namespace cuelock::footage {
namespace {

constexpr int look_again_ms = 20;

/// Returns an error's number, or 0.
int start_ffmpeg(pid_t& child, std::vector<std::string> arguments, const std::filesystem::path& folder, int input,
                 const std::filesystem::path& log) {
  arguments.insert(arguments.begin(), {"ffmpeg", "-hide_banner", "-loglevel", "error"});
  std::vector<char*> pointers(arguments.size() + 1);
  for (std::size_t index = 0; index < arguments.size(); ++index) pointers[index] = arguments[index].data();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
  posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
  posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  // In a process group of its own, Ctrl+C does not make it finish a file that is cut short.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  const int error = posix_spawnp(&child, "ffmpeg", &actions, &attributes, pointers.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

[[noreturn]] void throw_logged_failure(const std::filesystem::path& log) {
  std::string cause;
  std::getline(std::ifstream(log), cause);
  throw std::runtime_error("ffmpeg could not make the clip: " +
                           (cause.empty() ? "it stopped, and gave no reason" : cause));
}

}  // namespace

Encoder::Encoder(const std::filesystem::path& folder, std::vector<std::string> arguments, std::stop_token stop)
    : log_(folder / "ffmpeg.log"), stop_(std::move(stop)) {
  // Unlike a pipe, a socket can be written to with no SIGPIPE if its reader has died.
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    os::throw_failure("cannot start ffmpeg", os::last_error());
  input_.emplace(ends[0]);
  const os::Descriptor theirs(ends[1]);
  const int error = start_ffmpeg(child_, std::move(arguments), folder, *theirs, log_);
  if (error == ENOENT) {
    throw std::runtime_error(
        "a clip needs the program ffmpeg, which is not installed. To install it on Debian, run: sudo apt install "
        "ffmpeg");
  }
  if (error != 0) os::throw_failure("cannot start ffmpeg", {error, std::generic_category()});
}

Encoder::~Encoder() {
  if (child_ == 0) return;
  kill(child_, SIGKILL);
  while (waitpid(child_, nullptr, 0) < 0 && errno == EINTR) continue;
}

bool Encoder::write(std::span<const std::uint8_t> bytes) {
  while (input_ && !bytes.empty() && !stop_.stop_requested()) {
    const ssize_t sent = send(**input_, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (sent >= 0) {
      bytes = bytes.subspan(static_cast<std::size_t>(sent));
    } else if (errno == EAGAIN || errno == EINTR) {
      pollfd room{**input_, POLLOUT};
      poll(&room, 1, look_again_ms);
    } else if (finish()) {
      throw_logged_failure(log_);
    }
  }
  return bytes.empty();
}

bool Encoder::finish() {
  input_.reset();
  int status = 0;
  while (waitpid(child_, &status, WNOHANG) == 0) {
    if (stop_.stop_requested()) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(look_again_ms));
  }
  child_ = 0;
  if (status != 0) throw_logged_failure(log_);
  return true;
}

}  // namespace cuelock::footage
