#include "evidence/shared_space.h"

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
  return joined(largest_products(a, transposed(b), wanted.rows, kProposedWidth, work),
                largest_products(b, transposed(a), wanted.cols, kProposedWidth, work));
}

Table SparseSpace::products(const Shortlist& pairs, const Table& known) const {
  if (pairs.complete()) return Table(inner_products(a, b));
  Table out(pairs);
  for_each_with_scratch(pairs.rows(), std::vector<float>(a.cols(), 0), [&](int i, std::vector<float>& scratch) {
    float* row = scratch.data();
    float* target = out.row(i).data();
    const std::span<const int> seen = known.empty() ? std::span<const int>() : known.pairs[i];
    std::size_t next = 0;
    bool spread_out = false;
    for (const int j : pairs[i]) {
      while (next < seen.size() && seen[next] < j) ++next;
      if (next < seen.size() && seen[next] == j) {
        *target++ = known.row(i)[next];
        continue;
      }
      if (!std::exchange(spread_out, true)) for_each_entry(a, i, [&](int term, float value) { row[term] += value; });
      *target++ = dot(b, j, row);
    }
    for (const int term : spread_out ? columns_of(a, i) : std::span<const int>()) row[term] = 0;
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

Table FixedCosines::score(const Shortlist& pairs) {
  if (pairs.complete()) return space_.products(pairs);
  last_scores_ = space_.products(pairs, last_scores_);
  return last_scores_;
}

Pairs FixedCosines::propose(const Wanted& /*wanted*/) {
  if (!proposals_)
    proposals_ = space_.propose({all_indices(space_.a.rows()), all_indices(space_.b.rows())}, kFixedSpaceWork);
  return *proposals_;
}

}  // namespace cks
