#include "facets/text/term_landmarks.h"

#include <algorithm>
#include <cmath>

#include "linalg/arrange.h"
#include "linalg/order.h"
#include "linalg/parallel.h"
#include "linalg/passes.h"

namespace cks {
namespace {

/// Two terms with a higher cosine are one word, or parts of one.
constexpr float kRepeatCosine = 0.6F;
constexpr double kConsideredPerLandmark = 2.2;
/// In standard errors. Correlations count in proportion up to about this, and by their logarithm beyond, or a few set
/// phrases would be the whole kernel.
constexpr float kChanceCorrelation = 2;
/// Keeps the logarithm finite for a term that never repeats.
constexpr float kLeastRepeats = 0.02F;

Vector in_deviations(const Vector& values) {
  const Vector centred = values.array() - values.mean();
  return centred / (std::sqrt(centred.cwiseAbs2().mean()) + 1e-6F);
}

}  // namespace

TermLandmarks::TermLandmarks(const Sparse& counts, Index wanted) {
  const Indices holders = column_counts(counts);
  Indices considered = largest_entries(std::vector<float>(holders.begin(), holders.end()),
                                       std::lround(kConsideredPerLandmark * static_cast<double>(wanted)));
  std::erase_if(considered, [&](int term) { return holders[term] == 0; });
  if (considered.empty()) return;
  const Sparse uses = select_rows(transposed(counts), considered);
  Sparse presence = uses;
  presence.coeffs() = 1;
  normalise_rows(presence);
  const Matrix cosines = inner_products(presence, presence);

  Indices kept;
  for (int k = 0; k < std::ssize(considered) && std::ssize(kept) < wanted; ++k) {
    if (std::ranges::none_of(kept, [&](int other) { return cosines(k, other) >= kRepeatCosine; })) kept.push_back(k);
  }
  const auto documents = static_cast<float>(counts.rows());
  Vector shares(std::ssize(kept));
  Vector repeats(std::ssize(kept));
  for (Index k = 0; k < shares.size(); ++k) {
    const std::span<const float> times = values_of(uses, kept[k]);
    terms.push_back(considered[kept[k]]);
    shares[k] = static_cast<float>(times.size()) / (documents + 1);
    repeats[k] = std::reduce(times.begin(), times.end()) / static_cast<float>(times.size()) - 1;
  }
  kernel = submatrix(cosines, kept, kept);
  const Vector roots = shares.cwiseSqrt();
  const Vector gains = (std::sqrt(documents) / kChanceCorrelation / (1 - shares.array())).sqrt();
  for_each_row(kernel, [&](Index s) {
    for (Index t = 0; t < roots.size(); ++t)
      kernel(s, t) = std::asinh((kernel(s, t) - roots[s] * roots[t]) * gains[s] * gains[t]);
    kernel(s, s) = 0;
  });
  traits.resize(shares.size(), 3);
  traits << shares.array().log(), in_deviations(row_sums(kernel.cwiseAbs2()).array().log1p()),
      in_deviations((repeats.array() + kLeastRepeats).log());
}

}  // namespace cks
