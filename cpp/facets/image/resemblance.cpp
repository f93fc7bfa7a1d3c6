#include "facets/image/resemblance.h"

#include <algorithm>
#include <cmath>

#include "facets/image/thumbnail.h"
#include "linalg/arrange.h"
#include "linalg/order.h"
#include "linalg/parallel.h"
#include "linalg/passes.h"
#include "linalg/product.h"

namespace cks {
namespace {

/// Every pair is tried at these crops: none, the centre, and each corner.
constexpr std::array<Crop, 6> kCoarseCrops{{{0, 0, 0, 0},
                                            {0.08F, 0.08F, 0.08F, 0.08F},
                                            {0.02F, 0.02F, 0.12F, 0.12F},
                                            {0.12F, 0.02F, 0.02F, 0.12F},
                                            {0.02F, 0.12F, 0.12F, 0.02F},
                                            {0.12F, 0.12F, 0.02F, 0.02F}}};
/// Each picture's best few candidates then have their crop fitted, which lifts a true copy far above a look-alike.
constexpr Index kFittedCandidates = 4;
constexpr std::array kCropSteps{0.04F, 0.04F, 0.02F, 0.01F};
constexpr float kDeepestCut = 0.3F;
/// Correlations closer to 1 than this are all equally perfect.
constexpr float kLeastResidual = 2e-3F;
/// Different photos seldom come closer than this. The odds rise by so many e-folds with each one that it is beaten by.
constexpr float kEvenResidual = 0.025F;
constexpr float kOddsPerResidual = 6;
/// A picture that is like no others may be further from its copy: this share as far as from its third likest.
constexpr float kShareOfLookAlikes = 0.2F;
constexpr Index kLookAlikes = 3;
constexpr float kMostEvenResidual = 0.1F;

Matrix thumbnails(const ThumbnailCutter& set, const Crop& crop, int orientation) {
  Matrix out(set.count(), Thumbnail::SizeAtCompileTime);
  for (Index i = 0; i < out.rows(); ++i) out.row(i) = oriented(set.cut(i, crop), orientation);
  return out;
}

float fitted_correlation(const ThumbnailCutter& originals, Index original, const Thumbnail& copy) {
  Crop crop{};
  Thumbnail target = copy;
  float best = -1;
  for (const Crop& coarse : kCoarseCrops) {
    const Thumbnail part = originals.cut(original, coarse);
    for (int orientation = 0; orientation < kOrientations; ++orientation) {
      const Thumbnail turned = oriented(copy, orientation);
      if (part.dot(turned) <= best) continue;
      best = part.dot(turned);
      crop = coarse;
      target = turned;
    }
  }
  for (const float step : kCropSteps) {
    for (std::size_t move = 0; move < 2 * crop.size(); ++move) {
      Crop moved = crop;
      moved[move / 2] = std::clamp(crop[move / 2] + (move % 2 == 0 ? step : -step), 0.0F, kDeepestCut);
      const float correlation = originals.cut(original, moved).dot(target);
      if (correlation <= best) continue;
      best = correlation;
      crop = moved;
    }
  }
  return best;
}

/// A row for each copy: its best correlation with a part of each original.
Matrix best_correlations(const ThumbnailCutter& copies, const ThumbnailCutter& originals) {
  Matrix best = Matrix::Zero(copies.count(), originals.count());
  Matrix correlations;
  for (const Crop& crop : kCoarseCrops) {
    const Matrix parts = thumbnails(originals, crop, 0);
    for (int orientation = 0; orientation < kOrientations; ++orientation) {
      set_product(correlations, thumbnails(copies, {}, orientation), parts.transpose(), Precision::kRough);
      best = best.cwiseMax(correlations);
    }
  }
  run_tasks(best.rows(), [&](Index i) {
    const Thumbnail copy = copies.cut(i, {});
    std::array<int, kFittedCandidates> storage{};
    const std::span<int> candidates = std::span(storage).first(std::min(kFittedCandidates, best.cols()));
    find_largest(row_span(best, i), candidates);
    for (const int j : candidates) {
      best(i, j) = std::max(best(i, j), fitted_correlation(originals, j, copy));
    }
  });
  return best;
}

}  // namespace

Resemblance::Resemblance(const ImageFacet& a, const ImageFacet& b) {
  const ThumbnailCutter a_cutter(a);
  const ThumbnailCutter b_cutter(b);
  const Matrix forth = best_correlations(a_cutter, b_cutter);
  Matrix best = forth.cwiseMax(transposed(&a == &b ? forth : best_correlations(b_cutter, a_cutter)));
  const Matrix residuals = 1 + kLeastResidual - best.array();
  std::vector<float> evens;
  for (Index i = 0; i < best.rows(); ++i) {
    const Indices likest = largest_entries(row_span(best, i), kLookAlikes);
    evens.push_back(std::clamp(kShareOfLookAlikes * residuals(i, likest.back()), kEvenResidual, kMostEvenResidual));
  }
  odds_ = tabulate({best.rows(), best.cols()},
                   [&](int i, int j) { return -kOddsPerResidual * std::log(residuals(i, j) / evens[i]); });
}

}  // namespace cks
