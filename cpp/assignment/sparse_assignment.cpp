// Shortest augmenting paths, as in hungarian.cpp. Staying single is a private column of each row, with potential 0.
#include "assignment/sparse_assignment.h"

#include <algorithm>
#include <limits>

#include "assignment/constraints.h"
#include "assignment/hungarian.h"

namespace cks {
namespace {

class ListedSearch {
 public:
  ListedSearch(const Lists& candidates, std::span<const float> scores, Index cols, float floor)
      : candidates_(candidates),
        scores_(scores),
        floor_(floor),
        partners_(candidates.size(), kNone),
        own_scores_(candidates.size()),
        columns_(cols) {}

  void augment(int start, int reach) {
    end_ = {kFar, kNone, kNone};
    offer_row(start, 0);
    while (reach > 0 && !queue_.empty() && -queue_.front().first < end_.distance) {
      std::ranges::pop_heap(queue_);
      Column& column = columns_[queue_.back().second];
      queue_.pop_back();
      if (std::exchange(column.settled, true)) continue;
      offer_row(column.owner, column.distance + own_scores_[column.owner] - column.price);
      --reach;
    }
    flip_path();
    for (const int j : touched_) {
      Column& column = columns_[j];
      if (column.settled) column.price += std::max(0.0, end_.distance - column.distance);
      column.settled = false;
      column.distance = kFar;
    }
    touched_.clear();
    queue_.clear();
  }

  [[nodiscard]] const Indices& partners() const { return partners_; }

 private:
  static constexpr double kFar = std::numeric_limits<double>::infinity();

  struct Column {
    double price = 0;
    double distance = kFar;
    int owner = kNone;
    int reached_from = kNone;
    float score = 0;
    bool settled = false;
  };

  void offer_row(int i, double base) {
    if (base - floor_ < end_.distance) end_ = {base - floor_, i, kNone};
    for (int entry = candidates_.offsets[i]; entry < candidates_.offsets[i + 1]; ++entry) {
      const int j = candidates_.values[entry];
      Column& column = columns_[j];
      const double distance = base - scores_[entry] + column.price;
      if (distance >= end_.distance || distance >= column.distance || column.settled) continue;
      if (column.distance == kFar) touched_.push_back(j);
      column.distance = distance;
      column.reached_from = i;
      column.score = scores_[entry];
      if (column.owner == kNone) {
        end_ = {distance, i, j};
      } else {
        queue_.emplace_back(-distance, j);
        std::ranges::push_heap(queue_);
      }
    }
  }

  void flip_path() {
    for (int j = end_.col == kNone ? std::exchange(partners_[end_.row], kNone) : end_.col; j != kNone;) {
      Column& column = columns_[j];
      column.owner = column.reached_from;
      own_scores_[column.owner] = column.score;
      std::swap(partners_[column.owner], j);
    }
  }

  const Lists& candidates_;
  std::span<const float> scores_;
  double floor_;
  Indices partners_;
  std::vector<float> own_scores_;
  std::vector<Column> columns_;

  /// The best way found to end the path: a row takes a free column, or none.
  struct {
    double distance;
    int row;
    int col;
  } end_{};
  Indices touched_;
  std::vector<std::pair<double, int>> queue_;
};

/// A breadth-first search over the pairs that are not forbidden, for a row that no free column will take.
void displace_others(int start, Indices& partners, Index cols, const Lists& forbidden, const Pairs& fixed) {
  const Indices owners = invert(partners, cols);
  Indices taken;
  for (const Pair& pair : fixed) taken.push_back(pair.col);
  Indices unseen = complement(taken, cols);
  Indices reached_from(cols, kNone);
  Indices rows{start};
  for (std::size_t next = 0; next < rows.size(); ++next) {
    Indices barred;
    for (int j : unseen) {
      if (std::ranges::binary_search(forbidden[rows[next]], j)) {
        barred.push_back(j);
        continue;
      }
      reached_from[j] = rows[next];
      if (owners[j] == kNone) {
        while (j != kNone) std::swap(partners[reached_from[j]], j);
        return;
      }
      rows.push_back(owners[j]);
    }
    unseen = std::move(barred);
  }
  throw no_full_match();
}

}  // namespace

Indices best_listed_partners(const Lists& candidates, std::span<const float> scores, Index cols, float floor,
                             int reach) {
  ListedSearch search(candidates, scores, cols, floor);
  for (int i = 0; i < candidates.size(); ++i) search.augment(i, reach);
  return search.partners();
}

void complete_match(Indices& partners, Index cols, const Lists& forbidden, const Pairs& fixed) {
  Indices taken = partners;
  std::erase(taken, kNone);
  Indices free = complement(taken, cols);
  Indices stranded;
  for (int i = 0; i < std::ssize(partners); ++i) {
    if (partners[i] != kNone) continue;
    const auto found = std::ranges::find_if(free.rbegin(), free.rend(),
                                            [&](int j) { return !std::ranges::binary_search(forbidden[i], j); });
    if (found == free.rend()) {
      stranded.push_back(i);
      continue;
    }
    partners[i] = std::exchange(*found, free.back());
    free.pop_back();
  }
  for (const int i : stranded) displace_others(i, partners, cols, forbidden, fixed);
}

}  // namespace cks
