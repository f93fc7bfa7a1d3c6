#pragma once

#include "facets/kernel/whitened_pair.h"

namespace cks {

/// Up to this many rows, there are too few items to average over or to spare any from the anchors.
inline constexpr Index kSmallSet = 40;

/// Two items belong together if they relate in the same way to the pairs made so far.
class Structure : public Comparison {
 public:
  /// What a match teaches. Anchors are not misled by orphans. But when every item has a partner, even a wrong pair
  /// is usually a near miss, and worth learning from.
  enum class Basis : std::uint8_t { kAnchors, kWholeMatch };

  Structure(std::string_view view, std::shared_ptr<WhitenedPair> kernels, Basis basis = Basis::kAnchors)
      : view_(view), kernels_(std::move(kernels)), basis_(basis) {}

  [[nodiscard]] Label label() const override { return {"structure: " + view_}; }
  [[nodiscard]] bool is_hint() const override { return false; }
  [[nodiscard]] bool learns() const override { return true; }
  [[nodiscard]] const std::shared_ptr<WhitenedPair>& kernels() const { return kernels_; }
  [[nodiscard]] const std::string& view() const { return view_; }
  void learn(const Matching& matching) override;
  Pairs propose(const Wanted& wanted) override { return anchored_.propose(wanted, Closeness::kInnerProduct); }
  Scores score(const Shortlist& pairs) override;

 private:
  std::string view_;
  std::shared_ptr<WhitenedPair> kernels_;
  Basis basis_;
  DenseSpace anchored_;
  /// For each item, its column of the anchored space or kNone.
  Indices anchor_of_row_;
  Indices anchor_of_column_;
};

}  // namespace cks
