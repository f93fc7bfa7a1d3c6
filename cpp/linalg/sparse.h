// Eigen's sparse matrices, and the products that it lacks: ones that run on threads, or keep only the largest entries.
#pragma once

#include <Eigen/SparseCore>

#include "linalg/lists.h"
#include "linalg/simd.h"

namespace cks {

/// Always compressed. A row's entries may be in any order, which rules out Eigen's look-ups and sums of two matrices.
using Sparse = Eigen::SparseMatrix<float, Eigen::RowMajor, int>;

Sparse sparse_of(const Lists& columns, const std::vector<float>& values, Index cols);

inline Sparse ones_at(const Lists& columns, Index cols) {
  return sparse_of(columns, std::vector<float>(columns.values.size(), 1), cols);
}

inline std::span<const int> columns_of(const Sparse& matrix, Index i) {
  return {matrix.innerIndexPtr() + matrix.outerIndexPtr()[i], matrix.innerIndexPtr() + matrix.outerIndexPtr()[i + 1]};
}

inline std::span<const float> values_of(const Sparse& matrix, Index i) {
  return {matrix.valuePtr() + matrix.outerIndexPtr()[i], matrix.valuePtr() + matrix.outerIndexPtr()[i + 1]};
}

/// Calls visit(column, value) for each entry of a row.
template <typename Visit>
void for_each_entry(const Sparse& matrix, Index i, const Visit& visit) {
  const int* columns = matrix.innerIndexPtr();
  const float* values = matrix.valuePtr();
  const int end = matrix.outerIndexPtr()[i + 1];
  for (int entry = matrix.outerIndexPtr()[i]; entry < end; ++entry) visit(columns[entry], values[entry]);
}

/// The inner product of a row with a dense vector.
inline float dot(const Sparse& matrix, Index i, const float* dense) {
  const std::span<const int> columns = columns_of(matrix, i);
  const float* values = values_of(matrix, i).data();
  // Four sums at once, since each addition would otherwise wait for the last.
  simd::Floats sums{};
  std::size_t k = 0;
  for (; k + simd::kLanes <= columns.size(); k += simd::kLanes) {
    sums += simd::load(values + k) *
            simd::Floats{dense[columns[k]], dense[columns[k + 1]], dense[columns[k + 2]], dense[columns[k + 3]]};
  }
  for (; k < columns.size(); ++k) sums[0] += values[k] * dense[columns[k]];
  return sums[0] + sums[1] + sums[2] + sums[3];
}

Index longest_row(const Sparse& matrix);

Sparse transposed(const Sparse& matrix);
Sparse select_rows(const Sparse& matrix, std::span<const int> rows);

/// Replaces each entry by one in each of its column's `targets`, which holds that target's value.
Sparse expand_columns(const Sparse& matrix, const Lists& targets, const std::vector<float>& values);

/// For each column, the number of its entries.
Indices column_counts(const Sparse& matrix);

/// Divides each row by sqrt(its squared length + `slack` times the mean of those).
void normalise_rows(Sparse& matrix, float slack = 0);

/// For entries that are not negative. Eigen's own sorts every row, which takes most of its time.
Sparse sparse_product(const Sparse& a, const Sparse& b);

/// Entry (i, j) is the inner product of a's row i and b's row j.
Matrix inner_products(const Sparse& a, const Sparse& b);

/// For each given row of A, the `width` columns in which AB is largest. No entry may be negative. A row's rarest
/// columns are followed first, and only until it has used its share of `work` entries of B, so the time is linear in
/// the number of rows.
Pairs largest_products(const Sparse& a, const Sparse& b, const Indices& rows, int width, double work);

}  // namespace cks
