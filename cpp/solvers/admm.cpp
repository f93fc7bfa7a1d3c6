#include "solvers/admm.h"

#include <algorithm>
#include <cmath>

#include "linalg/order.h"
#include "linalg/product.h"

namespace cks {
namespace {

constexpr float kRelaxation = 1.8F;
/// A smaller change of ρ does not repay a new factorisation.
constexpr double kLeastPenaltyChange = 1.2;
constexpr double kMostPenaltyChange = 10;

}  // namespace

Admm::Admm(const Spectrum& k, const Spectrum& l, const Polytope& polytope, double stiffness)
    : k_(k),
      l_(l),
      polytope_(polytope),
      proximal_(k, l, polytope.column_sums()),
      state_(polytope.flat()),
      plan_(state_),
      last_plan_(state_),
      last_multipliers_(Matrix::Zero(state_.rows(), state_.cols())) {
  const Matrix& curvature = proximal_.curvatures();
  const double median = quantile({curvature.data(), curvature.data() + curvature.size()}, 0.5);
  proximal_.set_penalty(std::max(stiffness * median, 100 * proximal_.least_penalty()));
  spectral_state_ = spectral_plan_ = spectral_unclipped_ = to_spectral(plan_);
}

Matrix Admm::to_spectral(const Matrix& plan, Precision precision) const {
  return product(k_.vectors.transpose(), sparse_product(plan, l_.vectors, precision), precision);
}

Matrix Admm::from_spectral(const Matrix& coefficients, Precision precision) const {
  return product(product(k_.vectors, coefficients, precision), l_.vectors.transpose(), precision);
}

void Admm::step(Precision precision) {
  spectral_unclipped_ = 2 * spectral_plan_ - spectral_state_;
  proximal_.apply(spectral_unclipped_);
  spectral_state_ += kRelaxation * (spectral_unclipped_ - spectral_plan_);

  state_ = from_spectral(spectral_state_, precision);
  polytope_.clip(state_, plan_);
  spectral_plan_ = to_spectral(plan_, precision);
}

void Admm::adapt_penalty() {
  // Steps are best spent when the plan and its scaled multipliers have equally far to go, and how far each has just
  // come stands in for that (Applegate et al. 2021).
  const Matrix scaled_multipliers = state_ - plan_;
  const double ratio =
      std::sqrt((scaled_multipliers - last_multipliers_ / proximal_.penalty()).norm() / (plan_ - last_plan_).norm());
  last_multipliers_ = scaled_multipliers * proximal_.penalty();
  last_plan_ = plan_;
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
