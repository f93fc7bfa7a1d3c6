#include "facets/text/key_index.h"

#include <bit>
#include <cmath>

#include "linalg/arrange.h"
#include "linalg/order.h"
#include "support/random.h"

namespace cks {
namespace {

// Each budget is shared by the rows, so that a large set costs little more than a middling one until it reaches the
// least that a row is given.
struct Budget {
  double in_all;
  int least;

  [[nodiscard]] int each(Index rows) const {
    return static_cast<int>(std::max<double>(in_all / static_cast<double>(rows), least));
  }
};
constexpr Budget kKeysKept{1e6, 12};
constexpr Budget kEntriesRead{1e7, 100};
constexpr Budget kCandidates{5e4, 2};
constexpr int kMostCandidates = 10;
constexpr int kMostKeys = 2000;
/// A candidate with this score is kept beyond the budget, as it may be the partner.
constexpr float kCloseScore = 0.5F;
constexpr std::size_t kKeysPaired = 6;
/// Each letter is in three runs.
constexpr float kRunWeight = 0.3F;
/// A key that most rows hold weighs less than this.
constexpr float kLeastKeyWeight = 0.1F;
/// With the 0.5 of a cosine, a row would lose too much by words that its partner lacks.
constexpr float kLengthPower = 0.35F;

/// Each row's keys that the other set holds too, rarest first within each space.
struct RowKeys {
  Lists keys;
  std::vector<float> lengths;
};

struct Keys {
  std::vector<float> weights;
  /// How many rows hold it, in the set where more do. 0 if either has none.
  Indices holders;
};

/// An item's keys in one space, each after its number of holders, rarest first. They are written to `room`.
std::span<Pair> find_keys(const Sparse& cells, const TextColumns& columns, Index item, const Indices& holders, int base,
                          Pairs& room) {
  auto end = room.begin();
  for (const TextFacet* column : columns) {
    const int cell = column->cells()[item];
    if (cell == kNone) continue;
    for (const int unit : columns_of(cells, cell)) {
      if (holders[base + unit] > 0) *end++ = {holders[base + unit], base + unit};
    }
  }
  std::ranges::sort(room.begin(), end);
  return {room.begin(), std::ranges::unique(room.begin(), end).begin()};
}

RowKeys keys_of(const std::vector<const CellSpace*>& spaces, const Keys& all, int side, const TextColumns& columns,
                Index most) {
  const Index items = columns.front()->size();
  Index longest = 0;
  for (const CellSpace* space : spaces) longest = std::max(longest, longest_row(space->cells[side]));
  RowKeys out{{Indices(items + 1, 0), Indices(items * most, kNone)}, std::vector<float>(items)};
  for_each_with_scratch(items, Pairs(longest * columns.size()), [&](int item, Pairs& room) {
    int& kept = out.keys.offsets[item + 1];
    float total = 1e-9F;
    int base = 0;
    for (const CellSpace* space : spaces) {
      if (kept + (space == spaces.back() ? most / 2 : 0) >= most) break;
      for (const auto [holders, key] : find_keys(space->cells[side], columns, item, all.holders, base, room)) {
        if (kept == most) break;
        out.keys.values[item * most + kept++] = key;
        total += all.weights[key];
      }
      base += static_cast<int>(space->weights.size());
    }
    out.lengths[item] = std::pow(total, kLengthPower);
  });
  std::partial_sum(out.keys.offsets.begin(), out.keys.offsets.end(), out.keys.offsets.begin());
  std::erase(out.keys.values, kNone);
  return out;
}

/// The rows of one set under each key. A key that too many hold is also filed with each other such key of the row.
class KeyIndex {
 public:
  KeyIndex(const RowKeys& rows, const Keys& keys, int allowance)
      : rows_(rows), keys_(keys), allowance_(allowance), common_(allowance / 4) {
    std::size_t filed = 1;
    for (int j = 0; j < rows.keys.size(); ++j) for_each_pair(rows.keys[j], [&](int, float) { ++filed; });
    pair_mask_ = std::bit_ceil(filed) - 1;
    postings_.offsets.assign(keys.weights.size() + pair_mask_ + 3, 0);
    postings_.values.resize(filed + rows.keys.values.size());
  }

  /// Apart from the constructor, which allocates, so that two indexes can be filled at once.
  void fill() {
    Indices& offsets = postings_.offsets;
    for (int j = 0; j < rows_.keys.size(); ++j)
      for_each_slot(rows_.keys[j], [&](int slot, float) { ++offsets[slot + 2]; });
    std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
    for (int j = 0; j < rows_.keys.size(); ++j)
      for_each_slot(rows_.keys[j], [&](int slot, float) { postings_.values[offsets[slot + 1]++] = j; });
  }

  /// Appends each asking row's `width` best, and any more that are close.
  void search(const RowKeys& asking, int width, Pairs& pairs, std::vector<float>& scores) const {
    struct Slot {
      /// Entries to read for each unit of weight.
      float price = 0;
      float weight = 0;
      std::span<const int> holders;
    };
    struct Scratch {
      std::vector<float> sums;
      Indices touched;
      std::vector<Slot> slots;
    };
    std::vector<Largest<kMostCandidates>> best(asking.keys.size());
    const Scratch blank{std::vector<float>(rows_.keys.size(), 0), Indices(rows_.keys.size() + 1),
                        std::vector<Slot>(kMostKeys + kKeysPaired * kKeysPaired)};
    for_each_with_scratch(asking.keys.size(), blank, [&](int i, Scratch& scratch) {
      int count = 0;
      int left = allowance_;
      auto end = scratch.slots.begin();
      for_each_slot(asking.keys[i], [&](int slot, float weight) {
        const std::span<const int> holders = postings_[slot];
        if (!holders.empty()) *end++ = {static_cast<float>(holders.size()) / weight, weight, holders};
      });
      const std::span slots(scratch.slots.begin(), end);
      std::ranges::sort(slots, {}, &Slot::price);
      for (const auto& [price, weight, holders] : slots) {
        const auto length = static_cast<int>(holders.size());
        if (length > left && count > 1) continue;
        // Rows that can read only part of a list read different parts, so that identical rows spread out.
        const int read = std::min(length, left);
        for (const int j : holders.subspan(read < length ? scramble(i) % (length - read + 1) : 0, read)) {
          scratch.touched[count] = j;
          count += static_cast<int>(scratch.sums[j] == 0);
          scratch.sums[j] += weight;
        }
        left -= read;
      }
      const float own = std::pow(asking.lengths[i], 1 / kLengthPower - 1);
      for (const int j : std::span(scratch.touched).first(count))
        best[i].offer(std::exchange(scratch.sums[j], 0) / (rows_.lengths[j] * own), j);
    });
    for (int i = 0; i < std::ssize(best); ++i) {
      for (int rank = 0; rank < best[i].size() && (rank < width || best[i].score(rank) >= kCloseScore); ++rank) {
        pairs.push_back({i, best[i].item(rank)});
        scores.push_back(best[i].score(rank));
      }
    }
  }

 private:
  /// Pairs share their slots by a hash. One that meets a stranger's adds a candidate with a low score.
  template <typename Visit>
  void for_each_pair(std::span<const int> keys, const Visit& visit) const {
    std::array<int, kKeysPaired> common{};
    std::size_t count = 0;
    for (const int key : keys) {
      if (count < kKeysPaired && keys_.holders[key] > common_) common[count++] = key;
    }
    for (std::size_t s = 1; s < count; ++s) {
      for (std::size_t t = 0; t < s; ++t) {
        const auto [low, high] = std::minmax(common[s], common[t]);
        const std::uint64_t hash = scramble(static_cast<std::uint64_t>(low) << 32U | static_cast<std::uint64_t>(high));
        visit(static_cast<int>(keys_.weights.size() + (hash & pair_mask_)),
              (keys_.weights[low] + keys_.weights[high]) / (count > 2 ? 2.0F : 1.0F));
      }
    }
  }

  template <typename Visit>
  void for_each_slot(std::span<const int> keys, const Visit& visit) const {
    for_each_pair(keys, visit);
    for (const int key : keys) visit(key, keys_.weights[key]);
  }

  const RowKeys& rows_;
  const Keys& keys_;
  int allowance_;
  int common_;
  std::size_t pair_mask_ = 0;
  Lists postings_;
};

}  // namespace

Table likely_pairs(const std::vector<const CellSpace*>& spaces, const std::array<TextColumns, 2>& columns) {
  Keys keys;
  for (const CellSpace* space : spaces) {
    for (std::size_t unit = 0; unit < space->weights.size(); ++unit) {
      const auto [fewer, more] = std::minmax(space->holders[0][unit], space->holders[1][unit]);
      keys.weights.push_back(space->weights[unit] * (space == spaces.back() ? kRunWeight : 1));
      keys.holders.push_back(fewer > 0 && keys.weights.back() > kLeastKeyWeight ? more : 0);
    }
  }
  const Index m = columns[0].front()->size();
  const Index n = columns[1].front()->size();
  const RowKeys a = keys_of(spaces, keys, 0, columns[0], std::min(kKeysKept.each(n), kMostKeys));
  const RowKeys b = keys_of(spaces, keys, 1, columns[1], std::min(kKeysKept.each(n), kMostKeys));

  Pairs pairs;
  std::vector<float> scores;
  const int width = std::min(kCandidates.each(m), kMostCandidates);
  std::array indexes{KeyIndex(a, keys, kEntriesRead.each(n)), KeyIndex(b, keys, kEntriesRead.each(m))};
  run_tasks(2, [&](Index side) { indexes[side].fill(); });
  indexes[0].search(b, std::max(static_cast<int>(width * m / n), 2), pairs, scores);
  pairs = turned(std::move(pairs));
  indexes[1].search(a, width, pairs, scores);
  return table_of(pairs, scores, m, n);
}

}  // namespace cks
