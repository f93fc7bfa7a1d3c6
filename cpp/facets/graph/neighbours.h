// What two graphs offer.
#pragma once

#include "facets/graph/graph_facet.h"
#include "facets/shared_space.h"

namespace cks {

/// Two nodes belong together if the plan pairs their neighbours: A P Bᵀ + Aᵀ P B.
class Neighbours : public Comparison {
 public:
  Neighbours(const GraphFacet& a, const GraphFacet& b);

  /// Learns from a soft plan, in place of a match.
  void carry(const Table& weights);

  [[nodiscard]] Label label() const override { return {"structure: edges"}; }
  [[nodiscard]] bool is_hint() const override { return false; }
  [[nodiscard]] bool learns() const override { return true; }
  void learn(const Matching& matching) override;
  Pairs propose(const Wanted& wanted) override;
  Scores score(const Shortlist& pairs) override { return {space_.products(pairs)}; }

 private:
  /// A column for each node that an edge leads to, and then, if directions count, for each that one comes from.
  Sparse a_;
  /// Its `a` is `a_` carried over by the plan.
  SparseSpace space_;
  bool directed_;
};

/// Two nodes belong together if their degrees, and those of their neighbours, are alike.
class Signatures : public Comparison {
 public:
  Signatures(const GraphFacet& a, const GraphFacet& b) : space_{a.signatures(), b.signatures()} {}

  [[nodiscard]] Label label() const override { return {"structure: degrees"}; }
  [[nodiscard]] std::vector<float> priors() const override { return {0.3F}; }
  [[nodiscard]] bool is_hint() const override { return false; }
  Pairs propose(const Wanted& wanted) override;
  Scores score(const Shortlist& pairs) override;

 private:
  DenseSpace space_;
};

}  // namespace cks
