// What every method solves: the items that may have a partner, with the smaller set as the rows.
#pragma once

#include <optional>

#include "assignment/constraints.h"
#include "methods/match.h"

namespace cks {

struct Side {
  const ItemSet* set = nullptr;
  /// The items that take part, in order.
  Indices items;

  [[nodiscard]] Index size() const { return std::ssize(items); }
  /// Cuts a kernel of the whole set down to those items.
  [[nodiscard]] Matrix restricted(Matrix kernel) const;
  /// The kernel that the set asks for.
  [[nodiscard]] ScaledMatrix kernel() const;
};

/// A side's items as a set of their own, which is copied only if some are left out.
class Participants {
 public:
  explicit Participants(const Side& side)
      : whole_(side.set),
        part_(side.size() < whole_->size() ? std::optional(whole_->subset(side.items)) : std::nullopt) {}

  const ItemSet& operator*() const { return part_ ? *part_ : *whole_; }

 private:
  const ItemSet* whole_;
  std::optional<ItemSet> part_;
};

struct Problem {
  Problem(const ItemSet& first, const ItemSet& second, const MatchOptions& options);

  /// Cuts and turns a table with a row for each item of the caller's first set, to fit the problem.
  [[nodiscard]] Table restricted(const Table& across) const;
  /// From the caller's numbering to the problem's, without the pairs whose items take no part.
  [[nodiscard]] Pairs renumbered(const Pairs& pairs) const;

  /// Restates a result of the problem for the caller's sets.
  [[nodiscard]] MatchResult restore(MatchResult result) const;

  Side a;
  Side b;
  Constraints constraints;
  Pairing pairing;
  /// Whether `a` is the caller's second set.
  bool swapped = false;

 private:
  /// From the problem's numbering to the caller's.
  [[nodiscard]] Pair callers(Pair pair) const;

  bool wants_soft_;
};

}  // namespace cks
