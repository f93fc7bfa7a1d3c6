// What the benchmarks see of the core, and no caller does: its stages' switches, and the input of its confidences.
#pragma once

#include "confidence/confidence.h"

namespace cks::js {

/// Keeps them for `lastFeatures`.
void remember(Observed observed);

}  // namespace cks::js
