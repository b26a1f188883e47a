#include "vrclient/session/inbox.hpp"

#include <algorithm>
#include <utility>

#include "os/durable_file.hpp"
#include "sim/formats/json_fields.hpp"
#include "sim/input_error.hpp"
#include "vrclient/session/tournament_news.hpp"

namespace cuelock::vrclient {

void each_field(Like<Message> auto& message, auto field) {
  field("server", message.server);
  field("tournament", message.tournament);
  field("time_ms", message.time_ms);
  field("text", message.text);
  field("subject", message.subject, omitted_if_zero);
  field("state", message.state, omitted_if_zero);
  field("read", message.read, omitted_if_zero);
}

Inbox::Inbox(std::filesystem::path file, SaveQueue& saves, Notices& notices) : file_(std::move(file)), saves_(saves) {
  if (!std::filesystem::exists(file_)) return;
  try {
    read_json(os::read_file(file_, std::size_t{2} << 20U), file_.string(), 1,
              [this](const JsonReader& json) { read_value(json, messages_); });
  } catch (const InputError& error) {
    messages_.clear();
    notices.show(std::string("Your earlier messages could not be read: ") + error.what());
    save();
  }
}

void Inbox::add(Message message) {
  const auto is_same = [&](const Message& held) {
    return held.server == message.server && held.tournament == message.tournament && held.subject == message.subject;
  };
  const auto is_its_notice = [&](const Message& held) {
    return held.server == message.server && held.subject.empty() && held.text == message.text;
  };
  if (!message.subject.empty()) {
    auto known = std::ranges::find_if(messages_, is_same);
    if (known != messages_.end() && known->state == message.state) return;
    if (known == messages_.end()) known = std::ranges::find_if(messages_, is_its_notice);
    if (known != messages_.end()) {
      if (known->subject.empty()) message.read = known->read;
      messages_.erase(known);
    }
  }
  const auto place = std::ranges::lower_bound(messages_, message.time_ms, std::greater(), &Message::time_ms);
  if (std::cmp_greater_equal(place - messages_.begin(), most_messages)) return;
  messages_.insert(place, std::move(message));
  if (messages_.size() > most_messages) messages_.pop_back();
  save();
}

void Inbox::match_started(TournamentId tournament, const std::string& round) {
  const auto is_spent = [&](const Message& held) {
    return held.tournament == tournament && held.subject.empty() && (held.text == round || is_call_notice(held.text));
  };
  if (std::erase_if(messages_, is_spent) > 0) save();
}

void Inbox::mark_read(const Message& message) {
  const auto held = std::ranges::find(messages_, message);
  if (held != messages_.end() && !std::exchange(held->read, true)) save();
}

void Inbox::mark_all_read() {
  for (Message& message : messages_) message.read = true;
  save();
}

const Message* Inbox::newest_unread() const {
  const auto found = std::ranges::find(messages_, false, &Message::read);
  return found == messages_.end() ? nullptr : &*found;
}

int Inbox::unread() const {
  return static_cast<int>(std::ranges::count(messages_, false, &Message::read));
}

void Inbox::save() {
  saves_.add([file = file_, messages = messages_] {
    os::write_private_file(file, to_json_value(messages).dump(1) + "\n");
    return std::string();
  });
}

}  // namespace cuelock::vrclient
