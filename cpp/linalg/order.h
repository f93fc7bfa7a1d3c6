// Selecting by size.
#pragma once

#include <array>
#include <limits>
#include <span>

#include "linalg/matrix.h"

namespace cks {

/// The value below which `share` of them lie; 0 for none.
float quantile(std::vector<float> values, double share);

struct Interval {
  float middle = 0;
  float width = 0;
};

/// The shortest that holds `share` of the values, and at least four. It finds a sharp peak among any amount of noise.
Interval densest_interval(std::vector<float> values, double share);

/// The positions of the `count` largest values, largest first.
Indices largest_entries(std::span<const float> values, Index count);

/// The positions of all the values, largest first, and ties in order.
Indices descending_order(std::span<const float> values);

/// Keeps the largest few of a stream of scores, largest first. Of equal scores it keeps the earliest.
template <int Capacity>
class Largest {
 public:
  explicit Largest(int count = Capacity) : count_(std::min(count, Capacity)) {}

  void offer(float score, int item) {
    if (!(score > bar_)) return;
    int slot = std::min(size_, count_ - 1);
    for (; slot > 0 && scores_[slot - 1] < score; --slot) {
      scores_[slot] = scores_[slot - 1];
      items_[slot] = items_[slot - 1];
    }
    scores_[slot] = score;
    items_[slot] = item;
    size_ = std::min(size_ + 1, count_);
    if (size_ == count_) bar_ = scores_[count_ - 1];
  }

  /// What a score must exceed to be kept.
  [[nodiscard]] float bar() const { return bar_; }
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] float score(int rank) const { return scores_[rank]; }
  [[nodiscard]] int item(int rank) const { return items_[rank]; }

 private:
  std::array<float, Capacity> scores_{};
  std::array<int, Capacity> items_{};
  int count_;
  int size_ = 0;
  float bar_ = std::numeric_limits<float>::lowest();
};

/// An item's likeliest partners.
using Favourites = Largest<16>;

/// Pairs each of the rows with each of its favourites.
Pairs pairs_with(const std::vector<Favourites>& favourites, const Indices& rows);

/// The same as `largest_entries`, without allocating. There must be a value for each position.
void find_largest(std::span<const float> values, std::span<int> positions);

/// For each row, the columns of its smallest entries off the diagonal.
std::vector<Indices> nearest_others(const Matrix& distances, Index count);

}  // namespace cks
