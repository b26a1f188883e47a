#pragma once

#include "vrclient/play/link.hpp"

namespace cuelock::vrclient {

/// A match on a server, played or watched, as the link last told of it.
class OnlineMatch : public Contest {
 public:
  OnlineMatch(const Seating& seating, std::weak_ptr<Link> link)
      : Contest(seating.watching ? ContestKind::watched : ContestKind::online, seating.start, seating.sides,
                seating.seat, seating.billing),
        id_(seating.id),
        link_(std::move(link)) {}

  MatchId id() const { return id_; }

  void take(LinkNews& news) {
    if (news.history) history_ = *std::move(news.history);
    news.history.reset();
    to_play_ = news.status.my_turn;
    dealt_with_ = news.status.actions;
  }

  bool my_turn() const override {
    const std::shared_ptr<Link> link = link_.lock();
    return link && kind() == ContestKind::online && to_play_ && dealt_with_ == link->actions();
  }

  std::optional<std::string> act(const Action& action, std::optional<StrokeTrace> trace) override {
    const std::shared_ptr<Link> link = link_.lock();
    if (!link) return "There is no connection to the server.";
    link->act(action, std::move(trace));
    return std::nullopt;
  }

 private:
  MatchId id_;
  std::weak_ptr<Link> link_;
  bool to_play_ = false;
  std::uint64_t dealt_with_ = 0;
};

}  // namespace cuelock::vrclient
