// The one place where sources of evidence are weighed against each other.
#pragma once

#include "evidence/evidence.h"

namespace cks {

/// Scores the shortlist by every source, and returns the weighted sum. It first learns the weights, none negative,
/// under which each of the `examples` best beats its rivals. A source that says nothing gets no weight.
Table weigh(Sources& sources, const Shortlist& pairs, std::span<const Pair> examples = {},
            Pairing pairing = Pairing::kOneToOne);

/// The log-weights of a soft round. Sources that learn from the plan count `sharpness` times, and the others are a
/// fixed prior. No weight is learned, since a soft plan has no pairs to learn from.
Table weigh_softly(Sources& sources, const Shortlist& pairs, float sharpness);

}  // namespace cks
