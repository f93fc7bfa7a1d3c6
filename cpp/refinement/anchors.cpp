#include "refinement/anchors.h"

#include <algorithm>
#include <array>

#include "linalg/passes.h"
#include "linalg/product.h"
#include "refinement/whitening.h"

namespace cks {
namespace {

/// The most that each round may anchor on.
constexpr std::array kAnchorShares{0.5, 0.65, 0.8, 1.0, 1.0, 1.0};
constexpr double kLeastAnchorShare = 0.5;

Anchored with_scores(const Indices& partners, const Indices& rows, Matrix a, Matrix b) {
  Anchored out{.a = std::move(a), .b = std::move(b)};
  for (const int row : rows) out.anchors.push_back({row, partners[row]});
  out.scores = product(out.a, out.b.transpose());
  return out;
}

}  // namespace

Anchored anchor(const KernelPair& kernels, const Indices& partners, const Indices& rows) {
  Indices columns;
  for (const int row : rows) columns.push_back(partners[row]);
  return with_scores(partners, rows, whiten(kernels.a, rows), whiten(kernels.b, columns));
}

Anchored anchor_all(const KernelPair& kernels, Structure structure, const Indices& partners) {
  const bool square = kernels.a.rows() == kernels.b.rows();
  structure.b = square ? submatrix(structure.b, all_indices(kernels.b.rows()), partners) : whiten(kernels.b, partners);
  return with_scores(partners, all_indices(kernels.a.rows()), std::move(structure.a), std::move(structure.b));
}

Indices surest_rows(const Matrix& scores, const Indices& partners, const Constraints& constraints, double least_share,
                    double most_share) {
  std::vector<float> leads = margins(scores, partners);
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
    const Indices rows = surest_rows(anchored.scores, partners, constraints, kLeastAnchorShare, kAnchorShares[round]);
    anchored = {};
    anchored = anchor(kernels, partners, rows);
    const Indices previous = std::exchange(partners, constraints.best_partners(anchored.scores));
    progress.report(static_cast<double>(round + 1) / kAnchorShares.size());
    if (kAnchorShares[round] == 1 && partners == previous) break;
  }
  return anchored;
}

}  // namespace cks
