// The pairs under consideration, and a number for each.
#pragma once

#include <memory>

#include "linalg/lists.h"
#include "linalg/parallel.h"

namespace cks {

/// For each row, its candidate columns in ascending order. Copies share their storage.
class Shortlist {
 public:
  Shortlist() : Shortlist(0, 0) {}
  /// Every pair.
  Shortlist(Index rows, Index cols);
  Shortlist(Lists candidates, Index cols);

  [[nodiscard]] Index rows() const { return rows_; }
  [[nodiscard]] Index cols() const { return cols_; }
  /// Whether it holds every pair without listing them, so that a table on it is a dense matrix.
  [[nodiscard]] bool complete() const { return complete_; }
  [[nodiscard]] Index size() const { return first_entry(rows_); }
  [[nodiscard]] Index first_entry(Index row) const { return complete_ ? row * cols_ : lists_->offsets[row]; }
  std::span<const int> operator[](Index row) const { return (*lists_)[complete_ ? 0 : row]; }
  /// Only if it is not complete.
  [[nodiscard]] const Lists& lists() const { return *lists_; }

  /// In the order of the entries.
  [[nodiscard]] Pairs all() const;

  /// The pair's place among all the entries, or kNone.
  [[nodiscard]] Index find(Pair pair) const;

 private:
  Index rows_;
  Index cols_;
  bool complete_;
  std::shared_ptr<const Lists> lists_;
};

/// Scores or weights.
struct Table {
  Table() = default;
  /// Leaves the values unset.
  explicit Table(Shortlist shortlist);
  explicit Table(Matrix dense) : pairs(dense.rows(), dense.cols()), values(std::move(dense)) {}

  [[nodiscard]] bool empty() const { return values.size() == 0; }
  [[nodiscard]] std::span<float> row(Index i) { return {values.data() + pairs.first_entry(i), pairs[i].size()}; }
  [[nodiscard]] std::span<const float> row(Index i) const {
    return {values.data() + pairs.first_entry(i), pairs[i].size()};
  }
  /// In the order of the shortlist.
  [[nodiscard]] std::span<float> entries() { return {values.data(), static_cast<std::size_t>(values.size())}; }
  [[nodiscard]] std::span<const float> entries() const {
    return {values.data(), static_cast<std::size_t>(values.size())};
  }
  [[nodiscard]] float at(Pair pair, float if_unlisted) const {
    const Index entry = pairs.find(pair);
    return entry == kNone ? if_unlisted : values.data()[entry];
  }
  /// The pair must be listed.
  float& operator[](Pair pair) { return values.data()[pairs.find(pair)]; }

  /// Calls visit(column, value) for each entry of a row.
  template <typename Visit>
  void for_each(Index i, const Visit& visit) const {
    const std::span<const int> columns = pairs[i];
    const float* first = row(i).data();
    for (std::size_t k = 0; k < columns.size(); ++k) visit(columns[k], first[k]);
  }

  Shortlist pairs;
  /// The whole matrix if the shortlist is complete, and otherwise one long row.
  Matrix values;
};

/// The table of value(i, j). `cost` is the rough number of operations that one value takes.
template <typename Value>
Table tabulate(const Shortlist& pairs, const Value& value, Index cost = 4) {
  Table out(pairs);
  for_each_row(pairs.rows(), std::min<Index>(cost * (1 + pairs.size() / (pairs.rows() + 1)), 4096), [&](Index i) {
    float* target = out.row(i).data();
    for (const int j : pairs[i]) *target++ = value(static_cast<int>(i), j);
  });
  return out;
}

inline Table zeros_on(const Shortlist& pairs) {
  return tabulate(pairs, [](int, int) { return 0.0F; });
}

/// A table for each of the numbers that values(i, j, scratch) gives. Each thread has its own copy of `blank`.
template <std::size_t Count, typename Scratch, typename Values>
std::vector<Table> tabulate_several(const Shortlist& pairs, const Scratch& blank, const Values& values) {
  std::vector<Table> out;
  while (out.size() < Count) out.emplace_back(pairs);
  for_each_with_scratch(pairs.rows(), blank, [&](int i, Scratch& scratch) {
    Index entry = pairs.first_entry(i);
    for (const int j : pairs[i]) {
      const std::array<float, Count> found = values(i, j, scratch);
      for (std::size_t k = 0; k < Count; ++k) out[k].values.data()[entry] = found[k];
      ++entry;
    }
  });
  return out;
}

/// The table's values on another shortlist.
Table carried_over(const Table& table, const Shortlist& pairs, float if_unlisted);

/// With a value for each pair. Of a pair listed twice, the higher value counts.
Table table_of(const Pairs& pairs, std::span<const float> values, Index rows, Index cols);

/// Every pair that is among the `width` highest of its row or of its column.
Pairs highest_pairs(const Table& table, int width);

/// The spread of the scores, kept above what rounding leaves when they say nothing at all.
float score_unit(const Matrix& scores);

}  // namespace cks
