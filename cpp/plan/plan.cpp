#include "plan/plan.h"

#include <algorithm>
#include <cmath>

#include "linalg/passes.h"
#include "plan/leaders.h"
#include "plan/sinkhorn.h"

namespace cks {
namespace {

constexpr int kSweepsPerRound = 4;
/// Weights below an even share are dropped, and in a large set those below this. That makes the next product sparse.
constexpr float kFaintWeight = 2e-3F;
/// A row that is flat keeps at least the weights within this factor of its largest.
constexpr float kKeptOfLargest = 0.1F;

}  // namespace

Plan soft_plan_of(Table weights) {
  const Index rows = weights.pairs.rows();
  const float faint = std::max(1 / static_cast<float>(weights.pairs.cols() + 1), kFaintWeight);
  Plan plan{.partners = Indices(rows, kNone)};
  Vector heaviest = Vector::Zero(rows);
  for_each_row(rows, 1 + weights.pairs.size() / rows, [&](Index i) {
    const std::span<float> row = weights.row(i);
    if (row.empty()) return;
    const float largest = heaviest[i] = Eigen::Map<const Vector>(row.data(), std::ssize(row)).maxCoeff();
    plan.partners[i] = weights.pairs[i][std::ranges::find(row, largest) - row.begin()];
    const float least = std::min(faint, kKeptOfLargest * largest);
    for (float& weight : row) weight = weight < least ? 0 : weight;
  });
  plan.sharpness = heaviest.mean();
  plan.weights = std::move(weights);
  return plan;
}

Plan soften(Table logits, const Rules& rules) {
  Table weights = logits;
  if (logits.pairs.complete()) {
    rules.polytope().constraints().fill_excluded(weights.values, -1e4F);
    exponentiate_rows(weights.values, 1);
    rules.polytope().balance(weights.values, kSweepsPerRound);
  } else if (!logits.empty()) {
    weights = balance_listed(std::move(weights), logits.values.mean(), kSweepsPerRound);
  }
  Plan plan = soft_plan_of(std::move(weights));
  plan.scores = std::move(logits);
  return plan;
}

Plan commit(Table scores, Indices partners, const Rules& rules) {
  const std::vector<float> leads = margins(scores, partners, rules.pairing());
  Plan plan{.scores = std::move(scores), .partners = std::move(partners), .leading = rules.constraints().known};
  for (const int i : descending_order(leads)) {
    if (leads[i] > 0 && !rules.is_known(i)) plan.leading.push_back({i, plan.partners[i]});
  }
  plan.anchor_count = plan.leading.size();
  return plan;
}

Plan plan_from_pairs(const Pairs& pairs, const Rules& rules) {
  const Shortlist allowed = rules.shortlist(pairs);
  Plan plan{.partners = Indices(rules.rows(), kNone)};
  std::vector<bool> taken(rules.cols(), false);
  for (const Pairs* some : {&rules.constraints().known, &pairs}) {
    for (const Pair pair : *some) {
      if (plan.partners[pair.row] != kNone || taken[pair.col] || allowed.find(pair) == kNone) continue;
      plan.partners[pair.row] = pair.col;
      taken[pair.col] = true;
      plan.leading.push_back(pair);
    }
  }
  plan.anchor_count = plan.leading.size();
  return plan;
}

Table balance_listed(Table logits, float unmatched, int sweeps) {
  const Index rows = logits.pairs.rows();
  const Index width = 1 + logits.pairs.size() / rows;
  Vector slack(rows);
  for_each_row(rows, 4 * width, [&](Index i) {
    const std::span<float> row = logits.row(i);
    const float top =
        std::accumulate(row.begin(), row.end(), unmatched, [](float x, float y) { return std::max(x, y); });
    for (float& logit : row) logit -= top;
    exponentiate(row, 1);
    slack[i] = std::exp(unmatched - top) + 1e-20F;
  });
  Vector u(rows);
  Vector v = Vector::Ones(logits.pairs.cols());
  for (int sweep = 0; sweep < sweeps; ++sweep) {
    for_each_row(rows, width, [&](Index i) {
      float sum = slack[i];
      logits.for_each(i, [&](int j, float weight) { sum += weight * v[j]; });
      u[i] = 1 / sum;
    });
    v.setZero();
    for (Index i = 0; i < rows; ++i) logits.for_each(i, [&](int j, float weight) { v[j] += weight * u[i]; });
    v = v.cwiseMax(1).cwiseInverse();
  }
  for_each_row(rows, width, [&](Index i) {
    const std::span<float> row = logits.row(i);
    for (std::size_t k = 0; k < row.size(); ++k) row[k] *= u[i] * v[logits.pairs[i][k]];
    const float sum = std::reduce(row.begin(), row.end(), 0.0F);
    for (float& weight : row) weight /= std::max(sum, 1.0F);
  });
  return logits;
}

}  // namespace cks
