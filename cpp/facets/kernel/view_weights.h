#pragma once

#include "facets/view.h"

namespace cks {

/// Learns, for each set, the non-negative mixture of its views that agrees most with the other's under a match.
/// It is a canonical correlation analysis in which the whitened kernels are the variables.
class ViewMixer {
 public:
  ViewMixer(std::vector<Matrix> a, std::vector<Matrix> b);

  [[nodiscard]] KernelPair mix(const Indices& partners) const;

 private:
  struct Side {
    explicit Side(std::vector<Matrix> views);
    [[nodiscard]] Matrix mixture(const VectorD& weights) const;

    /// Centred, with a mean diagonal of 1.
    std::vector<Matrix> kernels;
    std::vector<Matrix> whitened;
  };

  Side a_;
  Side b_;
};

}  // namespace cks
