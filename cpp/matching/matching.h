#pragma once

#include "matching/rules.h"

namespace cks {

/// The match so far.
struct Matching {
  /// The pairs that are sure enough to learn from.
  [[nodiscard]] std::span<const Pair> teachers() const { return std::span(leading).first(teacher_count); }

  /// The log odds of the pairs under consideration. A start may have other scores, or none.
  Table odds;
  /// For the same pairs, once their rivals are allowed for. A start has none.
  Table chances;
  /// Each row's one-to-one partner.
  Indices partners;
  /// The known pairs, then those that lead their runners-up, surest first.
  Pairs leading;
  std::size_t teacher_count = 0;
};

/// The given match, in which the surer half of the leading pairs teach.
Matching matching_of(Table scores, Indices partners, const Rules& rules);

/// The same for the match with the highest total.
Matching matching_of(Table scores, const Rules& rules);

/// The known pairs and some more, surest first, which all teach. Other rows have no partner yet.
Matching matching_of(const Pairs& pairs, const Rules& rules);

/// The share of the pairs that an earlier match lacked.
double share_changed(std::span<const Pair> pairs, const Indices& before);

inline float chance_of(float log_odds) { return 1 / (1 + std::exp(-log_odds)); }
inline float log_odds_of(float chance) { return std::log(chance / (1 - chance)); }

inline double total_of(const Table& chances) { return chances.values.cast<double>().sum(); }

}  // namespace cks
