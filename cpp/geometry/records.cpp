#include "geometry/records.h"

#include <algorithm>
#include <cmath>

#include "geometry/gaussian.h"

namespace cks {
namespace {

/// Ranks, from -1/2 to 1/2, do not depend on units. Ties share theirs, and an empty cell is in the middle.
Vector centred_ranks(const VectorD& numbers) {
  std::vector<double> sorted(numbers.begin(), numbers.end());
  std::erase_if(sorted, [](double number) { return std::isnan(number); });
  std::ranges::sort(sorted);
  return numbers.unaryExpr([&](double number) {
    if (std::isnan(number)) return 0.0F;
    const auto equal = std::ranges::equal_range(sorted, number);
    return static_cast<float>((equal.begin() - sorted.begin()) + (equal.end() - sorted.end())) /
           static_cast<float>(2 * sorted.size());
  });
}

}  // namespace

std::unique_ptr<Geometry> RecordSet::subset(const Indices& items) const {
  std::vector<Column> columns;
  columns.reserve(columns_.size());
  for (const auto& [name, letters, numbers] : columns_)
    columns.push_back({name, letters.select(items), numbers.size() > 0 ? VectorD(numbers(items)) : VectorD()});
  return std::make_unique<RecordSet>(texts().select(items), std::move(columns));
}

Index RecordSet::numeric_columns() const {
  return std::ranges::count_if(columns_, [](const Column& column) { return column.numbers.size() > 0; });
}

Matrix RecordSet::number_ranks() const {
  Matrix ranks(size(), numeric_columns());
  Index next = 0;
  for (const Column& column : columns_) {
    if (column.numbers.size() > 0) ranks.col(next++) = centred_ranks(column.numbers);
  }
  return ranks;
}

Matrix RecordSet::number_kernel() const { return gaussian_kernel(squared_distances(number_ranks())); }

ScaledMatrix RecordSet::kernel() const {
  return 2 * numeric_columns() > std::ssize(columns_) ? ScaledMatrix{number_kernel()} : DocumentSet::kernel();
}

Views RecordSet::views(const Geometry& other) const {
  Views views = DocumentSet::views(other);
  const Index numeric = numeric_columns();
  // One column of numbers orders the records, but cannot tell them apart.
  if (numeric > 1)
    views.insert(2 * numeric > std::ssize(columns_) ? views.begin() : views.end(),
                 {"numbers", "numbers", [this] { return number_kernel(); }});
  return views;
}

}  // namespace cks
