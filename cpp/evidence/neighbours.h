// What two graphs offer.
#pragma once

#include "evidence/shared_space.h"
#include "geometry/graph.h"

namespace cks {

/// Two nodes belong together if the plan pairs their neighbours: A P Bᵀ + Aᵀ P B.
class Neighbours : public Evidence {
 public:
  Neighbours(const GraphSet& a, const GraphSet& b);

  /// The cosine between the two graphs' edges under a match.
  [[nodiscard]] double agreement(const Indices& partners) const;

  /// How unlikely it is, in e-folds, that a random match would keep the edges that this one keeps.
  [[nodiscard]] double surprise(const Indices& partners) const;

  [[nodiscard]] std::string name() const override { return "structure: edges"; }
  [[nodiscard]] bool is_hint() const override { return false; }
  [[nodiscard]] bool needs_plan() const override { return true; }
  void learn(const Plan& plan) override;
  Pairs propose(const Wanted& wanted) override;
  Table score(const Shortlist& pairs) override { return space_.products(pairs); }

 private:
  /// A column for each node that an edge leads to, and then, if directions count, for each that one comes from.
  Sparse a_;
  /// Its `a` is `a_` carried over by the plan.
  SparseSpace space_;
  bool directed_;
};

/// Two nodes belong together if their degrees, and those of their neighbours, are alike.
class Signatures : public Evidence {
 public:
  Signatures(const GraphSet& a, const GraphSet& b) : space_{a.signatures(), b.signatures()} {}

  [[nodiscard]] std::string name() const override { return "structure: degrees"; }
  [[nodiscard]] bool is_hint() const override { return false; }
  Pairs propose(const Wanted& wanted) override;
  Table score(const Shortlist& pairs) override;

 private:
  DenseSpace space_;
  std::optional<Pairs> proposals_;
};

}  // namespace cks
