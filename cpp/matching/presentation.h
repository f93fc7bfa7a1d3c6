// The soft match as callers see it.
#pragma once

#include "matching/rules.h"

namespace cks {

struct SoftMatch {
  /// Each item's likeliest partners, on either side.
  Table plan;
  /// Every pair's weight, if it was asked for.
  Matrix soft;
};

/// From dense weights, which are kept only if wanted.
SoftMatch cut_to_likeliest(Matrix soft, const Pairs& pairs, bool want_soft);

/// From log-weights for m <= n items. The pairs are in the plan whatever their weights.
SoftMatch present(Table logits, const Pairs& pairs, const Rules& rules, bool want_soft);

/// For every pair. One that is not listed trails the last of its row that is.
Matrix dense_logits(Table logits);

}  // namespace cks
