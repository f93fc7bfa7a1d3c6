#pragma once

#include "facets/shared_space.h"
#include "facets/text/links.h"

namespace cks {

/// Two documents belong together if they hold terms that stand for each other in the pairs made so far.
/// No spelling is compared across the sets.
class LearnedTerms : public Comparison {
 public:
  /// A row for each document, with an entry for each of its terms. The links hold until there are anchors.
  LearnedTerms(Sparse a, Sparse b, const std::vector<Link>& links = {}) : a_(std::move(a)), b_(std::move(b)) {
    use_links(links);
  }

  [[nodiscard]] Label label() const override { return {"learned terms"}; }
  [[nodiscard]] bool is_hint() const override { return false; }
  [[nodiscard]] bool learns() const override { return true; }
  void learn(const Matching& matching) override;
  Pairs propose(const Wanted& wanted) override;
  Scores score(const Shortlist& pairs) override;

 private:
  void use_links(const std::vector<Link>& links);

  Sparse a_;
  Sparse b_;
  /// A column for each link.
  SparseSpace space_;
  std::vector<bool> fragile_;
  /// The pairs that the links were learned from.
  Pairs teachers_;
};

}  // namespace cks
