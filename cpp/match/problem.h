// What every method solves: the items that may have a partner, with the smaller set as the rows.
#pragma once

#include <optional>

#include "assignment/constraints.h"
#include "match/match.h"

namespace cks {

struct Side {
  const ObjectSet* set = nullptr;
  /// The items that take part, in order.
  Indices items;

  [[nodiscard]] Index size() const { return std::ssize(items); }
  /// Cuts a kernel of the whole set down to those items.
  [[nodiscard]] Matrix restricted(Matrix kernel) const;
  /// The kernel that the set asks for.
  [[nodiscard]] ScaledMatrix kernel() const;
};

struct Problem {
  Problem(const ObjectSet& first, const ObjectSet& second, const MatchOptions& options);

  /// Cuts and turns a matrix with a row for each item of the caller's first set, to fit the problem.
  [[nodiscard]] Matrix restricted(const Matrix& across) const;
  /// Restates a result of the problem for the caller's sets.
  [[nodiscard]] MatchResult restore(MatchResult result) const;

  Side a;
  Side b;
  Constraints constraints;
  /// Whether `a` is the caller's second set.
  bool swapped = false;
};

}  // namespace cks
