#include "vrclient/people/conversation.hpp"

#include <algorithm>
#include <utility>

namespace cuelock::vrclient {

Conversation::Conversation(const SessionParts& parts)
    : notices_(parts.notices),
      preferences_(parts.preferences),
      server_(parts.server),
      current_(parts.current),
      acquaintances_(parts) {}

const msg::Talk* Conversation::talk() const {
  const std::optional<msg::Talk>& known = server_.community().people.talk;
  return known && current_.match().kind() == MatchKind::online ? &*known : nullptr;
}

const Participant& Conversation::other() const {
  return current_.match().players()[opponent(current_.match().seat())];
}

bool Conversation::other_is_blocked() const {
  return std::ranges::count(server_.community().blocked, other().account, &PlayerTag::account) > 0;
}

void Conversation::say(const std::string& text) {
  if (const msg::Talk* now = talk()) server_.request(msg::Say{now->match, text});
}

std::optional<std::string> Conversation::shown(const netcode::ChatLine& line) const {
  if (line.seat == current_.match().seat()) return "You: " + line.text;
  const bool is_phrase = std::ranges::count(netcode::quick_phrases, line.text) > 0;
  const bool wanted = preferences_.chat == ChatShown::all || (preferences_.chat == ChatShown::phrases && is_phrase);
  return wanted && !other_is_blocked() ? std::optional(other().name + ": " + line.text) : std::nullopt;
}

std::vector<std::string> Conversation::lines() const {
  std::vector<std::string> all;
  if (talk() == nullptr) return all;
  for (const netcode::ChatLine& line : server_.community().people.lines) {
    if (std::optional<std::string> words = shown(line)) all.push_back(*std::move(words));
  }
  return all;
}

std::string Conversation::caption() const {
  std::string words;
  for (const Caption& one : captions_) words += (words.empty() ? "" : "\n") + one.words;
  return words;
}

void Conversation::add_caption(std::string words) {
  constexpr std::size_t most_captions = 2;
  if (captions_.size() == most_captions) captions_.pop_front();
  const double reading_s = 8 + static_cast<double>(words.size()) / 15;
  captions_.push_back({std::move(words), reading_s});
}

void Conversation::follow_chat() {
  const netcode::KnownPeople& people = server_.community().people;
  // The count starts again with each connection to a server.
  const std::uint64_t before = std::min(std::exchange(lines_heard_, people.lines_heard), people.lines_heard);
  if (talk() == nullptr) return captions_.clear();
  const auto fresh =
      static_cast<std::size_t>(std::min<std::uint64_t>(people.lines_heard - before, people.lines.size()));
  for (const netcode::ChatLine& line : std::span(people.lines).last(fresh)) {
    if (std::optional<std::string> words = shown(line)) add_caption(*std::move(words));
  }
}

void Conversation::set_voice(bool on) {
  const msg::Talk* now = talk();
  if (now == nullptr) return;
  if (on && !preferences_.sound) return notices_.show("Voice needs sound. Turn that on under Settings › Sound.");
  voice_with_ = on ? other().account : std::nullopt;
  server_.request(msg::SwitchVoice{now->match, on});
}

void Conversation::follow_voice() {
  const msg::Talk now = server_.community().people.talk.value_or(msg::Talk{.open = false});
  const msg::Talk before = std::exchange(last_talk_, now);
  const bool goes_on = before.open && now.open && before.match == now.match;
  const std::optional<AccountId> met = current_.match().kind() == MatchKind::online ? other().account : std::nullopt;
  if (std::exchange(last_opponent_, met) != met) other_muted = false;

  // The server turns it off for a block or a moderator's mute.
  if (goes_on && before.own_voice && !now.own_voice) voice_with_.reset();
  if (voice_with_ && (voice_with_ != met || !preferences_.sound)) {
    voice_with_.reset();
    if (now.open) server_.request(msg::SwitchVoice{now.match, false});
  }
  if (voice_with_ && now.open && !goes_on) server_.request(msg::SwitchVoice{now.match, true});

  if (talk() == nullptr) return;
  const bool offered = now.other_voice && !now.own_voice && !voice_with_ && preferences_.chat != ChatShown::none;
  if (offered && !other_is_blocked() && std::exchange(voice_offered_in_, now.match) != now.match)
    add_caption(other().name + " has turned voice on. To talk, choose Chat › Voice.");
  if (now.own_voice && now.other_voice && !(goes_on && before.own_voice && before.other_voice))
    add_caption(microphone_muted ? "Voice is on, and you are muted."
                                 : "Voice is on: " + other().name + " can hear you.");
}

std::optional<VoiceUse> Conversation::voice_use() const {
  const msg::Talk* now = talk();
  if (now == nullptr || !voice_with_ || !now->own_voice || !now->other_voice) return std::nullopt;
  return VoiceUse{now->match, !microphone_muted, !other_muted};
}

void Conversation::note_voice_fault(const std::string& fault) {
  if (std::exchange(voice_fault_, fault) != fault && !fault.empty()) notices_.show(fault);
}

void Conversation::update(double seconds) {
  for (Caption& one : captions_) one.left_s -= seconds;
  std::erase_if(captions_, [](const Caption& one) { return one.left_s < 0; });
  follow_chat();
  follow_voice();
  acquaintances_.update();
}

}  // namespace cuelock::vrclient
