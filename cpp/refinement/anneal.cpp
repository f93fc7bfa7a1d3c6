#include "refinement/anneal.h"

#include <algorithm>
#include <cmath>

#include "assignment/greedy.h"
#include "linalg/parallel.h"
#include "linalg/passes.h"
#include "refinement/starts.h"
#include "solvers/sinkhorn.h"

namespace cks {
namespace {

constexpr int kSweepsPerRound = 4;
/// A match has settled when no more than this share of the rows changed their favourite...
constexpr double kSettledChanges = 0.03;
/// ...and the favourites hold at least this much weight.
constexpr double kSettledWeight = 0.7;
/// Weights below an even share are dropped, and in a large set those below this. That makes the next product sparse.
constexpr float kFaintWeight = 2e-3F;
/// A row that is flat keeps at least the weights within this factor of its largest.
constexpr float kKeptOfLargest = 0.1F;

void to_logits(Matrix& scores, float sharpness, const Matrix* bias) {
  scale(scores, sharpness / score_unit(scores));
  if (bias != nullptr) for_each_row(scores, [&](Index i) { scores.row(i) += bias->row(i); });
}

}  // namespace

Favourites drop_faint_weights(Matrix& plan) {
  const float faint = std::max(1 / static_cast<float>(plan.cols() + 1), kFaintWeight);
  Favourites out{Indices(plan.rows())};
  out.weight = sum_over_rows(plan,
                             [&](Index i) {
                               const std::span<float> row = row_span(plan, i);
                               const float largest = plan.row(i).maxCoeff();
                               out.columns[i] = static_cast<int>(std::ranges::find(row, largest) - row.begin());
                               const float least = std::min(faint, kKeptOfLargest * largest);
                               for (float& weight : row) weight = weight < least ? 0 : weight;
                               return largest;
                             }) /
               static_cast<double>(plan.rows());
  return out;
}

Annealed anneal(const Structure& structure, Matrix scores, const Polytope& polytope, const AnnealOptions& options,
                const Progress& progress) {
  const auto rows = static_cast<double>(polytope.rows());
  Indices previous(polytope.rows(), kNone);
  double changed = 1;
  Annealed out;
  while (out.rounds < options.rounds && !out.settled) {
    // Once most rows keep their favourite, the rest of the schedule would only be waiting.
    const auto stage =
        static_cast<float>(std::max(out.rounds / std::max(options.rounds - 1.0, 1.0), std::pow(1 - changed, 4)));
    Matrix plan = std::move(scores);
    to_logits(plan, std::lerp(options.first_sharpness, options.last_sharpness, stage), options.bias);
    polytope.constraints().fill_excluded(plan, -1e4F);
    exponentiate_rows(plan, 1);
    polytope.balance(plan, kSweepsPerRound);

    Favourites favourites = drop_faint_weights(plan);
    int changes = 0;
    for (Index i = 0; i < plan.rows(); ++i) changes += static_cast<int>(favourites.columns[i] != previous[i]);
    changed = changes / rows;
    out.settled = changed <= kSettledChanges && favourites.weight >= kSettledWeight;
    previous = std::move(favourites.columns);
    scores = structure.scores(std::move(plan));
    progress.report(static_cast<double>(++out.rounds) / options.rounds);
  }
  to_logits(scores, options.last_sharpness, options.bias);
  out.logits = std::move(scores);
  return out;
}

Indices round_logits(const Matrix& logits, const Polytope& polytope) {
  if (polytope.rows() <= kMostDenseItems) return polytope.constraints().best_partners(logits);
  // Unbalanced, a few columns would be every row's favourite, and greed would get nowhere.
  return good_partners(plan_from_logits(logits, polytope), polytope.constraints());
}

}  // namespace cks
