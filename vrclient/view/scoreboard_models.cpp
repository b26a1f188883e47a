#include "vrclient/view/scoreboard_models.hpp"

#include <tuple>
#include <utility>

#include "vrclient/presentation/ball_sign.hpp"

namespace cuelock::vrclient {

void BallModel::set(const BallLook& look, const QString& sign) {
  const auto paint = [](const BallLook& of) { return std::tie(of.colour, of.striped, of.spotted); };
  if (paint(look) == paint(look_) && sign == sign_) return;
  look_ = look;
  sign_ = sign;
  Q_EMIT changed();
}

void ScoreLineModel::set(const ScoreLine& line, const Game& game, bool ball_marks) {
  for (std::size_t index = 0; index < line.balls.size(); ++index) {
    const BallId ball = line.balls[index];
    balls_.at(index)->set(game.look(ball), QString::fromStdString(ball_sign(game, ball, ball_marks)));
  }
  if (line == line_) return;
  line_ = line;
  Q_EMIT changed();
}

void ScoreboardModel::set(Scoreboard board, const Game& game, bool ball_marks) {
  for (std::size_t index = 0; index < board.lines.size(); ++index)
    lines_.at(index)->set(board.lines[index], game, ball_marks);
  if (board == board_) return;
  board_ = std::move(board);
  Q_EMIT changed();
}

}  // namespace cuelock::vrclient
