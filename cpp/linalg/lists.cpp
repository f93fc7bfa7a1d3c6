#include "linalg/lists.h"

#include <algorithm>

#include "linalg/parallel.h"

namespace cks {

Lists Lists::select(const Indices& lists) const {
  Lists out;
  for (const int k : lists) {
    out.values.insert(out.values.end(), (*this)[k].begin(), (*this)[k].end());
    out.close();
  }
  return out;
}

Lists group_by_row(const Pairs& pairs, Index rows) {
  Indices starts(rows + 1, 0);
  for (const Pair& pair : pairs) ++starts[pair.row + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  Indices ends = starts;
  Indices columns(pairs.size());
  for (const auto& [row, col] : pairs) columns[ends[row]++] = col;
  for_each_row(rows, 1 + 8 * std::ssize(pairs) / (rows + 1), [&](Index i) {
    std::sort(columns.begin() + starts[i], columns.begin() + ends[i]);
    ends[i] = static_cast<int>(std::unique(columns.begin() + starts[i], columns.begin() + ends[i]) - columns.begin());
  });
  Lists out;
  out.values.reserve(columns.size());
  for (Index i = 0; i < rows; ++i) {
    out.values.insert(out.values.end(), columns.begin() + starts[i], columns.begin() + ends[i]);
    out.close();
  }
  return out;
}

}  // namespace cks
