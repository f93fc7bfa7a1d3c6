#pragma once

#include "geometry/geometry.h"
#include "refinement/fitter.h"
#include "refinement/starts.h"

namespace cks {

/// What evidence across the sets says by itself.
struct Lead {
  /// Standardised, for every pair.
  Matrix scores;
  Indices partners;
  bool trusted = false;
  /// Whether it is the caller's own.
  bool given = false;
};

/// Looks for the pair of kernels and the match that fit each other best, and spends more only while that is in doubt.
class ViewSearch {
 public:
  ViewSearch(const Geometry& a, const Geometry& b, const Rules& rules, Effort effort);

  /// The fit refers to the sets, but not to this search. `lead` may be null.
  Fit run(const Lead* lead, const Progress& progress);

  /// Tries the views with a guide of log-weights, and stops at the first match that will do as a start.
  Fit first_trusted(const Matrix& guide, const Progress& progress);

  /// If no match of single items stood out but clusters correspond, the log-weights that align those.
  [[nodiscard]] Table cluster_logits(const Progress& progress) const;

 private:
  using ViewPair = std::pair<int, int>;
  using Start = std::function<Matrix(const Progress&)>;

  void try_starts(const Lead* lead, const Progress& progress);
  void attempt(ViewPair views, const Start& start, const Matrix* guide, Pace pace, const Progress& progress);
  bool offer(Fit fit);
  /// Refines the best match on mixtures of the views, weighted by how well each agrees under it.
  void learn_view_weights(const Progress& progress);

  [[nodiscard]] KernelPair kernels_of(ViewPair views) const;
  [[nodiscard]] Start convex_start_of(ViewPair views, StartSize size) const;
  [[nodiscard]] bool has_choice_of_views() const { return a_views_.size() + b_views_.size() > 2; }

  const Rules& rules_;
  int max_steps_;
  Views a_views_;
  Views b_views_;
  Fitter fitter_;
  Fit best_;

  struct {
    double alignment = 0;
    ViewPair views;
    Indices partners;
  } best_clusters_;
};

}  // namespace cks
