#include "refinement/search.h"

#include <cmath>

#include "linalg/arrange.h"
#include "refinement/clusters.h"
#include "refinement/starts.h"
#include "refinement/swap_search.h"
#include "refinement/view_weights.h"
#include "refinement/whitening.h"

namespace cks {
namespace {

/// Smaller sets gain nothing by a quick start, and larger ones have too much structure for it.
constexpr Index kFewestForQuickStart = 260;
constexpr Index kMostForQuickStart = 600;
/// It is kept only if this share of its pairs lead.
constexpr double kQuickShare = 0.99;
constexpr int kMixingRounds = 3;
/// Shaking is for matches with more doubtful pairs than this leaves.
constexpr double kSteadyShare = 0.97;

/// The first of many steps that may not all be needed gets most of the bar.
Progress next_part(const Progress& progress, int step) {
  return progress.part(1 - std::pow(0.6, step), 1 - std::pow(0.6, step + 1));
}

std::vector<Matrix> all_kernels(const Views& views, const Side& side) {
  std::vector<Matrix> kernels;
  for (const View& view : views) {
    kernels.push_back(side.restricted(view.kernel()));
    make_positive(kernels.back());
  }
  return kernels;
}

}  // namespace

Search::Search(const Problem& problem, const Polytope& polytope, const MatchOptions& options)
    : problem_(problem),
      polytope_(polytope),
      max_steps_(options.iterations_or(std::numeric_limits<int>::max())),
      a_views_(views_of(*problem.a.set, *problem.b.set)),
      b_views_(views_of(*problem.b.set, *problem.a.set)),
      refiner_(polytope, options.max_iterations, options.seed) {}

KernelPair Search::kernels_of(ViewPair views) const {
  return {problem_.a.restricted(a_views_[views.first].kernel()),
          problem_.b.restricted(b_views_[views.second].kernel())};
}

Search::Start Search::convex_start_of(ViewPair views, StartSize size) const {
  size.steps = std::min(size.steps, max_steps_);
  return [this, size, &a = a_views_[views.first], &b = b_views_[views.second]](const KernelPair& kernels,
                                                                               const Progress& progress) {
    if (!a.start_kernel && !b.start_kernel) return convex_start(kernels.a, kernels.b, polytope_, size, progress);
    const Matrix k = a.start_kernel ? problem_.a.restricted(a.start_kernel()) : neighbour_rank_kernel(kernels.a);
    const Matrix l = b.start_kernel ? problem_.b.restricted(b.start_kernel()) : neighbour_rank_kernel(kernels.b);
    return convex_start(k, l, polytope_, size, progress);
  };
}

bool Search::offer(Candidate candidate) {
  if (!best_.partners.empty() && candidate.verdict.strength <= best_.verdict.strength) return false;
  best_ = std::move(candidate);
  return true;
}

void Search::attempt(ViewPair views, const Start& start, const Matrix* hints, const Progress& progress) {
  progress.announce("kernels");
  KernelPair kernels = kernels_of(views);
  Matrix plan = start(kernels, progress.stage("solving", 0.05, 0.5));
  Candidate candidate = refiner_.refine(std::move(kernels), std::move(plan), hints, progress.stage("refining", 0.5, 1));
  if (!candidate.verdict.trusted() && polytope_.cols() <= kMostItemsToReanchor) {
    const double alignment =
        cluster_alignment(refiner_.low_rank() ? kernels_of(views) : candidate.kernels, candidate.partners);
    if (alignment > best_clusters_.alignment) best_clusters_ = {alignment, views, candidate.partners};
  }
  if (offer(std::move(candidate))) best_views_ = views;
}

void Search::try_starts(const Hints* hints, const Progress& progress) {
  int step = 0;
  const auto unless_clear = [&](ViewPair views, const Start& start, const Matrix* bias = nullptr) {
    // A large set cannot afford to look for a slightly better start.
    const bool done = refiner_.low_rank() ? best_.verdict.trusted() : best_.verdict.clear_cut();
    if (!done) attempt(views, start, bias, next_part(progress, step++));
  };
  // Decisive hints only give the start, so that the structure can correct those that are wrong.
  if (hints != nullptr && hints->decisive) {
    unless_clear({0, 0},
                 [&](const KernelPair&, const Progress&) { return plan_from_logits(hints->scores, polytope_); });
  }
  StartSize full = full_start(polytope_.rows());
  full.steps = std::min(full.steps, max_steps_);
  if (polytope_.rows() >= kFewestForQuickStart && polytope_.cols() <= kMostForQuickStart && best_.partners.empty()) {
    attempt({0, 0}, convex_start_of({0, 0}, kQuickStart), nullptr, next_part(progress, step++));
    if (best_.verdict.trusted() && best_.verdict.leading >= kQuickShare) return;
    best_ = {};
  }
  for (const ViewPair& views : facing_views(a_views_, b_views_)) unless_clear(views, convex_start_of(views, full));
  if (best_.verdict.trusted()) return;

  if (hints != nullptr && !hints->decisive) unless_clear({0, 0}, convex_start_of({0, 0}, full), &hints->scores);
  unless_clear({0, 0}, [&](const KernelPair& kernels, const Progress&) {
    return profile_start(kernels.a, kernels.b, polytope_);
  });
  unless_clear({0, 0}, [&](const KernelPair& kernels, const Progress& part) {
    return convex_start(neighbour_rank_kernel(kernels.a), neighbour_rank_kernel(kernels.b), polytope_, full, part);
  });
}

void Search::learn_view_weights(const Progress& progress) {
  if (!has_choice_of_views() || !worth_reworking() || best_.verdict.flawless()) return;
  const ViewMixer mixer(all_kernels(a_views_, problem_.a), all_kernels(b_views_, problem_.b));
  for (int round = 0; round < kMixingRounds && !best_.verdict.flawless(); ++round) {
    Candidate mixed = refiner_.refine(mixer.mix(best_.partners), plan_of(best_.partners, polytope_.cols()), nullptr,
                                      next_part(progress, round));
    mixed.led_by_hints = best_.led_by_hints;
    if (!offer(std::move(mixed))) break;
  }
}

void Search::shake(const Progress& progress) {
  // Beside building the kernels of documents or images a shake is cheap, so there any doubtful pair is reason enough.
  const double steady = has_choice_of_views() ? 1 : kSteadyShare;
  if (worth_reworking() && best_.verdict.leading < steady) refiner_.shake(best_, progress);
}

bool Search::worth_reworking() const {
  return best_.verdict.promising() && polytope_.rows() > kSmallSet && polytope_.cols() <= kMostDenseItems;
}

Anchored Search::settle(const Progress& progress) {
  return refiner_.settle(best_, [&] { return kernels_of(best_views_); }, progress);
}

std::optional<Matrix> Search::cluster_logits(const Progress& progress) const {
  if (best_.verdict.trusted() || polytope_.rows() <= kSmallSet || best_clusters_.alignment < kClustersCorrespond)
    return std::nullopt;
  return align_clusters(kernels_of(best_clusters_.views), best_clusters_.partners, polytope_, progress);
}

}  // namespace cks
