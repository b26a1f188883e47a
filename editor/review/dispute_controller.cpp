#include "editor/review/dispute_controller.hpp"

#include "editor/review/records/source.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/match/dispute_state.hpp"
#include "sim/math/hex.hpp"
#include "wording/match_words.hpp"
#include "wording/ruling_words.hpp"

namespace cuelock::editor {
namespace {

/// The latest ruling that did more than uphold, or null.
const Note* last_overruling(const Replay& replay) {
  const Note* last = nullptr;
  for (const Note& note : replay.notes) {
    const auto* ruling = std::get_if<RefereeRuling>(&note.body);
    if (ruling != nullptr && ruling->decision != Decision::uphold) last = &note;
  }
  return last;
}

std::vector<RefereeRuling> possible_rulings(const CheckedMatch& match, int action) {
  const Replay& replay = match.replay();
  std::vector<RefereeRuling> rulings{{Decision::uphold}};
  if (replay.seal.status == MatchStatus::live) {
    rulings.push_back({dispute_state_of(replay.notes).pause ? Decision::resume : Decision::pause});
    if (action >= 0 && match.review().shoot(action) != nullptr) rulings.push_back({Decision::restore, action});
    for (const Seat seat : {0, 1}) rulings.push_back({Decision::award_frame, {}, seat});
  }
  if (replay.seal.status != MatchStatus::aborted) {
    for (const Seat seat : {0, 1}) rulings.push_back({Decision::award_match, {}, seat});
    rulings.push_back({Decision::void_match});
  }
  return rulings;
}

}  // namespace

DisputeController::DisputeController(MatchView& match) : match_(match) {
  connect(&match, &MatchView::matchChanged, this, &DisputeController::describe_match);
}

void DisputeController::set_server(std::shared_ptr<ServerSource> server, const QString& key) {
  if (server != server_) {
    prepared_.reset();
    choose(-1);
  }
  server_ = std::move(server);
  key_ = key;
  describe_match();
}

void DisputeController::describe_match() {
  seated_ = live_ = paused_ = overruled_ = outdated_ = false;
  if (const std::shared_ptr<const CheckedMatch>& shown = match_.shown()) {
    const Replay& replay = shown->replay();
    for (const Player& player : replay.header.players) {
      for (const PublicKey& key : player.keys) seated_ = seated_ || text(hex(key)) == key_;
    }
    const DisputeState disputes = dispute_state_of(replay.notes);
    outdated_ = prepared_ && prepared_->replay().header.id == replay.header.id &&
                dispute_state_of(prepared_->replay().notes).items != disputes.items;
    live_ = replay.seal.status == MatchStatus::live;
    paused_ = live_ && disputes.pause.has_value();
    overruled_ = last_overruling(replay) != nullptr;
    review();
  }
  Q_EMIT changed();
}

void DisputeController::list_options() {
  prepared_ = match_.shown();
  outdated_ = false;
  refusal_ = irreversible_ = {};
  const Replay& replay = prepared_->replay();
  readers_ = text(purpose_ == Flagging ? wording::flag_readers_words(replay.header)
                                       : wording::ruling_readers_words(replay.header));
  std::vector<NoteRow> notes;
  const auto add_note = [&](const Note& note, Tone tone) {
    const wording::Fact words = wording::note_words(note, replay.names);
    notes.push_back({static_cast<int>(note.seq), text(words.label), text(words.value), {}, tone});
  };
  offered_.clear();
  if (purpose_ == Reversing) {
    if (const Note* last = last_overruling(replay)) add_note(*last, Tone::Accent);
    if (const Result<RefereeRuling, std::string> reversal = reversal_of(replay)) {
      offered_ = {*reversal};
    } else {
      irreversible_ = text(reversal.error());
    }
  } else if (purpose_ != Flagging) {
    offered_ = possible_rulings(*prepared_, action_);
  }
  if (!offered_.empty()) {
    for (const Note& flag : dispute_state_of(replay.notes).open) add_note(flag, Tone::Caution);
  }
  to_read_.assign(notes);
  options_.clear();
  for (const RefereeRuling& ruling : offered_) options_.push_back(text(wording::ruling_order_words(ruling, replay)));
  Q_EMIT prepared();
}

void DisputeController::prepare(Purpose purpose) {
  purpose_ = purpose;
  action_ = match_.current();
  list_options();
  const auto wanted = std::ranges::find_if(offered_, [purpose](const RefereeRuling& ruling) {
    return purpose == Reversing || (purpose == Pausing && !settles_flags(ruling.decision));
  });
  choose(static_cast<int>(wanted - offered_.begin()));
}

void DisputeController::catchUp() {
  const QString chosen = options_.value(option_);
  list_options();
  choose(purpose_ == Reversing ? 0 : static_cast<int>(options_.indexOf(chosen)));
}

void DisputeController::choose(int option) {
  option_ = option < std::ssize(offered_) ? option : -1;
  refusal_.clear();
  preview_.clear();
  review();
  Q_EMIT changed();
}

void DisputeController::review() {
  if (server_ && prepared_ && option_ >= 0 && !sending())
    preview_.ask(server_, prepared_->replay().header.id, offered_[option_]);
}

void DisputeController::send(const QString& reason) {
  if (!server_ || !prepared_ || sending() || (purpose_ != Flagging && !preview_.ready())) return;
  // A reason is one paragraph, however it was pasted.
  const std::string paragraph = reason.simplified().toStdString();
  const std::optional<std::string> fault = reason_fault(paragraph);
  refusal_ = fault ? "The reason will not do: " + text(*fault) + "." : "";
  if (!fault) {
    std::optional<RefereeRuling> ruling;
    if (purpose_ != Flagging) ruling.emplace(offered_[option_]).reason = paragraph;
    worker_.run(
        [server = server_, match = prepared_, action = action_, paragraph, ruling, seen = preview_.seen()] {
          return ruling ? server->rule(match->replay(), *ruling, seen)
                        : server->flag(match->replay(), action, paragraph);
        },
        [this, names = prepared_->replay().names](const msg::Noted& noted) { report(noted, names); },
        [this](const QString& message) {
          refusal_ = message;
          review();
          Q_EMIT changed();
          Q_EMIT refused();
        });
  }
  Q_EMIT changed();
}

void DisputeController::report(const msg::Noted& noted, const std::array<std::string, 2>& names) {
  QString words = text(wording::note_words(noted.note, names).label) + ".";
  for (const Seat seat : {0, 1}) {
    if (!noted.ratings) continue;
    words +=
        QString(" %1 is now rated %2.").arg(text(names[seat]), QString::number((*noted.ratings)[seat].rating, 'f', 0));
  }
  choose(-1);
  Q_EMIT recorded(words);
}

}  // namespace cuelock::editor
