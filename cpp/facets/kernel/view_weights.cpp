#include "facets/kernel/view_weights.h"

#include <algorithm>
#include <cmath>

#include "facets/kernel/whitening.h"
#include "linalg/arrange.h"
#include "linalg/passes.h"
#include "linalg/product.h"

namespace cks {
namespace {

/// Keeps views that are nearly the same from fighting over their weight.
constexpr double kViewRidge = 1e-2;
constexpr int kAlternations = 10;
constexpr int kCoordinateSweeps = 20;

/// A row for each view: its entries among the given items, centred and scaled to unit length.
Matrix flattened(const std::vector<Matrix>& views, const Indices& items) {
  Matrix out(std::ssize(views), std::ssize(items) * std::ssize(items));
  for (Index v = 0; v < out.rows(); ++v) {
    Matrix view = submatrix(views[v], items, items);
    centre(view);
    view.diagonal().setZero();
    std::copy_n(view.data(), view.size(), out.row(v).data());
  }
  normalise_rows(out);
  return out;
}

/// Non-negative least squares by coordinate descent, scaled so that the mixture has unit length.
/// The weights are kept if no view agrees with the target at all.
void fit_weights(const MatrixD& overlaps, const VectorD& target, VectorD& weights) {
  VectorD fitted = weights;
  for (int sweep = 0; sweep < kCoordinateSweeps; ++sweep) {
    for (Index v = 0; v < fitted.size(); ++v) {
      const double residual = target[v] - overlaps.row(v).dot(fitted) - kViewRidge * fitted[v];
      fitted[v] = std::max(0.0, fitted[v] + residual / (overlaps(v, v) + kViewRidge));
    }
  }
  const double length = std::sqrt(fitted.dot(overlaps * fitted));
  if (length > 0) weights = fitted / length;
}

}  // namespace

ViewMixer::Side::Side(std::vector<Matrix> views) : kernels(std::move(views)) {
  for (Matrix& kernel : kernels) {
    whitened.push_back(whiten(kernel));
    centre(kernel);
    const float variance = kernel.diagonal().mean();
    scale(kernel, variance > 1e-20F ? 1 / variance : 0);
  }
}

Matrix ViewMixer::Side::mixture(const VectorD& weights) const {
  Matrix out = Matrix::Zero(kernels[0].rows(), kernels[0].cols());
  for (Index v = 0; v < weights.size(); ++v) out += static_cast<float>(weights[v]) * kernels[v];
  return out;
}

ViewMixer::ViewMixer(std::vector<Matrix> a, std::vector<Matrix> b) : a_(std::move(a)), b_(std::move(b)) {}

KernelPair ViewMixer::mix(const Indices& partners) const {
  const Matrix a = flattened(a_.whitened, all_indices(std::ssize(partners)));
  const Matrix b = flattened(b_.whitened, partners);
  const MatrixD a_overlaps = gram(a).cast<double>();
  const MatrixD b_overlaps = gram(b).cast<double>();
  const MatrixD agreement = product(a, b.transpose()).cast<double>();
  VectorD a_weights = VectorD::Ones(a.rows());
  VectorD b_weights = VectorD::Ones(b.rows());
  for (int round = 0; round < kAlternations; ++round) {
    fit_weights(a_overlaps, agreement * b_weights, a_weights);
    fit_weights(b_overlaps, agreement.transpose() * a_weights, b_weights);
  }
  return {a_.mixture(a_weights), b_.mixture(b_weights)};
}

}  // namespace cks
