#pragma once

#include <filesystem>
#include <vector>

#include "vrclient/session/message.hpp"
#include "vrclient/session/saved_files.hpp"

namespace cuelock::vrclient {

/// The messages that the player has had, which are kept in a file.
class Inbox {
 public:
  static constexpr std::size_t most_messages = 200;

  /// A file that cannot be read is named in a notice, and the inbox starts empty.
  Inbox(std::filesystem::path file, SaveQueue& saves, Notices& notices);

  /// Ignores one that it has had.
  void add(Message message);
  /// Drops the calls to a tournament's match that has now started, and the notice that named its round.
  void match_started(TournamentId tournament, const std::string& round);
  void mark_read(const Message& message);
  void mark_all_read();

  /// Newest first.
  const std::vector<Message>& messages() const { return messages_; }
  /// Null if there is none.
  const Message* newest_unread() const;
  int unread() const;

 private:
  void save();

  std::filesystem::path file_;
  SaveQueue& saves_;
  std::vector<Message> messages_;
};

}  // namespace cuelock::vrclient
