#include "refinement/anneal.h"

#include <algorithm>
#include <cmath>

#include "linalg/parallel.h"
#include "linalg/passes.h"
#include "solvers/sinkhorn.h"

namespace cks {
namespace {

constexpr int kSweepsPerRound = 8;
/// A match has settled when no more than this share of the rows changed their favourite...
constexpr double kSettledChanges = 0.005;
/// ...and the favourites hold at least this much weight.
constexpr double kSettledWeight = 0.85;
/// In even shares. Fainter weights are dropped, which makes the next product sparse.
constexpr float kFaintWeight = 1;

void to_logits(Matrix& scores, float sharpness, const Matrix* bias) {
  scale(scores, sharpness / score_unit(scores));
  if (bias != nullptr) scores += *bias;
}

}  // namespace

Annealed anneal(const Structure& structure, Matrix scores, const Polytope& polytope, const AnnealOptions& options,
                const Progress& progress) {
  const auto rows = static_cast<double>(polytope.rows());
  const float faint = kFaintWeight / static_cast<float>(polytope.cols() + 1);
  Indices favourites(polytope.rows(), kNone);
  Annealed out;
  while (out.rounds < options.rounds && !out.settled) {
    const float stage = static_cast<float>(out.rounds) / static_cast<float>(std::max(options.rounds - 1, 1));
    Matrix plan = std::move(scores);
    to_logits(plan, std::lerp(options.first_sharpness, options.last_sharpness, stage), options.bias);
    polytope.constraints().fill_excluded(plan, -1e4F);
    exponentiate_rows(plan, 1);
    polytope.balance(plan, kSweepsPerRound);

    const Indices previous = favourites;
    const double weight = sum_over_rows(plan, [&](Index i) { return keep_above(row_span(plan, i), faint, favourites[i]); });
    int changes = 0;
    for (Index i = 0; i < plan.rows(); ++i) changes += static_cast<int>(favourites[i] != previous[i]);
    out.settled = changes <= kSettledChanges * rows && weight >= kSettledWeight * rows;
    scores = structure.scores(plan);
    progress.report(static_cast<double>(++out.rounds) / options.rounds);
  }
  to_logits(scores, options.last_sharpness, options.bias);
  out.logits = std::move(scores);
  return out;
}

}  // namespace cks
