#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "vrclient/people/acquaintances.hpp"
#include "vrclient/people/table_preview.hpp"
#include "vrclient/people/voice_use.hpp"
#include "vrclient/session/session_parts.hpp"

namespace cuelock::vrclient {

/// The player's side of chat and voice with the opponent at the table, and what else they know of other players.
class Conversation {
 public:
  explicit Conversation(const SessionParts& parts);

  /// Call it in each frame.
  void update(double seconds);

  /// Null unless the match on the table is the player's own, on a server that carries talk.
  const msg::Talk* talk() const;
  bool is_open() const { return talk() != nullptr && talk()->open; }
  const Participant& other() const;
  bool other_is_blocked() const;

  void say(const std::string& text);
  /// Each with its writer's name, oldest first, less those that the player has chosen not to see.
  std::vector<std::string> lines() const;
  /// What has just been said. It may be empty.
  std::string caption() const;

  /// It stays on through a reconnection and a rematch, and goes off when the player leaves the table.
  void set_voice(bool on);
  /// Empty unless both have voice on.
  std::optional<VoiceUse> voice_use() const;
  /// Null with no server.
  std::shared_ptr<VoicePipe> voice_pipe() const { return server_.linked() ? server_.link()->voice() : nullptr; }
  /// For the sound devices. A new fault is shown to the player.
  void note_voice_fault(const std::string& fault);
  const std::string& voice_fault() const { return voice_fault_; }

  bool microphone_muted = false;
  bool other_muted = false;
  TablePreviews table_previews;

 private:
  struct Caption {
    std::string words;
    double left_s = 0;
  };

  std::optional<std::string> shown(const netcode::ChatLine& line) const;
  void add_caption(std::string words);
  void follow_chat();
  void follow_voice();

  Notices& notices_;
  const Preferences& preferences_;
  ServerConnection& server_;
  const CurrentMatch& current_;
  Acquaintances acquaintances_;
  std::deque<Caption> captions_;
  std::uint64_t lines_heard_ = 0;
  msg::Talk last_talk_{.open = false};
  std::optional<AccountId> voice_with_;  ///< The opponent for whom the player has turned voice on.
  std::optional<AccountId> last_opponent_;
  MatchId voice_offered_in_ = 0;
  std::string voice_fault_;
};

}  // namespace cuelock::vrclient
