#include "matching/anneal.h"

#include <algorithm>
#include <cmath>

#include "linalg/passes.h"
#include "matching/matching.h"
#include "matching/sinkhorn.h"

namespace cks {
namespace {

constexpr int kSweepsPerRound = 4;
/// Weights below an even share are dropped, and in a large set those below this. That makes the next product sparse.
constexpr float kFaintWeight = 2e-3F;
/// A row that is flat keeps at least the weights within this factor of its largest.
constexpr float kKeptOfLargest = 0.1F;

}  // namespace

SoftPlan soft_plan_of(Table weights) {
  const Index rows = weights.pairs.rows();
  const float faint = std::max(1 / static_cast<float>(weights.pairs.cols() + 1), kFaintWeight);
  SoftPlan plan{.favourites = Indices(rows, kNone)};
  Vector heaviest = Vector::Zero(rows);
  for_each_row(rows, 1 + weights.pairs.size() / rows, [&](Index i) {
    const std::span<float> row = weights.row(i);
    if (row.empty()) return;
    const float largest = heaviest[i] = Eigen::Map<const Vector>(row.data(), std::ssize(row)).maxCoeff();
    plan.favourites[i] = weights.pairs[i][std::ranges::find(row, largest) - row.begin()];
    const float least = std::min(faint, kKeptOfLargest * largest);
    for (float& weight : row) weight = weight < least ? 0 : weight;
  });
  plan.sharpness = heaviest.mean();
  plan.weights = std::move(weights);
  return plan;
}

SoftPlan soften(Table logits, const Rules& rules) {
  Table weights = logits;
  if (logits.pairs.complete()) {
    rules.polytope().constraints().fill_excluded(weights.values, -1e4F);
    exponentiate_rows(weights.values, 1);
    rules.polytope().balance(weights.values, kSweepsPerRound);
  } else if (!logits.empty()) {
    weights = balance_listed(std::move(weights), logits.values.mean(), kSweepsPerRound);
  }
  SoftPlan plan = soft_plan_of(std::move(weights));
  plan.logits = std::move(logits);
  return plan;
}

Table sharpened(Table scores, float sharpness) {
  scale(scores.values, sharpness / score_unit(scores.values));
  return scores;
}

SoftPlan anneal(SoftPlan plan, const Rescore& rescore, const Rules& rules, const Schedule& schedule,
                const Progress& progress) {
  double changed = 1;
  for (int round = 0; round < schedule.rounds && !plan.settled; ++round) {
    // Once most rows keep their favourite, the rest of the schedule would only be waiting.
    const double stage = std::max(round / std::max(schedule.rounds - 1.0, 1.0), std::pow(1 - changed, 4));
    const float sharpness = std::lerp(schedule.first_sharpness, schedule.last_sharpness, static_cast<float>(stage));
    const Indices before = std::move(plan.favourites);
    plan.logits = {};
    plan = soften(rescore(std::move(plan.weights), sharpness), rules);
    changed = share_changed(pairs_of(plan.favourites), before);
    plan.settled = changed <= schedule.settled_changes && plan.sharpness >= schedule.settled_weight;
    progress.report(1 - std::pow(0.8, round));
  }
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
