#pragma once

#include <algorithm>
#include <atomic>
#include <functional>

#include "linalg/matrix.h"

namespace cks {

using Task = std::function<void(Index)>;

/// Runs task(0) to task(count - 1) in any order, on as many threads as are helping.
/// Tasks must not share what they write. Nor may they allocate, throw or run tasks: the C++ runtime is single-threaded.
void run_tasks(Index count, const Task& task);

/// Whether `run_tasks` is at work, on any thread. It lets tests catch a task that allocates.
bool tasks_are_running();

/// Helpers numbered `threads` and above stay idle. 0 dismisses them all.
void set_thread_count(int threads);

int thread_count();

/// The body of helper number `thread`, counted from 1.
void help_with_tasks(int thread);

/// How a pass over a matrix is cut into tasks. It depends on the shape alone, so sums round the same way every time.
class RowBlocks {
 public:
  RowBlocks(Index rows, Index cols)
      : rows_(rows), count_(std::clamp<Index>(rows * cols / kEntriesPerBlock, 1, std::clamp<Index>(rows, 1, kMost))) {}

  [[nodiscard]] Index count() const { return count_; }
  [[nodiscard]] Index begin(Index block) const { return rows_ * block / count_; }
  [[nodiscard]] Index end(Index block) const { return begin(block + 1); }

 private:
  /// Less work than this does not repay waking a thread.
  static constexpr Index kEntriesPerBlock = 1 << 15;
  static constexpr Index kMost = 32;

  Index rows_;
  Index count_;
};

/// Calls visit(i) for every row of a rows x cols matrix.
template <typename Visit>
void for_each_row(Index rows, Index cols, const Visit& visit) {
  const RowBlocks blocks(rows, cols);
  run_tasks(blocks.count(), [&](Index block) {
    for (Index i = blocks.begin(block); i < blocks.end(block); ++i) visit(i);
  });
}

template <typename Visit>
void for_each_row(const Matrix& matrix, const Visit& visit) {
  for_each_row(matrix.rows(), matrix.cols(), visit);
}

/// Calls visit(i, scratch) for every i below `count`. Each thread has a copy of `blank`, which visits must leave blank.
template <typename Scratch, typename Visit>
void for_each_with_scratch(Index count, const Scratch& blank, const Visit& visit) {
  constexpr int kBatch = 32;
  std::vector<Scratch> copies(std::clamp<Index>(count / kBatch, 1, thread_count()), blank);
  std::atomic<int> next = 0;
  run_tasks(std::ssize(copies), [&](Index copy) {
    for (int first = next.fetch_add(kBatch); first < count; first = next.fetch_add(kBatch)) {
      for (int i = first; i < std::min<Index>(first + kBatch, count); ++i) visit(i, copies[copy]);
    }
  });
}

/// Calls visit(i, j) for every i < j, in bands of rows, so that the reads down a column stay within a few cache lines.
template <typename Visit>
void for_each_above_diagonal(Index size, const Visit& visit) {
  constexpr Index kBand = 16;
  for_each_row((size + kBand - 1) / kBand, kBand * size, [&](Index band) {
    for (Index j = band * kBand + 1; j < size; ++j) {
      for (Index i = band * kBand; i < std::min(j, (band + 1) * kBand); ++i) visit(i, j);
    }
  });
}

/// The sum of term(i) over the rows.
template <typename Term>
double sum_over_rows(const Matrix& matrix, const Term& term) {
  VectorD terms(matrix.rows());
  for_each_row(matrix, [&](Index i) { terms[i] = term(i); });
  return terms.sum();
}

/// Calls add(i, totals) for every row, and returns the totals: one number for each column.
template <typename Add>
Vector accumulate_rows(const Matrix& matrix, const Add& add) {
  const RowBlocks blocks(matrix.rows(), matrix.cols());
  std::vector<Eigen::RowVectorXf> totals(blocks.count(), Eigen::RowVectorXf::Zero(matrix.cols()));
  run_tasks(blocks.count(), [&](Index block) {
    for (Index i = blocks.begin(block); i < blocks.end(block); ++i) add(i, totals[block]);
  });
  for (Index block = 1; block < blocks.count(); ++block) totals[0] += totals[block];
  return totals[0].transpose();
}

}  // namespace cks
