#pragma once

#include <span>

#include "linalg/matrix.h"

namespace cks {

/// Lists of integers, end to end.
struct Lists {
  Indices offsets{0};
  Indices values;

  [[nodiscard]] int size() const { return static_cast<int>(offsets.size()) - 1; }
  std::span<const int> operator[](Index k) const {
    return std::span(values).subspan(offsets[k], offsets[k + 1] - offsets[k]);
  }
  /// Ends the list that `values` was being extended with.
  void close() { offsets.push_back(static_cast<int>(values.size())); }

  [[nodiscard]] Lists select(const Indices& lists) const;
};

/// For each of `rows` rows, the columns that it is paired with: ascending, and each once.
Lists group_by_row(const Pairs& pairs, Index rows);

}  // namespace cks
