// Most comparisons place both sets in one space, where they can be compared directly.
#pragma once

#include "linalg/nearest.h"
#include "linalg/sparse.h"
#include "model/comparison.h"

namespace cks {

/// Shared spellings that matter are rare ones, which cost little to follow.
inline constexpr double kFixedSpaceWork = 3e6;

/// A pair's score is the inner product of its rows, which have no negative entry.
struct SparseSpace {
  /// `work` bounds the entries read in each direction, as in `largest_products`.
  [[nodiscard]] Pairs propose(const Wanted& wanted, double work) const;
  [[nodiscard]] Table products(const Shortlist& pairs) const;

  Sparse a;
  Sparse b;
};

struct DenseSpace {
  /// By distance it takes less than quadratic time, and may miss a few.
  [[nodiscard]] Pairs propose(const Wanted& wanted, Closeness closeness) const;

  Matrix a;
  Matrix b;
};

/// A score that grows without bound as a misfit, such as 1 - cosine, vanishes. Between near copies every candidate
/// fits well, and what marks the partner is that it fits many times better.
inline float score_of_misfit(float misfit, float least) { return -std::log(std::max(misfit, 0.0F) + least); }

/// Cosines in a space that never changes, such as that of colours.
class FixedCosines : public Comparison {
 public:
  FixedCosines(std::string name, SparseSpace space, float prior = 1)
      : name_(std::move(name)), space_(std::move(space)), prior_(prior) {}

  [[nodiscard]] Label label() const override { return {name_}; }
  [[nodiscard]] std::vector<float> priors() const override { return {prior_}; }
  Pairs propose(const Wanted& wanted) override { return space_.propose(wanted, kFixedSpaceWork); }
  Scores score(const Shortlist& pairs) override { return {space_.products(pairs)}; }

 private:
  std::string name_;
  SparseSpace space_;
  float prior_;
};

}  // namespace cks
