// The only file that includes Eigen, which is slow to compile.
#include "analysis/fit/least_squares.hpp"

#include <numeric>

#include <unsupported/Eigen/LevenbergMarquardt>

namespace cuelock::analysis {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr double difference_step = 1e-4;
constexpr double shared_step = 3e-3;
/// A step that takes less than this share off the sum of squares is the last.
constexpr double least_gain = 1e-3;
constexpr int following_steps = 4;

VectorXd vector_of(const Numbers& numbers) {
  return Eigen::Map<const VectorXd>(numbers.data(), std::ssize(numbers));
}

Numbers numbers_of(const VectorXd& vector) {
  return {vector.data(), vector.data() + vector.size()};
}

/// What Eigen's solver calls. It asks for a Jacobian only at the point that it last evaluated.
struct Functor : Eigen::DenseFunctor<double> {
  using DenseFunctor::DenseFunctor;

  int operator()(const VectorXd& at, VectorXd& out) const {
    out = evaluate(numbers_of(at));
    return stop.stop_requested() ? -1 : 0;
  }
  int df(const VectorXd& at, MatrixXd& out) const {
    out = differentiate(numbers_of(at));
    return stop.stop_requested() ? -1 : 0;
  }

  std::function<VectorXd(const Numbers&)> evaluate;
  std::function<MatrixXd(const Numbers&)> differentiate;
  std::stop_token stop;
};

double solve(Functor& functor, Numbers& unknowns, int steps) {
  Eigen::LevenbergMarquardt<Functor> solver(functor);
  solver.setMaxfev(steps + 1);
  solver.setFtol(least_gain);
  VectorXd at = vector_of(unknowns);
  solver.minimize(at);
  unknowns = numbers_of(at);
  return solver.fnorm() * solver.fnorm();
}

Numbers offset_by(Numbers numbers, std::size_t index, double step) {
  numbers[index] += step;
  return numbers;
}

MatrixXd jacobian(const Residuals& residuals, const Numbers& at, const VectorXd& here) {
  MatrixXd slopes(here.size(), std::ssize(at));
  for (Index column = 0; column < slopes.cols(); ++column) {
    slopes.col(column) = (vector_of(residuals(offset_by(at, column, difference_step))) - here) / difference_step;
  }
  return slopes;
}

/// The groups' residuals as a function of the shared unknowns alone, followed by the anchors.
class Projection {
 public:
  Projection(const SharedProblem& problem, const os::Job& job)
      : problem_(problem),
        job_(job.stage(0, 0)),
        base_(problem.shared),
        base_own_(problem.own),
        own_(problem.own),
        drifts_(problem.own.size()) {
    for (std::size_t group = 0; const Residuals& residuals : problem.groups_at(base_)) {
      drifts_[group] = MatrixXd::Zero(std::ssize(own_[group]), std::ssize(base_));
      const Numbers errors = residuals(own_[group++]);
      starts_.push_back(starts_.back() + std::ssize(errors));
      caps_.push_back(sum_of_squares(errors));
    }
    const double mean = std::reduce(caps_.begin(), caps_.end()) / static_cast<double>(caps_.size());
    for (double& cap : caps_) cap += mean;
  }

  Index rows() const { return starts_.back() + std::ssize(base_); }
  const std::vector<Numbers>& own() const { return own_; }

  VectorXd evaluate(const Numbers& shared) {
    const std::vector<Residuals> groups = problem_.groups_at(shared);
    const VectorXd move = vector_of(shared) - vector_of(base_);
    VectorXd all = VectorXd::Zero(rows());
    all.tail(move.size()) = problem_.anchor * (vector_of(shared) - vector_of(problem_.shared));
    each_group([&](std::size_t group) {
      Numbers own = numbers_of(vector_of(base_own_[group]) + drifts_[group].lazyProduct(move));
      if (sum_of_squares(groups[group](base_own_[group])) < sum_of_squares(groups[group](own))) own = base_own_[group];
      const double cost = minimise(groups[group], own, following_steps);
      const double weight = cost > caps_[group] ? std::sqrt(caps_[group] / cost) : 1;
      all.segment(starts_[group], starts_[group + 1] - starts_[group]) = weight * vector_of(groups[group](own));
      own_[group] = std::move(own);
    });
    return all;
  }

  MatrixXd differentiate(const Numbers& shared) {
    base_ = shared;
    base_own_ = own_;
    const std::vector<Residuals> groups = problem_.groups_at(shared);
    std::vector<std::vector<Residuals>> above(shared.size());
    std::vector<std::vector<Residuals>> below(shared.size());
    for (std::size_t index = 0; index < shared.size(); ++index) {
      above[index] = problem_.groups_at(offset_by(shared, index, shared_step));
      below[index] = problem_.groups_at(offset_by(shared, index, -shared_step));
    }
    MatrixXd all = MatrixXd::Zero(rows(), std::ssize(shared));
    all.bottomRows(all.cols()).diagonal().setConstant(problem_.anchor);
    each_group([&](std::size_t group) {
      const VectorXd here = vector_of(groups[group](own_[group]));
      if (here.squaredNorm() > caps_[group]) return;
      const MatrixXd by_own = jacobian(groups[group], own_[group], here);
      const Eigen::ColPivHouseholderQR<MatrixXd> factors(by_own);
      for (Index column = 0; column < all.cols(); ++column) {
        // A difference across a jump is no slope, so the gentler side is taken.
        const VectorXd up = vector_of(above[column][group](own_[group])) - here;
        const VectorXd down = here - vector_of(below[column][group](own_[group]));
        const VectorXd slope = (up.squaredNorm() < down.squaredNorm() ? up : down) / shared_step;
        const VectorXd absorbed = factors.solve(slope);
        drifts_[group].col(column) = -absorbed;
        all.col(column).segment(starts_[group], here.size()) = slope - by_own.lazyProduct(absorbed);
      }
    });
    return all;
  }

 private:
  /// Each group writes to rows and entries of its own.
  void each_group(const std::function<void(std::size_t)>& work) const {
    const auto run = [&](std::size_t group) {
      work(group);
      return group;
    };
    os::for_each_index(own_.size(), job_, run, [](std::size_t /*group*/) {});
  }

  const SharedProblem& problem_;
  os::Job job_;
  Numbers base_;  ///< Where the last Jacobian was taken.
  std::vector<Numbers> base_own_;
  std::vector<Numbers> own_;
  std::vector<MatrixXd> drifts_;  ///< How each group's best unknowns move with the shared ones.
  std::vector<Index> starts_{0};
  /// The most that each group can cost. One that falls off a cliff must not veto a step that suits the rest.
  Numbers caps_;
};

}  // namespace

double sum_of_squares(std::span<const double> residuals) {
  return std::inner_product(residuals.begin(), residuals.end(), residuals.begin(), 0.0);
}

double minimise(const Residuals& residuals, Numbers& unknowns, int steps) {
  Numbers last_at = unknowns;
  VectorXd last = vector_of(residuals(unknowns));
  Functor functor(static_cast<int>(unknowns.size()), static_cast<int>(last.size()));
  functor.evaluate = [&](const Numbers& at) {
    if (at != last_at) last = vector_of(residuals(at));
    last_at = at;
    return last;
  };
  functor.differentiate = [&](const Numbers& at) { return jacobian(residuals, at, functor.evaluate(at)); };
  return solve(functor, unknowns, steps);
}

void minimise(SharedProblem& problem, int steps, const os::Job& job) {
  Projection projection(problem, job);
  Functor functor(static_cast<int>(problem.shared.size()), static_cast<int>(projection.rows()));
  functor.evaluate = [&](const Numbers& at) { return projection.evaluate(at); };
  functor.differentiate = [&](const Numbers& at) { return projection.differentiate(at); };
  functor.stop = job.stop;
  Numbers shared = problem.shared;
  solve(functor, shared, steps);
  projection.evaluate(shared);
  problem.shared = std::move(shared);
  problem.own = projection.own();
}

}  // namespace cuelock::analysis
