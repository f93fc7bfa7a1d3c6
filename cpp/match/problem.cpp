#include "match/problem.h"

#include <utility>

#include "assignment/hungarian.h"
#include "kernels/kernel.h"
#include "linalg/arrange.h"

namespace cks {

Matrix Side::restricted(Matrix kernel) const {
  if (kernel.rows() == size()) return kernel;
  return submatrix(kernel, items, items);
}

ScaledMatrix Side::kernel() const {
  ScaledMatrix whole = build_kernel(*set);
  return {restricted(std::move(whole.values)), whole.exponent};
}

Problem::Problem(const ObjectSet& first, const ObjectSet& second, const MatchOptions& options) {
  Indices first_alone;
  Indices second_alone;
  for (const auto& [row, col] : options.constraints.known) {
    if (col == kNone) first_alone.push_back(row);
    if (row == kNone) second_alone.push_back(col);
  }
  a = {&first, complement(first_alone, count_items(first))};
  b = {&second, complement(second_alone, count_items(second))};
  const Indices row_of = invert(a.items, count_items(first));
  const Indices column_of = invert(b.items, count_items(second));
  swapped = a.size() > b.size();
  if (swapped) std::swap(a, b);

  const auto renumber = [&](const std::vector<Pair>& pairs) {
    std::vector<Pair> kept;
    for (const auto& [row, col] : pairs) {
      if (row == kNone || col == kNone || row_of[row] == kNone || column_of[col] == kNone) continue;
      kept.push_back(swapped ? Pair{column_of[col], row_of[row]} : Pair{row_of[row], column_of[col]});
    }
    return kept;
  };
  constraints = {renumber(options.constraints.known), renumber(options.constraints.forbidden)};
}

Matrix Problem::restricted(const Matrix& across) const {
  return swapped ? transposed(submatrix(across, b.items, a.items)) : submatrix(across, a.items, b.items);
}

MatchResult Problem::restore(MatchResult result) const {
  const int rows = count_items(*a.set);
  const int cols = count_items(*b.set);
  Indices partners(swapped ? cols : rows, kNone);
  std::vector<float> confidence(partners.size(), 0);
  for (Index i = 0; i < a.size(); ++i) {
    Pair pair{a.items[i], b.items[result.partners[i]]};
    if (swapped) std::swap(pair.row, pair.col);
    partners[pair.row] = pair.col;
    confidence[pair.row] = result.confidence[i];
  }
  result.partners = std::move(partners);
  result.confidence = std::move(confidence);

  if (a.size() < rows || b.size() < cols) {
    Matrix soft = Matrix::Zero(rows, cols);
    for (Index i = 0; i < a.size(); ++i) {
      for (Index j = 0; j < b.size(); ++j) soft(a.items[i], b.items[j]) = result.soft(i, j);
    }
    result.soft = std::move(soft);
  }
  if (swapped) result.soft = transposed(result.soft);
  return result;
}

}  // namespace cks
