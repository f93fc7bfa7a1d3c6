#include "linalg/sparse.h"

#include <algorithm>
#include <cmath>

#include "linalg/order.h"
#include "linalg/parallel.h"
#include "linalg/summed_rows.h"

namespace cks {
namespace {

/// However many rows share the work, each may read this many entries.
constexpr double kLeastEntriesRead = 1500;

/// Added to a sum once it is listed, or it could be listed twice.
constexpr float kNeverZero = 1e-20F;

}  // namespace

Index longest_row(const Sparse& matrix) {
  Index longest = 0;
  for (Index i = 0; i < matrix.rows(); ++i) longest = std::max(longest, std::ssize(columns_of(matrix, i)));
  return longest;
}

Sparse sparse_of(const Lists& columns, const std::vector<float>& values, Index cols) {
  Sparse out(columns.size(), cols);
  out.resizeNonZeros(std::ssize(values));
  std::ranges::copy(columns.offsets, out.outerIndexPtr());
  std::ranges::copy(columns.values, out.innerIndexPtr());
  std::ranges::copy(values, out.valuePtr());
  return out;
}

Sparse transposed(const Sparse& matrix) { return matrix.transpose(); }

Sparse select_rows(const Sparse& matrix, std::span<const int> rows) {
  Sparse out(std::ssize(rows), matrix.cols());
  int* offsets = out.outerIndexPtr();
  for (Index k = 0; k < out.rows(); ++k)
    offsets[k + 1] = offsets[k] + static_cast<int>(columns_of(matrix, rows[k]).size());
  out.resizeNonZeros(offsets[out.rows()]);
  for_each_row(out.rows(), 1 + out.nonZeros() / (out.rows() + 1), [&](Index k) {
    std::ranges::copy(columns_of(matrix, rows[k]), out.innerIndexPtr() + offsets[k]);
    std::ranges::copy(values_of(matrix, rows[k]), out.valuePtr() + offsets[k]);
  });
  return out;
}

Sparse expand_columns(const Sparse& matrix, const Lists& targets, const std::vector<float>& values) {
  const Index width = 1 + 4 * matrix.nonZeros() / (matrix.rows() + 1);
  Sparse out(matrix.rows(), std::ssize(values));
  int* offsets = out.outerIndexPtr();
  for_each_row(out.rows(), width, [&](Index i) {
    for (const int column : columns_of(matrix, i)) offsets[i + 1] += static_cast<int>(targets[column].size());
  });
  std::partial_sum(offsets, offsets + out.rows() + 1, offsets);
  out.resizeNonZeros(offsets[out.rows()]);
  for_each_row(out.rows(), width, [&](Index i) {
    int next = offsets[i];
    for (const int column : columns_of(matrix, i)) {
      for (const int target : targets[column]) {
        out.innerIndexPtr()[next] = target;
        out.valuePtr()[next++] = values[target];
      }
    }
  });
  return out;
}

Indices column_counts(const Sparse& matrix) {
  Indices counts(matrix.cols(), 0);
  for (const int column : std::span(matrix.innerIndexPtr(), matrix.nonZeros())) ++counts[column];
  return counts;
}

void normalise_rows(Sparse& matrix, float slack) {
  const auto row = [&](Index i) {
    return Eigen::Map<Vector>(matrix.valuePtr() + matrix.outerIndexPtr()[i], std::ssize(values_of(matrix, i)));
  };
  Vector squares(matrix.rows());
  for (Index i = 0; i < matrix.rows(); ++i) squares[i] = row(i).squaredNorm();
  squares.array() += slack * squares.mean();
  for (Index i = 0; i < matrix.rows(); ++i) {
    if (squares[i] > 0) row(i) /= std::sqrt(squares[i]);
  }
}

Sparse sparse_product(const Sparse& a, const Sparse& b) {
  return summed_rows(a.rows(), b.cols(), [&](int i, const auto& add) {
    for_each_entry(a, i, [&](int k, float weight) {
      for_each_entry(b, k, [&](int j, float other) { add(j, weight * other + kNeverZero); });
    });
  });
}

Matrix inner_products(const Sparse& a, const Sparse& b) {
  const Sparse postings = transposed(b);
  Matrix out(a.rows(), b.rows());
  for_each_row(out, [&](Index i) {
    out.row(i).setZero();
    float* row = out.row(i).data();
    for_each_entry(a, i, [&](int term, float weight) {
      for_each_entry(postings, term, [&](int j, float other) { row[j] += weight * other; });
    });
  });
  return out;
}

Pairs largest_products(const Sparse& a, const Sparse& b, const Indices& rows, int width, double work) {
  struct Scratch {
    std::vector<float> sums;
    Indices touched;
    /// The length of a row of B, and the entry of A that leads to it.
    Pairs queue;
  };
  const auto allowance = static_cast<int>(std::max(kLeastEntriesRead, work / static_cast<double>(rows.size() + 1)));
  const Scratch blank{std::vector<float>(b.cols(), 0), Indices(b.cols() + 1), Pairs(longest_row(a))};
  std::vector<Favourites> best(rows.size(), Favourites(width));
  for_each_with_scratch(std::ssize(rows), blank, [&](int k, Scratch& scratch) {
    const std::span<const int> terms = columns_of(a, rows[k]);
    const std::span<Pair> queue = std::span(scratch.queue).first(terms.size());
    for (int entry = 0; entry < std::ssize(terms); ++entry)
      queue[entry] = {static_cast<int>(columns_of(b, terms[entry]).size()), entry};
    std::ranges::sort(queue);
    float* sums = scratch.sums.data();
    int* touched = scratch.touched.data();
    int count = 0;
    int left = allowance;
    for (const auto& [length, entry] : queue) {
      if (length > left && count > 0) break;
      const float weight = values_of(a, rows[k])[entry];
      const int* columns = columns_of(b, terms[entry]).data();
      const float* values = values_of(b, terms[entry]).data();
      for (int t = 0, end = std::min(length, left); t < end; ++t) {
        const float before = sums[columns[t]];
        touched[count] = columns[t];
        count += static_cast<int>(before == 0);
        sums[columns[t]] = before + weight * values[t] + kNeverZero;
      }
      left -= length;
    }
    for (int t = 0; t < count; ++t) best[k].offer(std::exchange(sums[touched[t]], 0), touched[t]);
  });
  return pairs_with(best, rows);
}

}  // namespace cks
