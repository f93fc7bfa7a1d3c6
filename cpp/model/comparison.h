#pragma once

#include <memory>
#include <string>

#include "matching/matching.h"

namespace cks {

/// The items that need candidates.
struct Wanted {
  Indices rows;
  Indices cols;
};

/// How many candidates a comparison proposes for an item.
inline constexpr int kProposedWidth = 8;

/// One or more scores for each pair. Higher is likelier, on any scale, and NaN is no evidence.
using Scores = std::vector<Table>;

/// What a comparison is called, in words that a user knows.
struct Label {
  std::string name;
  /// The headings of the caller's first and second set, if it compares two columns.
  std::string a;
  std::string b;

  bool operator==(const Label&) const = default;
};

/// Scores pairs from a facet of each set. The model learns how much each of its scores counts.
class Comparison {
 public:
  virtual ~Comparison() = default;

  [[nodiscard]] virtual Label label() const = 0;

  /// For each score, its say before anything is fitted. 1 is for one that could settle a match alone.
  [[nodiscard]] virtual std::vector<float> priors() const { return {1}; }

  /// Whether it compares items across the sets, and so counts as a hint.
  [[nodiscard]] virtual bool is_hint() const { return true; }

  /// Whether its scores depend on the match so far. It can then talk itself into a match.
  [[nodiscard]] virtual bool learns() const { return false; }

  /// Whether its first score is the log odds that an item's partner, if it has one, is this one. It must err on the low
  /// side, for it is all that speaks for a few pairs among strangers.
  [[nodiscard]] virtual bool vouches() const { return false; }

  virtual void learn(const Matching& /*matching*/) {}

  virtual Pairs propose(const Wanted& /*wanted*/) { return {}; }

  virtual Scores score(const Shortlist& pairs) = 0;

  /// Whether each item has something rare that the other lacks, as near relatives do.
  [[nodiscard]] virtual bool conflicts(Pair /*pair*/) const { return false; }
};

using Comparisons = std::vector<std::shared_ptr<Comparison>>;

inline Comparisons operator+(Comparisons first, const Comparisons& second) {
  append(first, second);
  return first;
}

}  // namespace cks
