#include "matching/table.h"

#include <algorithm>

#include "linalg/arrange.h"
#include "linalg/passes.h"
#include "matching/leaders.h"

namespace cks {

Shortlist::Shortlist(Index rows, Index cols)
    : rows_(rows),
      cols_(cols),
      complete_(true),
      lists_(std::make_shared<Lists>(Lists{{0, static_cast<int>(cols)}, all_indices(cols)})) {}

Shortlist::Shortlist(Lists candidates, Index cols)
    : rows_(candidates.size()), cols_(cols), complete_(false), lists_(std::make_shared<Lists>(std::move(candidates))) {}

Pairs Shortlist::all() const {
  Pairs pairs;
  pairs.reserve(size());
  for (int i = 0; i < rows_; ++i) {
    for (const int j : (*this)[i]) pairs.push_back({i, j});
  }
  return pairs;
}

Index Shortlist::find(Pair pair) const {
  if (pair.row >= rows_ || pair.col == kNone) return kNone;
  if (complete_) return first_entry(pair.row) + pair.col;
  const std::span<const int> columns = (*this)[pair.row];
  const auto found = std::ranges::lower_bound(columns, pair.col);
  return found != columns.end() && *found == pair.col ? first_entry(pair.row) + (found - columns.begin()) : kNone;
}

Table::Table(Shortlist shortlist)
    : pairs(std::move(shortlist)),
      values(pairs.complete() ? pairs.rows() : 1, pairs.complete() ? pairs.cols() : pairs.size()) {}

Table carried_over(const Table& table, const Shortlist& pairs, float if_unlisted) {
  return tabulate(pairs, [&](int i, int j) { return table.at({i, j}, if_unlisted); });
}

Table table_of(const Pairs& pairs, std::span<const float> values, Index rows, Index cols) {
  Table table(Shortlist(group_by_row(pairs, rows), cols));
  table.values.setConstant(std::numeric_limits<float>::lowest());
  for (std::size_t k = 0; k < pairs.size(); ++k) {
    float& value = table.values.data()[table.pairs.find(pairs[k])];
    value = std::max(value, values[k]);
  }
  return table;
}

Pairs highest_pairs(const Table& table, int width) {
  const Leaders<16> leaders(table, width);
  Pairs pairs = turned(pairs_with(leaders.of_columns, all_indices(table.pairs.cols())));
  const Pairs by_row = pairs_with(leaders.of_rows, all_indices(table.pairs.rows()));
  pairs.insert(pairs.end(), by_row.begin(), by_row.end());
  return pairs;
}

float score_unit(const Matrix& scores) { return std::max(static_cast<float>(spread(scores)), 1e-5F); }

}  // namespace cks
