#pragma once

#include "refinement/refine.h"
#include "refinement/rival.h"

namespace cks {

struct Effort {
  /// The most rounds, or steps, of any one stage.
  int max_rounds = kMostRounds;
  std::uint32_t seed = 0;
};

/// A brief fit is enough for sets that are clear-cut, at a fraction of the cost.
enum class Pace : std::uint8_t { kBrief, kThorough };

/// A match of one pair of kernels.
struct Fit {
  std::shared_ptr<WhitenedPair> kernels;
  std::string_view view;
  /// Firm.
  Plan plan;
  Standing standing;
  int rounds = 0;
  bool settled = false;
  /// Whether evidence across the sets led to it.
  bool guided = false;

  /// Null if the kernels are factored.
  [[nodiscard]] std::shared_ptr<DensePair> dense() const { return std::dynamic_pointer_cast<DensePair>(kernels); }
  [[nodiscard]] Source source() const;
  /// For the firm rounds that follow the fit.
  [[nodiscard]] Sources sources_to_settle() const;
};

/// Takes a rough plan to the nearby match that best aligns the whitened kernels.
class Fitter {
 public:
  Fitter(const Rules& rules, Effort effort) : rules_(rules), max_rounds_(effort.max_rounds), random_(effort.seed) {}

  [[nodiscard]] bool factors_kernels() const {
    return rules_.cols() > kMostDenseItems && rules_.rows() > kMostDenseItems / 2;
  }

  /// `guide`, if given, holds log-weights that steer the search. The standing is by structure alone.
  Fit fit(KernelMakers kernels, Matrix start, const Matrix* guide, Pace pace, const Progress& progress);

  /// Anchors on part of the match, solves the rest afresh, and keeps any gain. This frees groups of items that have
  /// settled on each other's partners. For dense kernels.
  void shake(Fit& fit, const Progress& progress);

 private:
  const Rules& rules_;
  int max_rounds_;
  Random random_;
};

}  // namespace cks
