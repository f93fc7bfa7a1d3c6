#pragma once

#include <numeric>

#include "linalg/parallel.h"
#include "linalg/sparse.h"

namespace cks {

/// Row i holds the sums of what `for_each_part(i, add)` passes to `add(column, part)`. Parts must be positive.
/// A first pass finds the rows' lengths, so that the second needs no spare memory and can run on threads.
template <typename ForEachPart>
Sparse summed_rows(Index rows, Index cols, const ForEachPart& for_each_part) {
  Sparse out(rows, cols);
  int* offsets = out.outerIndexPtr();
  for_each_with_scratch(rows, Indices(cols, kNone), [&](int i, Indices& last_row) {
    int length = 0;
    for_each_part(i, [&](int j, float /*part*/) { length += static_cast<int>(std::exchange(last_row[j], i) != i); });
    offsets[i + 1] = length;
  });
  std::partial_sum(offsets, offsets + rows + 1, offsets);
  out.resizeNonZeros(offsets[rows]);
  for_each_with_scratch(rows, std::vector<float>(cols, 0), [&](int i, std::vector<float>& sums) {
    int* column = out.innerIndexPtr() + offsets[i];
    for_each_part(i, [&](int j, float part) {
      if (sums[j] == 0) *column++ = j;
      sums[j] += part;
    });
    float* value = out.valuePtr() + offsets[i];
    for (const int j : columns_of(out, i)) *value++ = std::exchange(sums[j], 0);
  });
  return out;
}

}  // namespace cks
