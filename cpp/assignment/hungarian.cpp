// The Hungarian method by shortest augmenting paths (Jonker and Volgenant 1987; rectangular as in Crouse 2016).
//
// Two departures, and neither costs exactness. A row offers the search only its few cheapest columns, with a lower
// bound on the rest, and is read whole only if the search reaches that bound; the potentials v only ever fall, so a
// bound once true stays true. And a square problem that proves hard starts again, from the potentials of a sample.
// A search settles each column and reads each row at most once, so it ends whatever the rounding.
#include "assignment/hungarian.h"

#include <algorithm>
#include <array>
#include <limits>
#include <queue>
#include <string>

#include "linalg/simd.h"
#include "support/error.h"
#include "support/random.h"

namespace cks {
namespace {

constexpr double kUnreachable = std::numeric_limits<double>::infinity();

/// On random costs nearly every optimal pair is among its row's first dozen.
constexpr int kShortlist = 12;
/// The search keeps the least distance in each block of columns. Unlike a heap, that costs almost nothing to update
/// when every row wants the same columns, and so brings most of them nearer.
constexpr int kBlock = 32;
/// A problem is hard once its rows have been read whole this many times each. Random costs need less than one.
constexpr Index kHardReadings = 4;
constexpr Index kItemsPerSampled = 4;
/// A sample may be forced to use a huge cost, whose potential would round the other costs away. So a potential is
/// taken from it only if within this factor of the largest that the problem has needed so far.
constexpr double kMostPotentialGrowth = 1024;

/// For rows <= cols.
template <typename Scalar>
class PathSearch {
 public:
  /// Minimises the sum of `factor * entries`.
  PathSearch(const MatrixOf<Scalar>& entries, double factor, VectorD potentials)
      : entries_(entries),
        factor_(factor),
        cols_(static_cast<int>(entries.cols())),
        column_of_(entries.rows(), kNone),
        row_of_(cols_, kNone),
        v_(std::move(potentials)),
        shortlists_(entries.rows()),
        nearest_in_block_(VectorD::Constant(cols_ / kBlock + 1, kUnreachable)),
        distance_(VectorD::Constant(nearest_in_block_.size() * kBlock, kUnreachable)),
        reached_from_(cols_) {}

  /// Matches one more row, or returns false if no path leads to a free column.
  bool augment(int start) {
    best_free_ = kNone;
    best_distance_ = kUnreachable;
    offer_shortlist(start, 0, make_shortlist(start));
    while (advance()) {
    }
    if (best_free_ == kNone) return false;
    flip_path(start);
    finish_search();
    return true;
  }

  [[nodiscard]] const Indices& columns() const { return column_of_; }
  [[nodiscard]] const VectorD& potentials() const { return v_; }
  [[nodiscard]] bool proves_hard() const { return readings_ > kHardReadings * entries_.rows(); }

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

  struct Settled {
    int column;
    double distance;
    double potential;
  };

  /// A bound on the distances through the rest of a row, and that row.
  using Rest = std::pair<double, int>;

  [[nodiscard]] double reduced(int i, int j) const { return factor_ * entries_(i, j) - v_[j]; }

  /// Visits the columns of row i, but skips four at a time if none is wanted. `wanted(j, costs)` tests the reduced
  /// costs of columns j and j + 1.
  template <typename Wanted, typename Visit>
  void sift_row(int i, const Wanted& wanted, const Visit& visit) const {
    const auto test = [&wanted, row = entries_.row(i).data(), v = v_.data(), factor = factor_](int j) {
      return wanted(j, factor * simd::load_two(row + j) - simd::load_two(v + j));
    };
    int j = 0;
    for (const int last = cols_ - 4; j <= last; j += 4) {
      if (!simd::any(test(j) | test(j + 2))) continue;
      for (int k = j; k < j + 4; ++k) visit(k);
    }
    for (; j < cols_; ++j) visit(j);
  }

  /// Returns the row's least reduced cost.
  double make_shortlist(int i) {
    std::array<double, kShortlist + 1> least{};
    std::array<int, kShortlist + 1> columns{};
    least.fill(kUnreachable);
    double bound = kUnreachable;
    const auto insert = [&](int j) {
      const double cost = reduced(i, j);
      if (!(cost < bound)) return;
      int slot = kShortlist;
      for (; slot > 0 && least[slot - 1] > cost; --slot) {
        least[slot] = least[slot - 1];
        columns[slot] = columns[slot - 1];
      }
      least[slot] = cost;
      columns[slot] = j;
      bound = least[kShortlist];
    };
    sift_row(i, [&](int /*j*/, simd::Doubles costs) { return costs < bound; }, insert);

    Shortlist& list = shortlists_[i];
    list.rest = bound;
    for (list.size = 0; list.size < kShortlist && least[list.size] < kUnreachable; ++list.size) {
      list.columns[list.size] = columns[list.size];
      list.costs[list.size] = factor_ * entries_(i, columns[list.size]);
    }
    return least[0];
  }

  void reach(int j, int from, double distance) {
    if (!(distance < std::min(distance_[j], best_distance_))) return;
    distance_[j] = distance;
    reached_from_[j] = from;
    nearest_in_block_[j / kBlock] = std::min(nearest_in_block_[j / kBlock], distance);
    if (row_of_[j] != kNone) return;
    best_free_ = j;
    best_distance_ = distance;
  }

  /// No column is nearer through row i than `floor`.
  void offer_shortlist(int i, double base, double floor) {
    Shortlist& list = shortlists_[i];
    list.base = base;
    for (int k = 0; k < list.size; ++k) reach(list.columns[k], i, base + (list.costs[k] - v_[list.columns[k]]));
    const double bound = std::max(base + list.rest, floor);
    // Among tied costs a free column is often at the floor, and finding it ends the search without a reading.
    for (auto j = free_.begin(); bound == floor && best_distance_ > floor && j != free_.end(); ++j) {
      reach(*j, i, base + reduced(i, *j));
    }
    if (bound < best_distance_) rests_.emplace(bound, i);
  }

  void offer_rest(int i) {
    const double base = shortlists_[i].base;
    ++readings_;
    const auto nearer = [base, distances = distance_.data(), best = best_distance_](int j, simd::Doubles costs) {
      return (base + costs < simd::load_two(distances + j)) & (base + costs < best);
    };
    sift_row(i, nearer, [&](int j) { reach(j, i, base + reduced(i, j)); });
  }

  /// Takes the nearest step, or returns false if none is nearer than a free column.
  bool advance() {
    const double nearest = nearest_in_block_.minCoeff();
    // Ties go to columns, which cost less than reading a row.
    if (!rests_.empty() && rests_.top().first < std::min(nearest, best_distance_)) {
      offer_rest(rests_.top().second);
      rests_.pop();
      return true;
    }
    if (nearest >= best_distance_) return false;
    int block = 0;
    while (nearest_in_block_[block] != nearest) ++block;
    int j = block * kBlock;
    while (distance_[j] != nearest) ++j;

    const double base = nearest - reduced(row_of_[j], j);
    settled_.push_back({j, nearest, v_[j]});
    // Until the search ends, this puts the column out of every row's reach.
    v_[j] = -kUnreachable;
    distance_[j] = kUnreachable;
    nearest_in_block_[block] = distance_.template segment<kBlock>(Index{block} * kBlock).minCoeff();
    offer_shortlist(row_of_[j], base, nearest);
    return true;
  }

  void flip_path(int start) {
    free_.erase(std::ranges::lower_bound(free_, best_free_));
    for (int j = best_free_, i = kNone; i != start;) {
      i = reached_from_[j];
      row_of_[j] = i;
      std::swap(column_of_[i], j);
    }
  }

  void finish_search() {
    for (const auto& [j, distance, potential] : settled_) v_[j] = potential - std::max(0.0, best_distance_ - distance);
    for (Index block = 0; block < nearest_in_block_.size(); ++block) {
      if (nearest_in_block_[block] < kUnreachable) distance_.segment(block * kBlock, kBlock).fill(kUnreachable);
    }
    nearest_in_block_.fill(kUnreachable);
    settled_.clear();
    rests_ = {};
  }

  const MatrixOf<Scalar>& entries_;
  double factor_;
  int cols_;
  Indices column_of_;
  Indices row_of_;
  Indices free_ = all_indices(cols_);
  VectorD v_;
  std::vector<Shortlist> shortlists_;
  Index readings_ = 0;

  VectorD nearest_in_block_;
  /// To the columns that are not yet settled.
  VectorD distance_;
  Indices reached_from_;
  std::vector<Settled> settled_;
  std::priority_queue<Rest, std::vector<Rest>, std::greater<>> rests_;
  int best_free_ = kNone;
  double best_distance_ = kUnreachable;
};

struct Solution {
  Indices columns;
  VectorD potentials;
  /// The row that could not be matched, if there is one.
  int stuck = kNone;
};

template <typename Scalar>
VectorD potentials_from_sample(const MatrixOf<Scalar>& costs, double factor);

template <typename Scalar>
Solution solve(const MatrixOf<Scalar>& costs, double factor, VectorD potentials,  // NOLINT(misc-no-recursion)
               bool may_restart) {
  PathSearch<Scalar> search(costs, factor, std::move(potentials));
  // Sorted input is the worst case for augmenting paths, so the rows are taken in a fixed, scrambled order.
  for (const int i : Random(0).permutation(static_cast<int>(costs.rows()))) {
    if (!search.augment(i)) return {.stuck = i};
    if (!may_restart || !search.proves_hard()) continue;
    const VectorD guess = potentials_from_sample(costs, factor);
    const double largest = kMostPotentialGrowth * search.potentials().cwiseAbs().maxCoeff();
    return solve(costs, factor, (guess.array().abs() <= largest).select(guess, 0), false);
  }
  return {search.columns(), search.potentials()};
}

/// Solves a random square part, and gives every column the highest potential that the part's rows allow.
template <typename Scalar>
VectorD potentials_from_sample(const MatrixOf<Scalar>& costs, double factor) {  // NOLINT(misc-no-recursion)
  Indices items = Random(1).permutation(static_cast<int>(costs.rows()));
  items.resize(costs.rows() / kItemsPerSampled);
  const MatrixOf<Scalar> sample = costs(items, items);
  const auto [columns, potentials, stuck] = solve(sample, factor, VectorD::Zero(sample.cols()), true);
  VectorD v = VectorD::Constant(costs.cols(), kUnreachable);
  for (Index k = 0; k < std::ssize(columns); ++k) {
    const double u = factor * sample(k, columns[k]) - potentials[columns[k]];
    v = v.array().min(factor * costs.row(items[k]).transpose().template cast<double>().array() - u);
  }
  return v;
}

/// A power of two that keeps the lengths of paths finite.
template <typename Scalar>
double overflow_guard(const MatrixOf<Scalar>& costs) {
  constexpr double kHuge = 0x1p960;
  if constexpr (std::is_same_v<Scalar, double>) {
    const auto sizes = costs.array().abs();
    if (sizes.sum() > kHuge && (sizes > kHuge && sizes < kUnreachable).any()) return 0x1p-64;
  }
  return 1;
}

template <typename Scalar>
Indices assign_every_row(const MatrixOf<Scalar>& costs, Goal goal, const char* line, VectorD& potentials) {
  const double factor = (goal == Goal::kMinimise ? 1 : -1) * overflow_guard(costs);
  // Columns that may stay free must start from equal potentials.
  const bool square = costs.rows() == costs.cols();
  if (!square || potentials.size() == 0) potentials.setZero(costs.cols());
  Solution solution = solve(costs, factor, std::move(potentials), square);
  if (solution.stuck != kNone) {
    throw Error("infeasible", std::string("costs has no full assignment: every pair that ") + line + " " +
                                  std::to_string(solution.stuck) + " could take is forbidden or needed by another " +
                                  line + ". Allow more pairs.");
  }
  potentials = std::move(solution.potentials);
  return std::move(solution.columns);
}

}  // namespace

template <typename Scalar>
Assignment assign(const MatrixOf<Scalar>& costs, Goal goal) {
  Assignment result;
  VectorD potentials;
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
