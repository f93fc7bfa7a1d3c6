// Some sets correspond only in their broad shape, as cell types do across two assays. Whitening would discard that.
#pragma once

#include "geometry/view.h"
#include "plan/rules.h"
#include "support/progress.h"

namespace cks {

/// Documents and photos stay well below this alignment even when matched rightly.
inline constexpr double kClustersCorrespond = 0.85;

/// The cosine between the centred, unwhitened kernels under a match.
double cluster_alignment(const KernelPair& kernels, const Indices& partners);

/// The same for each row alone.
std::vector<float> broad_cosines(const KernelPair& kernels, const Indices& partners);

/// Refines on the centred kernels, and returns log-weights.
Table align_clusters(KernelPair kernels, const Indices& partners, const Rules& rules, const Progress& progress);

}  // namespace cks
