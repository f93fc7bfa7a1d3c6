#include "solvers/admm.h"

#include <algorithm>
#include <cmath>

#include "linalg/passes.h"
#include "linalg/product.h"

namespace cks {
namespace {

constexpr float kRelaxation = 1.8F;
/// The ratio of scaled multipliers to plan at which photos, text and points all converged near their fastest.
constexpr double kMultiplierRatio = 1.5;
/// A smaller change of ρ does not repay a new factorisation.
constexpr double kLeastPenaltyChange = 1.5;
constexpr double kMostPenaltyChange = 10;

}  // namespace

Admm::Admm(const Spectrum& k, const Spectrum& l, const Polytope& polytope, double stiffness)
    : k_(k),
      l_(l),
      polytope_(polytope),
      proximal_(k, l, polytope.column_sums()),
      state_(polytope.flat()),
      plan_(state_) {
  const Matrix& curvature = proximal_.curvatures();
  const double median = quantile({curvature.data(), curvature.data() + curvature.size()}, 0.5);
  proximal_.set_penalty(std::max(stiffness * median, 100 * proximal_.least_penalty()));
  spectral_state_ = spectral_plan_ = spectral_unclipped_ = to_spectral(plan_);
}

Matrix Admm::to_spectral(const Matrix& plan) const {
  return product(k_.vectors.transpose(), sparse_product(plan, l_.vectors));
}

Matrix Admm::from_spectral(const Matrix& coefficients) const {
  return product(product(k_.vectors, coefficients), l_.vectors.transpose());
}

void Admm::step() {
  spectral_unclipped_ = 2 * spectral_plan_ - spectral_state_;
  proximal_.apply(spectral_unclipped_);
  spectral_state_ += kRelaxation * (spectral_unclipped_ - spectral_plan_);

  state_ = from_spectral(spectral_state_);
  polytope_.clip(state_, plan_);
  spectral_plan_ = to_spectral(plan_);
}

void Admm::adapt_penalty() {
  const double ratio = (state_ - plan_).norm() / (kMultiplierRatio * plan_.norm());
  const double wanted = std::clamp(ratio, 1 / kMostPenaltyChange, kMostPenaltyChange) * proximal_.penalty();
  const double penalty = std::max(wanted, proximal_.least_penalty());
  if (!(std::abs(std::log(penalty / proximal_.penalty())) >= std::log(kLeastPenaltyChange))) return;
  // Y - Z holds the multipliers divided by ρ.
  const auto rescale = static_cast<float>(proximal_.penalty() / penalty);
  state_ = plan_ + rescale * (state_ - plan_);
  spectral_state_ = spectral_plan_ + rescale * (spectral_state_ - spectral_plan_);
  proximal_.set_penalty(penalty);
}

Matrix Admm::unclipped_plan() const { return from_spectral(spectral_unclipped_); }

Matrix Admm::multipliers() const { return static_cast<float>(proximal_.penalty()) * (plan_ - state_); }

}  // namespace cks
