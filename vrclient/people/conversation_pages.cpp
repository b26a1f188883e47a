#include "vrclient/people/conversation_pages.hpp"

#include "vrclient/menu/icon.hpp"
#include "vrclient/menu/list_rows.hpp"
#include "vrclient/menu/pages.hpp"
#include "vrclient/people/conversation.hpp"
#include "vrclient/people/people_pages.hpp"
#include "vrclient/session/online_offers.hpp"

namespace cuelock::vrclient::pages {
namespace {

Page talk_has_ended() {
  return {"Chat", "You have left that match."};
}

std::string voice_state_words(const Conversation& conversation, const msg::Talk& talk) {
  const std::string& name = conversation.other().name;
  if (talk.own_voice && talk.other_voice) return "You and " + name + " have voice on.";
  if (talk.own_voice) return "Nothing is sent until " + name + " turns voice on too.";
  if (talk.other_voice) return name + " has voice on. Neither of you is heard until you turn it on too.";
  return "Neither of you is heard until you both turn it on.";
}

Page voice_page(Menu& menu) {
  Conversation& conversation = *menu.session.conversation;
  const msg::Talk* talk = conversation.talk();
  if (talk == nullptr) return talk_has_ended();
  if (!talk->open) return {"Voice", "Nothing can be said now."};
  const auto flip = [&conversation, on = !talk->own_voice] { conversation.set_voice(on); };
  Page page{
      "Voice",
      "Voice passes through the server, which never stores it. Wear headphones, or your opponent may hear an echo.",
      {strong(with_icon(Icon::speech, switch_row("Voice", talk->own_voice, flip))),
       with_icon(Icon::microphone_off, toggle("Mute your microphone", conversation.microphone_muted)),
       with_icon(Icon::mute, toggle("Mute your opponent", conversation.other_muted)),
       with_icon(Icon::sound, number_row("Their volume", menu.session.preferences().voice_volume, voice_volume_range,
                                         0.25, "{:.0f}%", 100))}};
  page.footnote = voice_state_words(conversation, *talk);
  if (!conversation.voice_fault().empty()) page.footnote += "\n" + conversation.voice_fault();
  return page;
}

Page whole_chat(Menu& menu) {
  const std::vector<std::string> lines = menu.session.conversation->lines();
  Page page{"All that was said", lines.empty() ? "Nothing yet." : "The latest comes first."};
  add_list(page, menu, lines.size(), 6, [&](std::size_t index) {
    const std::string& line = lines[lines.size() - 1 - index];
    Row row = reading_row(menu, line, "", {"Chat", line});
    row.id = std::to_string(lines.size() - index);
    return row;
  });
  return page;
}

Page chat_options(Menu& menu) {
  GameSession& session = menu.session;
  if (session.conversation->talk() == nullptr) return talk_has_ended();
  Page page{"Chat and safety",
            "Only you two see your chat. The server forgets it an hour after the match, unless one of you reports it.",
            {with_icon(Icon::history, link_row("All that was said", menu, whole_chat)),
             with_icon(Icon::chat, choice_row("Show", session.preferences().chat, chat_shown_names))}};
  if (const std::optional<AccountId>& account = session.conversation->other().account)
    page.rows.push_back(block_row(menu, *account));
  if (may_report(session.current.match(), session.server.status())) page.rows.push_back(report_row(menu));
  return page;
}

/// A page that was opened from the table closes, so that the player is back at it.
void say_and_return(Menu& menu, const std::string& text) {
  menu.session.conversation->say(text);
  if (menu.depth() == 1) menu.close();
}

void add_writing_rows(Page& page, Menu& menu) {
  const auto send = [&menu](const std::string& text) {
    std::optional<std::string> fault = netcode::chat_fault(text);
    if (!fault) say_and_return(menu, text);
    return fault;
  };
  const auto write = [&menu, send] {
    menu.ask({"Your message. Done sends it", "", netcode::max_chat_characters, send});
  };
  page.rows.push_back(strong(with_icon(Icon::send, button("Write a message", write))));
  for (const std::string_view phrase : netcode::quick_phrases) {
    page.rows.push_back(
        half(button(std::string(phrase), [&menu, phrase] { say_and_return(menu, std::string(phrase)); })));
  }
}

/// As many of the latest as a headset's panel has room for.
std::string latest_lines(const std::vector<std::string>& lines) {
  constexpr std::size_t most_lines = 4;
  constexpr std::size_t enough_bytes = 160;
  std::string words;
  for (std::size_t shown = 0; shown < std::min(lines.size(), most_lines) && words.size() < enough_bytes; ++shown)
    words.insert(0, lines[lines.size() - 1 - shown] + (words.empty() ? "" : "\n"));
  return words;
}

Page chat_page(Menu& menu) {
  const Conversation& conversation = *menu.session.conversation;
  const msg::Talk* talk = conversation.talk();
  if (talk == nullptr) return talk_has_ended();
  Page page{"Chat with " + conversation.other().name};
  // Under the rows, so that a new line moves none of them.
  page.footnote = latest_lines(conversation.lines());
  if (!talk->open) {
    page.text = menu.session.server.status().online ? "The chat has closed." : "There is no connection to the server.";
  } else if (conversation.other_is_blocked()) {
    page.text = "You have blocked this player, so neither of you can write or speak to the other.";
  } else if (!talk->readable) {
    page.text = "Their program has no chat or voice.";
  } else {
    add_writing_rows(page, menu);
    Row voice = half(with_icon(Icon::microphone, link_row("Voice", menu, voice_page)));
    voice.value.insert(0, talk->own_voice ? "On  " : "Off  ");
    page.rows.push_back(std::move(voice));
  }
  const bool beside_voice = !page.rows.empty();
  page.rows.push_back(with_icon(Icon::options, link_row("Chat and safety", menu, chat_options)));
  page.rows.back().half = beside_voice;
  return page;
}

bool has_someone_to_talk_to(const Conversation& conversation) {
  const msg::Talk* talk = conversation.talk();
  return talk != nullptr && (talk->readable || !conversation.lines().empty());
}

}  // namespace

void add_conversation_rows(Page& page, Menu& menu) {
  if (has_someone_to_talk_to(*menu.session.conversation))
    page.rows.push_back(with_icon(Icon::chat, link_row("Chat", menu, chat_page)));
}

void add_conversation_shortcuts(std::vector<Row>& rows, Menu& menu) {
  Conversation& conversation = *menu.session.conversation;
  if (!conversation.is_open() || !has_someone_to_talk_to(conversation)) return;
  if (conversation.voice_use()) {
    bool& muted = conversation.microphone_muted;
    rows.push_back(with_icon(muted ? Icon::microphone_off : Icon::microphone,
                             button(muted ? "Unmute" : "Mute", [&muted] { muted = !muted; })));
    rows.back().id = "microphone";
  }
  rows.push_back(with_icon(Icon::chat, button("Chat", [&menu] { menu.open(chat_page); })));
}

std::string conversation_caption(const GameSession& session) {
  return session.conversation->caption();
}

}  // namespace cuelock::vrclient::pages
