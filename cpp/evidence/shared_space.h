// Most evidence places both sets in one space, where they can be compared directly.
#pragma once

#include "evidence/evidence.h"
#include "linalg/nearest.h"
#include "linalg/sparse.h"

namespace cks {

/// Shared spellings that matter are rare ones, which cost little to follow.
inline constexpr double kFixedSpaceWork = 3e6;

/// A pair's score is the inner product of its rows, which have no negative entry.
struct SparseSpace {
  /// `work` bounds the entries read in each direction, as in `largest_products`.
  [[nodiscard]] Pairs propose(const Wanted& wanted, double work) const;
  /// Those that `known` holds are copied from it.
  [[nodiscard]] Table products(const Shortlist& pairs, const Table& known = {}) const;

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

/// Cosines in a space that never changes, such as that of shared words.
class FixedCosines : public Evidence {
 public:
  FixedCosines(std::string name, SparseSpace space) : name_(std::move(name)), space_(std::move(space)) {}

  [[nodiscard]] std::string name() const override { return name_; }
  Pairs propose(const Wanted& wanted) override;
  Table score(const Shortlist& pairs) override;

 private:
  std::string name_;
  SparseSpace space_;
  std::optional<Pairs> proposals_;
  /// Most candidates stay from one round to the next.
  Table last_scores_;
};

}  // namespace cks
