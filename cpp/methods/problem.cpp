#include "methods/problem.h"

#include <utility>

#include "assignment/hungarian.h"
#include "linalg/arrange.h"
#include "linalg/scaling.h"

namespace cks {

Matrix Side::restricted(Matrix kernel) const {
  if (kernel.rows() == size()) return kernel;
  return submatrix(kernel, items, items);
}

ScaledMatrix Side::kernel() const {
  ScaledMatrix whole = set->shape().kernel();
  return {restricted(std::move(whole.values)), whole.exponent};
}

Problem::Problem(const ItemSet& first, const ItemSet& second, const MatchOptions& options)
    : pairing(options.pairing), wants_soft_(options.soft) {
  Indices first_alone;
  Indices second_alone;
  for (const auto& [row, col] : options.constraints.known) {
    if (col == kNone) first_alone.push_back(row);
    if (row == kNone) second_alone.push_back(col);
  }
  a = {&first, complement(first_alone, first.size())};
  b = {&second, complement(second_alone, second.size())};
  swapped = a.size() > b.size();
  if (swapped) std::swap(a, b);
  if (swapped && pairing != Pairing::kOneToOne)
    pairing = pairing == Pairing::kRowsShareColumns ? Pairing::kColumnsShareRows : Pairing::kRowsShareColumns;
  constraints = {renumbered(options.constraints.known), renumbered(options.constraints.forbidden)};
}

Pair Problem::callers(Pair pair) const {
  return swapped ? Pair{b.items[pair.col], a.items[pair.row]} : Pair{a.items[pair.row], b.items[pair.col]};
}

Pairs Problem::renumbered(const Pairs& pairs) const {
  const Indices row_of = invert(a.items, a.set->size());
  const Indices column_of = invert(b.items, b.set->size());
  Pairs kept;
  for (const auto& [row, col] : swapped ? turned(pairs) : pairs) {
    if (row != kNone && col != kNone && row_of[row] != kNone && column_of[col] != kNone)
      kept.push_back({row_of[row], column_of[col]});
  }
  return kept;
}

Table Problem::restricted(const Table& across) const {
  const Shortlist pairs = across.pairs.complete()
                              ? Shortlist(a.size(), b.size())
                              : Shortlist(group_by_row(renumbered(across.pairs.all()), a.size()), b.size());
  return tabulate(pairs, [&](int i, int j) { return across.at(callers({i, j}), 0); });
}

MatchResult Problem::restore(MatchResult result) const {
  const Index rows = (swapped ? b : a).set->size();
  const Index cols = (swapped ? a : b).set->size();
  std::vector<std::tuple<Pair, float, float>> rated;
  rated.reserve(result.pairs.size());
  for (std::size_t k = 0; k < result.pairs.size(); ++k)
    rated.emplace_back(callers(result.pairs[k]), result.confidence[k], result.partnered[k]);
  std::ranges::sort(rated);
  for (std::size_t k = 0; k < rated.size(); ++k)
    std::tie(result.pairs[k], result.confidence[k], result.partnered[k]) = rated[k];

  auto& [plan, soft] = result.weights;
  Pairs listed = plan.pairs.all();
  for (Pair& pair : listed) pair = callers(pair);
  plan = table_of(listed, {plan.values.data(), listed.size()}, rows, cols);

  if (wants_soft_ && (a.size() < a.set->size() || b.size() < b.set->size())) {
    Matrix whole = Matrix::Zero(a.set->size(), b.set->size());
    for (Index i = 0; i < a.size(); ++i) {
      for (Index j = 0; j < b.size(); ++j) whole(a.items[i], b.items[j]) = soft(i, j);
    }
    soft = std::move(whole);
  }
  if (swapped) soft = transposed(soft);
  return result;
}

}  // namespace cks
