#include "assignment/greedy.h"

#include <limits>

#include "assignment/hungarian.h"
#include "linalg/arrange.h"
#include "linalg/parallel.h"

namespace cks {
namespace {

constexpr Index kMostExactRows = 1500;
constexpr int kMostGreedyRounds = 8;

/// For each row, its column if the two are each other's best, or kNone.
Indices mutual_favourites(const Matrix& scores) {
  Eigen::RowVectorXf column_best = Eigen::RowVectorXf::Constant(scores.cols(), std::numeric_limits<float>::lowest());
  for (Index i = 0; i < scores.rows(); ++i) column_best = column_best.cwiseMax(scores.row(i));
  Indices favourites(scores.rows());
  for_each_row(scores, [&](Index i) {
    Index j = 0;
    const float best = scores.row(i).maxCoeff(&j);
    favourites[i] = best == column_best[j] ? static_cast<int>(j) : kNone;
  });
  // Two rows can tie for a column.
  return invert(invert(favourites, scores.cols()), scores.rows());
}

}  // namespace

Indices good_partners(const Matrix& scores, const Constraints& constraints) {
  // Greed could strand a row whose other pairs are all forbidden.
  if (scores.rows() <= kMostExactRows || !constraints.forbidden.empty()) return constraints.best_partners(scores);
  Indices partners(scores.rows(), kNone);
  for (const auto& [row, col] : constraints.known) partners[row] = col;
  for (int round = 0;; ++round) {
    const Indices owners = invert(partners, scores.cols());
    Indices rows = all_indices(scores.rows());
    Indices cols = all_indices(scores.cols());
    std::erase_if(rows, [&](int i) { return partners[i] != kNone; });
    std::erase_if(cols, [&](int j) { return owners[j] != kNone; });
    const bool last = std::ssize(rows) <= kMostExactRows || round == kMostGreedyRounds;
    const Matrix rest = submatrix(scores, rows, cols);
    const Indices found = last ? best_partners(rest) : mutual_favourites(rest);
    for (Index k = 0; k < rest.rows(); ++k) {
      if (found[k] != kNone) partners[rows[k]] = cols[found[k]];
    }
    if (last) return partners;
  }
}

}  // namespace cks
