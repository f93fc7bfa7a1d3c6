// What a wrong pair looks like on the data at hand. With the chosen pairs struck out of a table, each row's best
// remaining entry is a decoy: it was picked as the pair was, and is almost surely wrong.
#pragma once

#include "plan/leaders.h"

namespace cks {

/// Even among unrelated sets the best entry leads by more than the second best: twice as much if scores have an
/// exponential tail, and more with the heavier tails of text.
inline constexpr float kChanceLeadRatio = 3;

/// An entry of a table, with the best other scores in its row and in its column.
struct Contender {
  Pair pair;
  float score;
  float in_row;
  float in_column;

  [[nodiscard]] float mutual_lead() const { return score - std::max(in_row, in_column); }
  /// Over the closer of the rivals that the pairing gives it.
  [[nodiscard]] float lead(Pairing pairing) const;
};

template <typename Measure>
std::vector<float> measured(const std::vector<Contender>& contenders, const Measure& measure) {
  std::vector<float> values(contenders.size());
  std::ranges::transform(contenders, values.begin(), measure);
  return values;
}

struct Contest {
  /// Known pairs, and pairs that the table lacks, take no part.
  Contest(const Table& scores, const Pairs& chosen, const Rules& rules);

  /// A low estimate of how many pairs lead by more than `ratio` times what decoys do.
  [[nodiscard]] double standing_out(float ratio = kChanceLeadRatio) const;

  /// An estimate of how many pairs are right. Wrong pairs lead about as often as decoys do, and right ones nearly
  /// always.
  [[nodiscard]] double likely_right() const;

  Pairing pairing;
  float unit;
  std::vector<Contender> pairs;
  std::vector<Contender> decoys;
};

}  // namespace cks
