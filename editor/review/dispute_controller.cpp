#include "editor/review/dispute_controller.hpp"

#include "analysis/review/evidence.hpp"
#include "editor/review/records/source.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/match/dispute_state.hpp"
#include "sim/math/hex.hpp"
#include "wording/game_words.hpp"
#include "wording/match_words.hpp"

namespace cuelock::editor {

struct DisputeController::Option {
  RefereeRuling ruling;
  std::string label;
  std::string effect;
};

DisputeController::DisputeController(MatchView& match) : match_(match) {
  connect(&match, &MatchView::matchChanged, this, &DisputeController::describe_match);
}

DisputeController::~DisputeController() = default;

void DisputeController::set_server(std::shared_ptr<ServerSource> server, const QString& key) {
  server_ = std::move(server);
  key_ = key;
  describe_match();
}

void DisputeController::describe_match() {
  seated_ = live_ = paused_ = outdated_ = false;
  if (const std::shared_ptr<const CheckedMatch>& shown = match_.shown()) {
    const Replay& replay = shown->replay();
    for (const Player& player : replay.header.players) {
      for (const PublicKey& key : player.keys) seated_ = seated_ || text(hex(key)) == key_;
    }
    outdated_ = prepared_ && dispute_state_of(prepared_->replay().notes).items != dispute_state_of(replay.notes).items;
    live_ = replay.seal.status == MatchStatus::live;
    paused_ = live_ && dispute_state_of(replay.notes).pause.has_value();
  }
  Q_EMIT changed();
}

void DisputeController::prepare() {
  prepared_ = match_.shown();
  action_ = match_.current();
  refusal_.clear();
  outdated_ = false;
  const Replay& replay = prepared_->replay();
  offered_ = {{{Decision::uphold}, "Uphold", live_ ? "Play stands, and goes on." : "The result stands."}};
  if (live_) {
    offered_.push_back(paused_
                           ? Option{{Decision::resume}, "Resume play", "The clock starts afresh. Open flags stay open."}
                           : Option{{Decision::pause},
                                    "Pause the match",
                                    "Until any next ruling, or for 30 minutes. Open flags stay open."});
    if (match_.atShot()) {
      offered_.push_back({{Decision::restore, action_},
                          "Restore the position before action " + std::to_string(action_),
                          "The balls, the turn and the score go back. Later actions stay in the record."});
    }
    const std::string frame(wording::frame_word(prepared_->review().game()));
    for (const Seat seat : {0, 1}) {
      offered_.push_back({{Decision::award_frame, {}, seat},
                          "Award the " + frame + " to " + replay.names[seat],
                          "The " + frame + " that is now being played ends."});
    }
  }
  if (replay.seal.status != MatchStatus::aborted) {
    for (const Seat seat : {0, 1}) {
      offered_.push_back({{Decision::award_match, {}, seat},
                          "Award the match to " + replay.names[seat],
                          live_ ? "The match ends for good, and is rated."
                                : "The ratings are corrected. A knockout tournament voids and replays whatever "
                                  "followed from the old result."});
    }
    offered_.push_back({{Decision::void_match},
                        "Void the match",
                        live_ ? "The match ends for good, unrated."
                              : "The result and its rating changes are taken away. A tournament replays it, and "
                                "whatever followed from it."});
  }
  std::vector<RulingOptionRow> rows;
  rows.reserve(offered_.size());
  for (const Option& option : offered_) rows.push_back({text(option.label), text(option.effect)});
  options_.assign(rows);

  std::vector<LabelledValue> flags;
  for (const Note& flag : dispute_state_of(replay.notes).open) {
    const wording::Fact words = wording::note_words(flag, replay.names);
    flags.push_back({text(words.label), text(words.value)});
  }
  open_flags_.assign(flags);
  Q_EMIT changed();
}

int DisputeController::pauseOption() const {
  const auto found =
      std::ranges::find_if(offered_, [](const Option& option) { return !settles_flags(option.ruling.decision); });
  return found == offered_.end() ? -1 : static_cast<int>(found - offered_.begin());
}

void DisputeController::rule(int option, const QString& reason) {
  if (option < 0 || option >= std::ssize(offered_)) return;
  send(reason, [server = server_, match = prepared_, chosen = offered_[option].ruling](const std::string& paragraph) {
    RefereeRuling ruling = chosen;
    ruling.reason = paragraph;
    return server->rule(match->replay(), ruling, std::nullopt);
  });
}

void DisputeController::flag(const QString& reason) {
  send(reason, [server = server_, match = prepared_, action = action_](const std::string& paragraph) {
    return server->flag(match->replay(), action, paragraph);
  });
}

void DisputeController::send(const QString& reason, const std::function<msg::Noted(const std::string&)>& call) {
  if (!server_ || !prepared_ || sending()) return;
  // A reason is one paragraph, however it was pasted.
  const std::string paragraph = reason.simplified().toStdString();
  const std::optional<std::string> fault = reason_fault(paragraph);
  refusal_ = fault ? "The reason will not do: " + text(*fault) + "." : "";
  if (!fault) {
    worker_.run([call, paragraph] { return call(paragraph); },
                [this, names = prepared_->replay().names](const msg::Noted& noted) {
                  QString words = text(wording::note_words(noted.note, names).label) + ".";
                  for (const Seat seat : {0, 1}) {
                    if (!noted.ratings) continue;
                    words += QString(" %1 is now rated %2.")
                                 .arg(text(names[seat]), QString::number((*noted.ratings)[seat].rating, 'f', 0));
                  }
                  Q_EMIT changed();
                  Q_EMIT recorded(words);
                },
                [this](const QString& message) {
                  refusal_ = message;
                  Q_EMIT changed();
                  Q_EMIT refused();
                });
  }
  Q_EMIT changed();
}

}  // namespace cuelock::editor
