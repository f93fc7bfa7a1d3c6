// Least-squares estimation of squared-loss mutual information (Suzuki, Sugiyama, Kanamori and Sese 2009).
// Throughout, K and L are kernels of the same paired items, in the same order.
#pragma once

#include "linalg/matrix.h"

namespace cks {

struct DensityRatio {
  /// The ratio p(x, y) / p(x) p(y) is modelled as Σ α_s K(x, x_s) L(y, y_s).
  VectorD alpha;
  /// ½ αᵀh - ½.
  double information = 0;
};

/// α = (G + λI)⁻¹ h, with G = (KKᵀ)∘(LLᵀ) / m² and h = (K∘L)1 / m. λ is `ridge` times the mean of G's diagonal.
DensityRatio fit_density_ratio(const Matrix& k, const Matrix& l, double ridge);

/// The squared error of that fit on held-out pairs, up to a constant, by cross-validation. Lower is better.
double held_out_error(const Matrix& k, const Matrix& l, double ridge);

}  // namespace cks
