// Which terms of one set stand for which of the other, learned from pairs of documents.
#pragma once

#include "linalg/sparse.h"

namespace cks {

struct Link {
  Pair terms{};
  /// The correlation between the two terms' presence, from 0 to 1.
  float strength = 0;
  /// Whether it would not have been made had the terms met once less.
  bool fragile = false;
};

/// Row k of `a` is paired with row k of `b`, and both hold an entry for each term present. Terms are linked if they
/// occur together far more than by chance, by Dunning's G² (1993). The links come surest first.
std::vector<Link> learn_links(const Sparse& a, const Sparse& b);

}  // namespace cks
