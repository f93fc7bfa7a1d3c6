#include "model/logistic.h"

#include <cmath>

#include "linalg/decompositions.h"
#include "linalg/passes.h"
#include "linalg/product.h"

namespace cks {
namespace {

constexpr int kMostNewtonSteps = 12;
/// Per expected pair: a smaller fall in the loss changes no chance visibly.
constexpr double kLeastFall = 3e-3;

struct Point {
  Vector weights;
  Eigen::ArrayXf chances;
  double loss = 0;
};

class Regression {
 public:
  Regression(const Examples& examples, const Vector& prior, float pull)
      : examples_(examples), prior_(prior), pulls_(Vector::Constant(prior.size(), pull)) {
    pulls_.tail<1>().setConstant(1e-4F);
  }

  [[nodiscard]] Point at(Vector weights) const {
    const Eigen::ArrayXf logits = examples_.features.lazyProduct(weights);
    Eigen::ArrayXf smaller = -logits.abs();
    exponentiate({smaller.data(), static_cast<std::size_t>(smaller.size())}, 1);
    const Eigen::ArrayXf losses = logits.max(0) + (1 + smaller).log() - examples_.chances.array() * logits;
    const double loss =
        (losses * examples_.counts.array()).cast<double>().sum() + pulls_.dot((weights - prior_).cwiseAbs2()) / 2;
    return {std::move(weights), (logits > 0).select(1, smaller) / (1 + smaller), loss};
  }

  /// Weights that rest on zero and would fall further stay there.
  [[nodiscard]] Vector newton_step(const Point& point) const {
    const Vector errors = examples_.counts.array() * (point.chances - examples_.chances.array());
    Vector slope = product(errors.transpose(), examples_.features).transpose();
    slope += pulls_.cwiseProduct(point.weights - prior_);
    // The floor keeps a step from overshooting where every example is already far out.
    const Vector roots =
        (examples_.counts.array() * (point.chances * (1 - point.chances)) + 1e-2F * errors.array().abs() + 1e-12F)
            .sqrt();
    Matrix scaled = examples_.features;
    scale_rows_and_columns(scaled, roots, Vector::Ones(slope.size()));
    MatrixD curvature = symmetric_product(scaled.transpose(), scaled).cast<double>();
    curvature.diagonal() = curvature.diagonal() * (1 + 1e-4) + pulls_.cast<double>();
    for (Index k = 0; k + 1 < slope.size(); ++k) {
      if (point.weights[k] <= 0 && slope[k] > 0) curvature(k, k) = 1e30;
    }
    return Cholesky(curvature).solve(-slope.cast<double>()).cast<float>();
  }

 private:
  const Examples& examples_;
  const Vector& prior_;
  Vector pulls_;
};

/// The intercept at which as many examples pass as should, since Newton's method needs to start within reach.
float first_intercept(const Examples& examples, const Vector& weights) {
  const Eigen::ArrayXf logits = examples.features.lazyProduct(weights);
  const float wanted = examples.counts.dot(examples.chances);
  float low = logits.minCoeff();
  float high = logits.maxCoeff();
  for (int halving = 0; halving < 10; ++halving) {
    const float middle = std::midpoint(low, high);
    ((logits > middle).select(examples.counts.array(), 0).sum() > wanted ? low : high) = middle;
  }
  return -high;
}

}  // namespace

Vector fit_logistic(const Examples& examples, Vector weights, const Vector& prior, float pull) {
  const Index last = weights.size() - 1;
  if (weights[last] == 0) weights[last] = first_intercept(examples, weights);
  const Regression regression(examples, prior, pull);
  const double enough = kLeastFall * (1 + examples.counts.dot(examples.chances));
  Point point = regression.at(std::move(weights));
  for (int step = 0; step < kMostNewtonSteps; ++step) {
    const double before = point.loss;
    const Vector full = regression.newton_step(point);
    for (const float share : {1.0F, 0.4F, 0.1F, 0.02F}) {
      Vector tried = point.weights + share * full;
      tried.head(last) = tried.head(last).cwiseMax(0);
      if (Point next = regression.at(std::move(tried)); next.loss < before) {
        point = std::move(next);
        break;
      }
    }
    if (before - point.loss < enough) break;
  }
  return std::move(point.weights);
}

}  // namespace cks
