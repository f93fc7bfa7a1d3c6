#pragma once

#include "matching/matching.h"

namespace cks {

/// What a match must be like as a whole. It turns the odds of single pairs into their chances.
class Decoder {
 public:
  virtual ~Decoder() = default;

  [[nodiscard]] virtual const Rules& rules() const = 0;

  /// Whether an item's candidates compete, so that a likeness says less among many.
  [[nodiscard]] virtual bool has_rivals() const { return true; }

  /// The pairs to score, given those proposed.
  [[nodiscard]] virtual Shortlist shortlist(Pairs proposed) const = 0;

  /// `odds` are on a shortlist from this decoder. `overlap` is how many pairs are thought to be right.
  [[nodiscard]] virtual Table chances(const Table& odds, double overlap) const = 0;
};

}  // namespace cks
