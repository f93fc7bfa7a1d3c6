#pragma once

#include "hints/hints.h"
#include "match/problem.h"
#include "refinement/refiner.h"
#include "refinement/starts.h"
#include "views/view.h"

namespace cks {

/// Looks for the match that the structure supports best, and spends more only while that is in doubt.
class Search {
 public:
  Search(const Problem& problem, const Polytope& polytope, const MatchOptions& options);

  /// Refines from one start after another until a result is clear-cut. `hints` may be null.
  void try_starts(const Hints* hints, const Progress& progress);

  /// Refines the best match on mixtures of the views, weighted by how well each agrees under it.
  void learn_view_weights(const Progress& progress);

  void shake(const Progress& progress);

  /// If no match of single items stands out but clusters correspond, the log-weights that align those.
  [[nodiscard]] std::optional<Matrix> cluster_logits(const Progress& progress) const;

  Anchored settle(const Progress& progress);

  [[nodiscard]] const Candidate& best() const { return best_; }

 private:
  using ViewPair = std::pair<int, int>;
  using Start = std::function<Matrix(const KernelPair&, const Progress&)>;

  [[nodiscard]] KernelPair kernels_of(ViewPair views) const;
  [[nodiscard]] Start convex_start_of(ViewPair views, StartSize size) const;
  void attempt(ViewPair views, const Start& start, const Matrix* hints, const Progress& progress);
  bool offer(Candidate candidate);
  [[nodiscard]] bool has_choice_of_views() const { return a_views_.size() + b_views_.size() > 2; }
  [[nodiscard]] bool worth_reworking() const;

  const Problem& problem_;
  const Polytope& polytope_;
  int max_steps_;
  Views a_views_;
  Views b_views_;
  Refiner refiner_;
  Candidate best_;
  ViewPair best_views_;

  struct {
    double alignment = 0;
    ViewPair views;
    Indices partners;
  } best_clusters_;
};

}  // namespace cks
