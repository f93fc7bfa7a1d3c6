#include "facets/shared_space.h"

#include "linalg/arrange.h"

namespace cks {
namespace {

Pairs joined(Pairs by_row, Pairs by_column) {
  by_column = turned(std::move(by_column));
  by_row.insert(by_row.end(), by_column.begin(), by_column.end());
  return by_row;
}

}  // namespace

Pairs SparseSpace::propose(const Wanted& wanted, double work) const {
  // Fewer items get more each, up to a point.
  const auto search = [&](const Sparse& from, const Indices& items, const Sparse& among) {
    const double share = std::min(2 * static_cast<double>(items.size()) / static_cast<double>(from.rows()), 1.0);
    return items.empty() ? Pairs() : largest_products(from, transposed(among), items, kProposedWidth, share * work);
  };
  return joined(search(a, wanted.rows, b), search(b, wanted.cols, a));
}

Table SparseSpace::products(const Shortlist& pairs) const {
  if (pairs.complete()) return Table(inner_products(a, b));
  Table out(pairs);
  for_each_with_scratch(pairs.rows(), std::vector<float>(a.cols(), 0), [&](int i, std::vector<float>& scratch) {
    float* row = scratch.data();
    float* target = out.row(i).data();
    if (pairs[i].empty()) return;
    for_each_entry(a, i, [&](int term, float value) { row[term] += value; });
    for (const int j : pairs[i]) *target++ = dot(b, j, row);
    for (const int term : columns_of(a, i)) row[term] = 0;
  });
  return out;
}

Pairs DenseSpace::propose(const Wanted& wanted, Closeness closeness) const {
  const auto search = [&](const Matrix& from, const Indices& items, const Matrix& among) {
    const Matrix queries = select_rows(from, items);
    return pairs_with(closeness == Closeness::kDistance ? nearby_rows(queries, among, kProposedWidth)
                                                        : closest_rows(queries, among, kProposedWidth, closeness),
                      items);
  };
  return joined(search(a, wanted.rows, b), search(b, wanted.cols, a));
}

}  // namespace cks
