#include "solvers/convex.h"

#include <algorithm>
#include <cmath>

#include "linalg/arrange.h"
#include "linalg/passes.h"
#include "linalg/product.h"
#include "matching/sinkhorn.h"
#include "solvers/admm.h"
#include "solvers/certificate.h"

namespace cks {
namespace {

constexpr double kStartingStiffness = 100;
/// The penalty is adapted, and the gap may be checked, after this many steps. Either costs about five.
constexpr int kStepsPerRound = 25;
constexpr int kFeasibilitySweeps = 50;
/// Of |K|² + |L|². An exact match has an optimum of 0, which no relative tolerance can reach.
constexpr double kNegligibleGap = 1e-12;
constexpr double kRoughGap = 5e-6;
/// The weight that ranks the runners-up: too little to move the objective or the sums.
constexpr float kRunnerUpWeight = 1e-7F;
/// Near an exact match the gap can stall at the limit of single precision. This many steps without advance end the run.
constexpr int kPatience = 750;
constexpr double kLeastAdvance = 1e-3;
/// Leaves room for the difference between the running objective and the precise one.
constexpr double kToleranceMargin = 0.995;

/// The optimum is mostly zeros, which would leave an item's alternatives tied. This orders them by how well their
/// kernel rows agree under the match.
void rank_runners_up(Matrix& plan, Matrix k, Matrix l, const Constraints& constraints) {
  for (Matrix* kernel : {&k, &l}) {
    centre(*kernel);
    normalise_rows(*kernel);
  }
  Matrix agreement = product(k, sparse_product(plan, l.transpose()));
  const double deviation = spread(agreement);
  if (!(deviation > 1e-6)) return;
  exponentiate_rows(agreement, static_cast<float>(1 / deviation));
  constraints.fill_excluded(agreement, 0);
  scale_rows_and_columns(agreement, kRunnerUpWeight * row_sums(agreement).cwiseInverse(), Vector::Ones(plan.cols()));
  plan = plan.cwiseMax(agreement);
}

/// The best plan seen and the best bound proved.
class Bracket {
 public:
  Bracket(const Matrix& k, const Matrix& l, const Polytope& polytope, double tolerance)
      : k_(k),
        l_(l),
        polytope_(polytope),
        tolerance_(tolerance),
        energy_(inner_product(k, k) + inner_product(l, l)),
        plan_(polytope.flat()),
        objective_(convex_objective(k, l, plan_)) {}

  void tighten(const Admm& admm) {
    Matrix plan = admm.plan();
    polytope_.make_feasible(plan, kFeasibilitySweeps);
    // Towards an exact match ADMM creeps, long after its rounding is right.
    if (plan.rows() == plan.cols()) offer(plan_of(polytope_.constraints().best_partners(plan), plan.cols()));
    offer(std::move(plan));
    bound_ = std::max(bound_, convex_lower_bound(k_, l_, polytope_, admm.unclipped_plan(), admm.multipliers()));
  }

  [[nodiscard]] bool closed() const { return objective_ - bound_ <= kToleranceMargin * allowed_gap(); }

  /// Whether the gap is still far above what the rounding of rough products could add to it.
  [[nodiscard]] bool wide() const { return objective_ - bound_ > kRoughGap * energy_; }

  /// From 0 at a gap as large as the objective to 1 at the tolerance, on a log scale.
  [[nodiscard]] double closeness() const {
    return closed() ? 1 : std::log((objective_ - bound_) / objective_) / std::log(allowed_gap() / objective_);
  }

  ConvexSolution finish(int iterations) {
    rank_runners_up(plan_, k_, l_, polytope_.constraints());
    objective_ = precise_convex_objective(k_, l_, plan_);
    const double gap = std::max(0.0, objective_ - bound_);
    return {std::move(plan_), objective_, gap, iterations, gap <= allowed_gap()};
  }

 private:
  [[nodiscard]] double allowed_gap() const { return std::max(tolerance_ * objective_, kNegligibleGap * energy_); }

  void offer(Matrix plan) {
    const double objective = convex_objective(k_, l_, plan);
    if (!(objective < objective_)) return;
    objective_ = objective;
    plan_ = std::move(plan);
  }

  const Matrix& k_;
  const Matrix& l_;
  const Polytope& polytope_;
  double tolerance_;
  double energy_;
  Matrix plan_;
  double objective_;
  double bound_ = 0;
};

}  // namespace

ConvexSolution solve_convex(const Matrix& k, const Matrix& l, const Polytope& polytope, const ConvexOptions& options,
                            const Progress& progress) {
  Bracket bracket(k, l, polytope, options.tolerance);
  if (bracket.closed()) return bracket.finish(0);

  const Spectrum k_spectrum = eigendecompose(k);
  const Spectrum l_spectrum = eigendecompose(l);
  Admm admm(k_spectrum, l_spectrum, polytope, kStartingStiffness);
  int iterations = 0;
  double closeness = 0;
  int last_advance = 0;
  double next_check = 0;
  while (iterations < options.max_iterations) {
    admm.step(bracket.wide() ? Precision::kRough : Precision::kFull);
    ++iterations;
    const bool round_ends = iterations % kStepsPerRound == 0;
    if ((round_ends && iterations >= next_check) || iterations == options.max_iterations) {
      bracket.tighten(admm);
      if (bracket.closed()) break;
      if (bracket.closeness() > closeness + kLeastAdvance) {
        closeness = bracket.closeness();
        last_advance = iterations;
      }
      if (iterations - last_advance >= kPatience) break;
      // The wider the gap, the longer the next check can wait.
      next_check = iterations * (1 + (1 - closeness) / 2);
    }
    if (round_ends) admm.adapt_penalty();
    progress.report(std::max(closeness, static_cast<double>(iterations) / options.max_iterations));
  }
  return bracket.finish(iterations);
}

}  // namespace cks
