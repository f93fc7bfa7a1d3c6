// The Hungarian method by shortest augmenting paths (Jonker and Volgenant 1987; rectangular as in Crouse 2016).
//
// One departure: a row offers the search only its few cheapest columns, with a lower bound on the rest, and is read in
// full only if the search reaches that bound. The potentials v only ever fall, so a bound once true stays true and the
// result is exact. A search settles each column and reads each row at most once, so it ends whatever the rounding.
#include "assignment/hungarian.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <string>

#include "support/error.h"
#include "support/random.h"

namespace cks {
namespace {

constexpr double kUnreachable = std::numeric_limits<double>::infinity();

/// On random costs nearly every optimal pair is among its row's first dozen.
constexpr int kShortlist = 12;

/// For rows <= cols.
template <typename Scalar>
class PathSearch {
 public:
  /// Minimises the sum of `factor * entries`.
  PathSearch(const MatrixOf<Scalar>& entries, double factor, const std::vector<double>& potentials)
      : entries_(entries),
        factor_(factor),
        cols_(static_cast<int>(entries.cols())),
        column_of_(entries.rows(), kNone),
        row_of_(cols_, kNone),
        v_(cols_, 0.0),
        shortlists_(entries.rows()),
        distance_(cols_, kUnreachable),
        reached_from_(cols_),
        settled_(cols_, 0),
        waiting_(Eigen::ArrayXd::Constant(cols_, kUnreachable)) {
    // Columns that may stay free must start from equal potentials.
    if (entries.rows() != entries.cols()) return;
    if (potentials.empty()) {
      reduce_columns();
    } else {
      v_ = potentials;
    }
  }

  /// Matches one more row, or returns false if no path leads to a free column.
  bool augment(int start) {
    best_free_ = kNone;
    best_distance_ = kUnreachable;
    refresh_shortlist(start);
    offer_row(start, 0);
    for (Step step = next_step(); step.distance < best_distance_; step = next_step()) take(step);
    if (best_free_ == kNone) return false;
    flip_path(start);
    finish_search();
    return true;
  }

  [[nodiscard]] const Indices& columns() const { return column_of_; }
  [[nodiscard]] const std::vector<double>& potentials() const { return v_; }

 private:
  struct Shortlist {
    std::array<int, kShortlist> columns;
    std::array<double, kShortlist> costs;
    int size;
    /// No column outside the list has a lower cost - v.
    double rest;
    /// The search's distance to this row, less the row's potential.
    double base;
  };

  /// Either a column, or the rest of the row ~target. Ties go to rows, which may reveal a free column at once.
  struct Step {
    double distance;
    int target;

    bool operator<(const Step& other) const {
      return distance > other.distance || (distance == other.distance && target > other.target);
    }
  };

  [[nodiscard]] double cost(int i, int j) const { return factor_ * entries_(i, j); }

  void reduce_columns() {
    std::ranges::fill(v_, kUnreachable);
    for (int i = 0; i < cols_; ++i) {
      const double least = factor_ * (factor_ > 0 ? entries_.row(i).minCoeff() : entries_.row(i).maxCoeff());
      if (least == kUnreachable) continue;
      const Scalar* row = entries_.row(i).data();
      for (int j = 0; j < cols_; ++j) v_[j] = std::min(v_[j], factor_ * row[j] - least);
    }
    std::ranges::replace(v_, kUnreachable, 0.0);
  }

  void refresh_shortlist(int i) {
    std::array<double, kShortlist + 1> least{};
    std::array<int, kShortlist + 1> columns{};
    least.fill(kUnreachable);
    const Scalar* row = entries_.row(i).data();
    double bound = kUnreachable;
    for (int j = 0; j < cols_; ++j) {
      const double reduced = factor_ * row[j] - v_[j];
      if (reduced >= bound) continue;
      int slot = kShortlist;
      for (; slot > 0 && least[slot - 1] > reduced; --slot) {
        least[slot] = least[slot - 1];
        columns[slot] = columns[slot - 1];
      }
      least[slot] = reduced;
      columns[slot] = j;
      bound = least[kShortlist];
    }
    Shortlist& list = shortlists_[i];
    list.rest = bound;
    for (list.size = 0; list.size < kShortlist && least[list.size] < kUnreachable; ++list.size) {
      list.columns[list.size] = columns[list.size];
      list.costs[list.size] = cost(i, columns[list.size]);
    }
  }

  void push(double distance, int target) {
    queue_.push_back({distance, target});
    std::push_heap(queue_.begin(), queue_.end());
  }

  void reach(int j, int from, double distance) {
    if (distance >= best_distance_ || distance >= distance_[j] || settled_[j] != 0) return;
    if (distance_[j] == kUnreachable) touched_.push_back(j);
    distance_[j] = distance;
    reached_from_[j] = from;
    if (row_of_[j] == kNone) {
      best_free_ = j;
      best_distance_ = distance;
    } else {
      waiting_[j] = distance;
      if (!scanning_) push(distance, j);
    }
  }

  void offer_row(int i, double base) {
    Shortlist& list = shortlists_[i];
    list.base = base;
    for (int k = 0; k < list.size; ++k) reach(list.columns[k], i, base + (list.costs[k] - v_[list.columns[k]]));
    if (base + list.rest < best_distance_) push(base + list.rest, ~i);
  }

  void offer_rest_of_row(int i) {
    const double base = shortlists_[i].base;
    const Scalar* row = entries_.row(i).data();
    for (int j = 0; j < cols_; ++j) {
      const double distance = base + (factor_ * row[j] - v_[j]);
      if (distance < distance_[j]) reach(j, i, distance);
    }
  }

  /// When every row wants the same columns, each one read brings most of them nearer. Scanning for the nearest is then
  /// cheaper than queueing them all again, and takes the same steps.
  Step next_step() {
    if (!scanning_ && std::ssize(queue_) > 2 * cols_) {
      scanning_ = true;
      std::erase_if(queue_, [](const Step& step) { return step.target >= 0; });
      std::make_heap(queue_.begin(), queue_.end());
    }
    const double nearest = scanning_ ? waiting_.minCoeff() : kUnreachable;
    if (queue_.empty() || nearest < queue_.front().distance) {
      if (nearest == kUnreachable) return {kUnreachable, kNone};
      return {nearest,
              static_cast<int>(std::find(waiting_.data(), waiting_.data() + cols_, nearest) - waiting_.data())};
    }
    std::pop_heap(queue_.begin(), queue_.end());
    const Step step = queue_.back();
    queue_.pop_back();
    return step;
  }

  void take(Step step) {
    const auto [distance, target] = step;
    if (target < 0) {
      offer_rest_of_row(~target);
    } else if (settled_[target] == 0) {
      settled_[target] = 1;
      waiting_[target] = kUnreachable;
      const int i = row_of_[target];
      offer_row(i, distance - (cost(i, target) - v_[target]));
    }
  }

  void flip_path(int start) {
    for (int j = best_free_, i = kNone; i != start;) {
      i = reached_from_[j];
      row_of_[j] = i;
      std::swap(column_of_[i], j);
    }
  }

  void finish_search() {
    for (const int j : touched_) {
      if (settled_[j] != 0) v_[j] -= std::max(0.0, best_distance_ - distance_[j]);
      settled_[j] = 0;
      distance_[j] = waiting_[j] = kUnreachable;
    }
    scanning_ = false;
    touched_.clear();
    queue_.clear();
  }

  const MatrixOf<Scalar>& entries_;
  double factor_;
  int cols_;
  Indices column_of_;
  Indices row_of_;
  std::vector<double> v_;
  std::vector<Shortlist> shortlists_;

  std::vector<double> distance_;
  Indices reached_from_;
  std::vector<std::uint8_t> settled_;
  /// The distances of the matched columns that are reached and not yet settled.
  Eigen::ArrayXd waiting_;
  bool scanning_ = false;
  Indices touched_;
  std::vector<Step> queue_;
  int best_free_ = kNone;
  double best_distance_ = kUnreachable;
};

/// A power of two that keeps the lengths of paths finite.
template <typename Scalar>
double overflow_guard(const MatrixOf<Scalar>& costs) {
  constexpr double kHuge = 0x1p960;
  if constexpr (std::is_same_v<Scalar, double>) {
    const auto is_huge = [](double cost) { return std::abs(cost) > kHuge && std::abs(cost) < kUnreachable; };
    if (std::any_of(costs.data(), costs.data() + costs.size(), is_huge)) return 0x1p-64;
  }
  return 1;
}

template <typename Scalar>
Indices assign_every_row(const MatrixOf<Scalar>& costs, Goal goal, const char* line, std::vector<double>& potentials) {
  PathSearch<Scalar> search(costs, (goal == Goal::kMinimise ? 1 : -1) * overflow_guard(costs), potentials);
  // Sorted input is the worst case for augmenting paths, so the rows are taken in a fixed, scrambled order.
  for (const int i : Random(0).permutation(static_cast<int>(costs.rows()))) {
    if (search.augment(i)) continue;
    throw Error("infeasible", std::string("costs has no full assignment: every pair that ") + line + " " +
                                  std::to_string(i) + " could take is forbidden or needed by another " + line +
                                  ". Allow more pairs.");
  }
  potentials = search.potentials();
  return search.columns();
}

}  // namespace

template <typename Scalar>
Assignment assign(const MatrixOf<Scalar>& costs, Goal goal) {
  Assignment result;
  std::vector<double> potentials;
  result.columns = costs.rows() <= costs.cols()
                       ? assign_every_row(costs, goal, "row", potentials)
                       : invert(assign_every_row<Scalar>(costs.transpose(), goal, "column", potentials), costs.rows());
  for (Index i = 0; i < costs.rows(); ++i) {
    if (result.columns[i] != kNone) result.total += costs(i, result.columns[i]);
  }
  return result;
}

template Assignment assign(const Matrix&, Goal);
template Assignment assign(const MatrixD&, Goal);

Indices Reassigner::best_partners(const Matrix& scores) {
  return assign_every_row(scores, Goal::kMaximise, "row", potentials_);
}

Indices invert(const Indices& columns, Index cols) {
  Indices rows(cols, kNone);
  for (int i = 0; i < std::ssize(columns); ++i) {
    if (columns[i] != kNone) rows[columns[i]] = i;
  }
  return rows;
}

}  // namespace cks
