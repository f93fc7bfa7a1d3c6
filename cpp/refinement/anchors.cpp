#include "refinement/anchors.h"

#include <algorithm>
#include <array>

#include "linalg/arrange.h"
#include "linalg/order.h"
#include "linalg/product.h"
#include "refinement/whitening.h"

namespace cks {
namespace {

/// The most that each round may anchor on.
constexpr std::array kAnchorShares{0.5, 0.65, 0.8, 1.0, 1.0, 1.0};
constexpr double kLeastAnchorShare = 0.5;

std::vector<Pair> pairs_of(const Indices& partners, const Indices& rows) {
  std::vector<Pair> pairs;
  for (const int row : rows) pairs.push_back({row, partners[row]});
  return pairs;
}

}  // namespace

Anchored anchor(const KernelPair& kernels, const Indices& partners, const Indices& rows) {
  Indices columns;
  for (const int row : rows) columns.push_back(partners[row]);
  Anchored out{pairs_of(partners, rows), whiten(kernels.a, rows), transposed(whiten(kernels.b, columns))};
  out.scores = product(out.a, out.b_transposed, Precision::kRough);
  return out;
}

Anchored anchor_all(Structure& structure, const Indices& partners) {
  Matrix scores = structure.scores(partners);
  auto [a, b_transposed] = structure.release();
  b_transposed = submatrix(b_transposed, partners, all_indices(b_transposed.cols()));
  return {pairs_of(partners, all_indices(a.rows())), std::move(a), std::move(b_transposed), std::move(scores)};
}

Indices surest_rows(std::vector<float> leads, const Constraints& constraints, double least_share, double most_share) {
  for (const Pair& pair : constraints.known) leads[pair.row] = std::numeric_limits<float>::max();
  const float least = std::clamp(0.0F, quantile(leads, 1 - most_share), quantile(leads, 1 - least_share));
  Indices rows;
  for (int i = 0; i < std::ssize(leads); ++i) {
    if (leads[i] >= least) rows.push_back(i);
  }
  return rows;
}

Anchored reanchor(const KernelPair& kernels, Matrix scores, Indices& partners, const Constraints& constraints,
                  const Progress& progress) {
  Anchored anchored{.scores = std::move(scores)};
  for (std::size_t round = 0; round < kAnchorShares.size(); ++round) {
    const Indices rows =
        surest_rows(margins(anchored.scores, partners), constraints, kLeastAnchorShare, kAnchorShares[round]);
    anchored = {};
    anchored = anchor(kernels, partners, rows);
    const Indices previous = std::exchange(partners, constraints.best_partners(anchored.scores));
    progress.report(static_cast<double>(round + 1) / kAnchorShares.size());
    if (kAnchorShares[round] == 1 && partners == previous) break;
  }
  return anchored;
}

}  // namespace cks
