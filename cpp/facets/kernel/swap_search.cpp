#include "facets/kernel/swap_search.h"

#include <algorithm>
#include <limits>

#include "assignment/hungarian.h"
#include "linalg/arrange.h"

namespace cks {
namespace {

constexpr Index kMostStarts = 100;
/// Starts are cut back so that their work, about m²n each, stays under this.
constexpr Index kWorkLimit = 4'000'000;
/// A log-weight of 1 is worth this many standard deviations of the scores, as at the end of annealing.
constexpr float kBiasWorth = 0.25F;
constexpr float kLeastGain = 1e-5F;

/// Hill climbing on ½ Σ A_ik B_p(i)p(k) + Σ reward_i,p(i).
class Climber {
 public:
  Climber(const DensePair& symmetric, const Matrix& rewards, Indices partners)
      : structure_(symmetric), rewards_(rewards), partners_(std::move(partners)), scores_(symmetric.scores(partners_)) {
    // The cap is only a guard: rounding could otherwise cycle.
    for (Index step = 0; step < 10 * scores_.rows() && improve(); ++step) {
    }
  }

  [[nodiscard]] const Indices& partners() const { return partners_; }

  [[nodiscard]] double value() const {
    double total = 0;
    for (Index i = 0; i < scores_.rows(); ++i) total += scores_(i, partners_[i]) / 2 + rewards_(i, partners_[i]);
    return total;
  }

 private:
  [[nodiscard]] float change(int i, int to) const {
    return scores_(i, to) - scores_(i, partners_[i]) + (rewards_(i, to) - rewards_(i, partners_[i]));
  }

  bool improve() {
    const Indices owners = invert(partners_, scores_.cols());
    float best_gain = kLeastGain;
    Pair best{kNone, kNone};
    for (int i = 0; i < scores_.rows(); ++i) {
      for (int j = 0; j < scores_.cols(); ++j) {
        const int k = owners[j];
        if (k >= i) continue;
        float gain = change(i, j);
        if (k != kNone)
          gain += change(k, partners_[i]) + 2 * structure_.a()(i, k) * structure_.b_transposed()(partners_[i], j);
        if (gain > best_gain) {
          best_gain = gain;
          best = {i, j};
        }
      }
    }
    if (best.row == kNone) return false;
    if (owners[best.col] != kNone) move(owners[best.col], partners_[best.row]);
    move(best.row, best.col);
    return true;
  }

  void move(int row, int to) {
    const Eigen::RowVectorXf difference =
        structure_.b_transposed().row(to) - structure_.b_transposed().row(partners_[row]);
    for (Index i = 0; i < scores_.rows(); ++i) scores_.row(i) += structure_.a()(row, i) * difference;
    partners_[row] = to;
  }

  const DensePair& structure_;
  const Matrix& rewards_;
  Indices partners_;
  Matrix scores_;
};

}  // namespace

Indices swap_search(const DensePair& dense, const Indices& start, const Constraints& constraints, const Matrix* bias,
                    Random& random) {
  const DensePair symmetric((dense.a() + transposed(dense.a())) / 2,
                            (dense.b_transposed() + transposed(dense.b_transposed())) / 2);
  const Index m = dense.a().rows();
  const Index n = dense.b_transposed().rows();
  Matrix rewards = Matrix::Zero(m, n);
  if (bias != nullptr) rewards = *bias * (kBiasWorth * score_unit(symmetric.scores(start)));
  constraints.fill_excluded(rewards, -std::numeric_limits<float>::infinity());

  Indices best;
  double best_value = std::numeric_limits<double>::lowest();
  const Index starts = std::clamp<Index>(kWorkLimit / (m * m * n), 2, kMostStarts);
  for (Index attempt = 0; attempt < starts; ++attempt) {
    const Climber climber(symmetric, rewards,
                          attempt == 0 ? start : constraints.best_partners(uniform_noise(m, n, random)));
    if (climber.value() > best_value + kLeastGain) {
      best_value = climber.value();
      best = climber.partners();
    }
  }
  return best;
}

}  // namespace cks
