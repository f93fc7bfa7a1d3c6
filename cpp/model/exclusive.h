// Chance likeness is not exclusive: where many items have one good candidate by chance, a foreseeable number have two.
// That holds on any scale of scores and however unlike the items are, so partners show as an excess of items with
// exactly one (after Chao 1987).
#pragma once

#include "linalg/order.h"
#include "matching/rules.h"

namespace cks {

/// The three best scores of an item.
using BestThree = Largest<3>;

struct Exclusiveness {
  /// In e-folds, against chance.
  double evidence = 0;
  /// The score above which it is clearest.
  float bar = 0;
};

/// Takes the items of both sets whose partners may not be shared with others of their set.
Exclusiveness exclusiveness_of(const std::vector<BestThree>& rows, const std::vector<BestThree>& cols, Pairing pairing);

Exclusiveness exclusiveness_of(const Table& scores, Pairing pairing);

/// Unrelated sets stay below this much evidence.
inline constexpr double kBeyondChance = 6;

}  // namespace cks
