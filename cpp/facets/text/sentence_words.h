// A closer look at the likely beads, in which every word counts, and so does its place.
#pragma once

#include "linalg/lists.h"
#include "matching/in_order.h"

namespace cks {

/// For each bead, the log odds that its sides translate each other word for word, by IBM Model 2 (Brown et al. 1993)
/// with a prior that favours the diagonal (Dyer et al. 2013). The model is fitted to the beads, by their chances, but a
/// sentence is scored without what it or its neighbours taught.
///
/// `words` holds each sentence's terms in reading order, in ids below `count` that the sides share. The beads are
/// paired, and sorted by where they end.
std::vector<float> word_for_word_odds(const std::array<Lists, 2>& words, int count, const Beads& beads,
                                      const Progress& progress);

}  // namespace cks
