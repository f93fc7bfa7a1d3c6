#include "matching/presentation.h"

#include <algorithm>

#include "linalg/passes.h"
#include "linalg/simd.h"
#include "matching/anneal.h"
#include "matching/leaders.h"
#include "matching/sinkhorn.h"
#include "matching/soft_plan.h"

namespace cks {
namespace {

constexpr int kShownWidth = 10;
/// Up to this many pairs, the weights are balanced over all of them.
constexpr double kMostPairsBalanced = 1e6;
constexpr int kShownSweeps = 30;
/// In standard deviations: how far a pair that is not listed trails the last of its row that is.
constexpr float kUnlistedDeficit = 0.5F;

Matrix spread_out(const Table& table, const Vector& unlisted) {
  Matrix dense(table.pairs.rows(), table.pairs.cols());
  for_each_row(dense, [&](Index i) {
    dense.row(i).setConstant(unlisted[i]);
    table.for_each(i, [&](int j, float value) { dense(i, j) = value; });
  });
  return dense;
}

/// Shares out what the plan leaves unmatched, so that rows sum to 1 and columns to at most 1.
Matrix filled_in(const Table& plan, const Constraints& constraints) {
  Matrix soft = spread_out(plan, Vector::Zero(plan.pairs.rows()));
  // A little is always left, so that there is a way round any forbidden pair.
  constexpr float kLeastGap = 1e-7F;
  Vector row_gaps = (1 - row_sums(soft).array()).max(kLeastGap);
  Vector column_gaps = (1 - column_sums(soft).array()).max(kLeastGap);
  for (const auto& [row, col] : constraints.known) row_gaps[row] = column_gaps[col] = 0;
  column_gaps /= column_gaps.sum() + kLeastGap;
  for_each_row(soft, [&](Index i) { soft.row(i) += row_gaps[i] * column_gaps.transpose(); });
  if (constraints.forbidden.empty()) return soft;
  constraints.fill_excluded(soft, 0);
  const ColumnSums columns = soft.rows() == soft.cols() ? ColumnSums::kExactly : ColumnSums::kAtMost;
  sinkhorn(soft, Vector::Ones(soft.rows()), Vector::Ones(soft.cols()), {kShownSweeps, 1e-4F, columns});
  return soft;
}

Table likeliest(const Table& weights, const Pairs& also) {
  Pairs pairs = highest_pairs(weights, kShownWidth);
  std::erase_if(pairs, [&](Pair pair) { return weights.at(pair, 0) == 0; });
  pairs.insert(pairs.end(), also.begin(), also.end());
  return tabulate({group_by_row(pairs, weights.pairs.rows()), weights.pairs.cols()},
                  [&](int i, int j) { return weights.at({i, j}, 0); });
}

/// Each item that may share its partner has weights that sum to 1.
Table shared_weights(const Table& logits, const Pairs& pairs, const Rules& rules) {
  const bool by_row = rules.pairing() == Pairing::kRowsShareColumns;
  const Leaders<1> leaders(logits);
  const auto& favourites = by_row ? leaders.of_rows : leaders.of_columns;
  Pairs listed = logits.pairs.all();
  listed.insert(listed.end(), pairs.begin(), pairs.end());
  const auto item_of = [&](Pair pair) { return by_row ? pair.row : pair.col; };
  const Table odds =
      likeliest(tabulate(rules.shortlist(std::move(listed)),
                         [&](int i, int j) {
                           const auto& best = favourites[item_of({i, j})];
                           return best.size() == 0
                                      ? 1
                                      : std::exp(std::max(logits.at({i, j}, 0) - best.score(0), simd::kLeastExponent));
                         }),
                pairs);
  std::vector<float> totals(favourites.size(), 0);
  for (const Pair pair : odds.pairs.all()) totals[item_of(pair)] += odds.at(pair, 0);
  return tabulate(odds.pairs, [&](int i, int j) { return odds.at({i, j}, 0) / totals[item_of({i, j})]; });
}

}  // namespace

SoftMatch cut_to_likeliest(Matrix soft, const Pairs& pairs, bool want_soft) {
  Table whole(std::move(soft));
  Table plan = likeliest(whole, pairs);
  return {std::move(plan), want_soft ? std::move(whole.values) : Matrix()};
}

SoftMatch present(Table logits, const Pairs& pairs, const Rules& rules, bool want_soft) {
  if (rules.pairing() != Pairing::kOneToOne) {
    Table plan = shared_weights(logits, pairs, rules);
    Matrix soft = want_soft ? spread_out(plan, Vector::Zero(rules.rows())) : Matrix();
    return {std::move(plan), std::move(soft)};
  }
  if (logits.pairs.complete() || rules.pair_count() <= kMostPairsBalanced)
    return cut_to_likeliest(soft_plan(dense_logits(std::move(logits)), rules.polytope().constraints()), pairs,
                            want_soft);
  if (!logits.empty()) {
    const float unmatched = logits.values.mean();
    logits = balance_listed(std::move(logits), unmatched, kShownSweeps);
  }
  for (const Pair pair : rules.constraints().known) logits.values.data()[logits.pairs.find(pair)] = 1;
  Table plan = likeliest(logits, pairs);
  Matrix soft = want_soft ? filled_in(plan, rules.constraints()) : Matrix();
  return {std::move(plan), std::move(soft)};
}

Matrix dense_logits(Table logits) {
  if (logits.pairs.complete()) return std::move(logits.values);
  Vector unlisted = Vector::Zero(logits.pairs.rows());
  const float deficit = logits.empty() ? 0 : kUnlistedDeficit * score_unit(logits.values);
  for (Index i = 0; i < unlisted.size(); ++i) {
    if (!logits.row(i).empty()) unlisted[i] = std::ranges::min(logits.row(i)) - deficit;
  }
  return spread_out(logits, unlisted);
}

}  // namespace cks
