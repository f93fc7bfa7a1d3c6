#include "layout/blur.h"

#include <algorithm>
#include <cmath>

#include "assignment/hungarian.h"
#include "layout/places.h"
#include "linalg/arrange.h"
#include "linalg/gaussian.h"
#include "linalg/passes.h"
#include "linalg/product.h"
#include "linalg/subspace.h"

namespace cks {
namespace {

constexpr Index kLayoutFeatures = 48;
constexpr int kBlurSteps = 30;
/// Standard deviations of the blur: first as a share of the longest gap, last in spacings.
constexpr float kFirstRadius = 0.15F;
constexpr float kLastRadius = 0.8F;

}  // namespace

Indices blur_and_reassign(const Matrix& distances, const Matrix& gaps, Indices placed, const Progress& progress) {
  const Matrix features = kernel_components(-0.5F * distances.cwiseAbs2(), kLayoutFeatures);
  const double last = kLastRadius * place_spacing(gaps);
  const double first = std::max<double>(kFirstRadius * std::sqrt(gaps.maxCoeff()), last);
  Reassigner reassigner;
  for (int step = 0; step <= kBlurSteps; ++step) {
    const double share = static_cast<double>(step) / kBlurSteps;
    const double radius = first * std::pow(last / first, share);
    Matrix blur = gaussian_kernel(gaps, 0.5 / (radius * radius));
    // An item that counted towards its own place would never leave it.
    blur.diagonal().setZero();
    scale_rows_and_columns(blur, row_sums(blur).cwiseMax(1e-20F).cwiseInverse(), Vector::Ones(blur.cols()));
    const Matrix targets = product(blur, submatrix(features, invert(placed, gaps.rows()), all_indices(features.cols())),
                                   Precision::kRough);
    // Squared lengths are the same for every full assignment, so the inner products decide.
    placed = reassigner.best_partners(product(features, targets.transpose()));
    progress.report(share);
  }
  return placed;
}

}  // namespace cks
