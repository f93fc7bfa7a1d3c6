#pragma once

#include "facets/image/image_facet.h"

namespace cks {

/// How well one picture's lightness fits the other's, over crops, flips and quarter turns.
class Resemblance : public Comparison {
 public:
  Resemblance(const ImageFacet& a, const ImageFacet& b);

  [[nodiscard]] Label label() const override { return {"resemblance of the pictures"}; }
  [[nodiscard]] bool vouches() const override { return true; }
  Pairs propose(const Wanted& /*wanted*/) override { return highest_pairs(odds_, kProposedWidth); }
  Scores score(const Shortlist& pairs) override { return {carried_over(odds_, pairs, 0)}; }

 private:
  Table odds_;
};

}  // namespace cks
