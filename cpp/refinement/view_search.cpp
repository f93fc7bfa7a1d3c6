#include "refinement/view_search.h"

#include <cmath>

#include "evidence/structure.h"
#include "geometry/view_weights.h"
#include "geometry/whitening.h"
#include "linalg/arrange.h"
#include "refinement/clusters.h"
#include "support/stages.h"

namespace cks {
namespace {

/// A weaker match holds too little of the truth for shaking to build on.
constexpr double kWorthReworking = 0.3;
constexpr double kMarginOverGuided = 1.3;
constexpr int kMixingRounds = 3;
/// Shaking is for matches with more doubtful pairs than this leaves.
constexpr double kSteadyShare = 0.97;
/// Smaller sets are quick in any case.
constexpr Index kFewestForBriefStart = 200;
/// A brief start is kept only if this share of its pairs lead.
constexpr double kBriefStartShare = 0.95;
/// Aligning clusters takes the full kernels.
constexpr Index kMostItemsForClusters = 4000;

std::vector<Matrix> all_kernels(const Views& views) {
  std::vector<Matrix> kernels;
  for (const View& view : views) make_positive(kernels.emplace_back(view.kernel()));
  return kernels;
}

}  // namespace

ViewSearch::ViewSearch(const Geometry& a, const Geometry& b, const Rules& rules, Effort effort)
    : rules_(rules),
      max_steps_(effort.max_rounds),
      a_views_(a.views(b)),
      b_views_(b.views(a)),
      fitter_(rules, effort) {}

Fit ViewSearch::run(const Lead* lead, const Progress& progress) {
  try_starts(lead, progress.part(0, 0.8));
  if (best_.standing.strength < kWorthReworking || rules_.rows() <= kSmallSet || rules_.cols() > kMostDenseItems)
    return std::move(best_);
  const auto shake = [&](const Progress& part) {
    // Beside building the kernels of documents or images a shake is cheap, so there any doubtful pair is reason enough.
    if (best_.standing.leading < (has_choice_of_views() ? 1 : kSteadyShare) && stage_is_on("shaking"))
      fitter_.shake(best_, part);
  };
  shake(progress.stage("refining", 0.8, 0.87));
  if (has_choice_of_views() && best_.standing.promising() && !best_.standing.flawless() &&
      stage_is_on("view weights")) {
    learn_view_weights(progress.stage("refining", 0.87, 0.94));
    if (best_.standing.leading < kSteadyShare) shake(progress.stage("refining", 0.94, 1));
  }
  return std::move(best_);
}

Fit ViewSearch::first_trusted(const Matrix& guide, const Progress& progress) {
  int step = 0;
  for (const ViewPair& views : facing_views(a_views_, b_views_)) {
    if (!best_.standing.trusted())
      attempt(views, convex_start_of(views, brief_start(rules_.rows())), &guide, Pace::kThorough,
              progress.next_part(step++));
  }
  return std::move(best_);
}

KernelPair ViewSearch::kernels_of(ViewPair views) const {
  return {a_views_[views.first].kernel(), b_views_[views.second].kernel()};
}

ViewSearch::Start ViewSearch::convex_start_of(ViewPair views, StartSize size) const {
  size.steps = std::min(size.steps, max_steps_);
  return [this, size, &a = a_views_[views.first], &b = b_views_[views.second]](const Progress& progress) {
    const auto kernel_of = [ranks = a.start_kernel || b.start_kernel](const View& view) {
      if (view.start_kernel) return view.start_kernel();
      return ranks ? neighbour_rank_kernel(view.kernel()) : view.kernel();
    };
    return convex_start(kernel_of(a), kernel_of(b), rules_.polytope(), size, progress);
  };
}

bool ViewSearch::offer(Fit fit) {
  // Structure cannot tell a match from its mirror image, so a trusted match that hints led to is not given up lightly.
  const double bar =
      best_.standing.strength * (best_.guided && !fit.guided && best_.standing.trusted() ? kMarginOverGuided : 1);
  if (best_.kernels && fit.standing.strength <= bar) return false;
  best_ = std::move(fit);
  return true;
}

void ViewSearch::attempt(ViewPair views, const Start& start, const Matrix* guide, Pace pace, const Progress& progress) {
  const View& a = a_views_[views.first];
  const View& b = b_views_[views.second];
  progress.announce("kernels");
  Matrix plan = start(progress.stage("solving", 0.05, 0.5));
  Fit fit = fitter_.fit({a.kernel, b.kernel}, std::move(plan), guide, pace, progress.stage("refining", 0.5, 1));
  fit.view = a.name;
  if (!fit.standing.trusted() && rules_.cols() <= kMostItemsForClusters) {
    const double alignment =
        cluster_alignment(fit.dense() ? fit.dense()->kernels() : kernels_of(views), fit.plan.partners);
    if (alignment > best_clusters_.alignment) best_clusters_ = {alignment, views, fit.plan.partners};
  }
  offer(std::move(fit));
}

void ViewSearch::try_starts(const Lead* lead, const Progress& progress) {
  int step = 0;
  // A large set cannot afford to look for a slightly better start.
  const auto open = [&] {
    return !(fitter_.factors_kernels() ? best_.standing.trusted() : best_.standing.clear_cut());
  };
  const auto run = [&](ViewPair views, const Start& start, const Matrix* guide = nullptr) {
    attempt(views, start, guide, Pace::kThorough, progress.next_part(step++));
  };
  // Trusted hints only give the start, so that the structure can correct those that are wrong.
  if (lead != nullptr && lead->trusted) {
    run({0, 0}, [&](const Progress&) { return plan_of(lead->partners, rules_.cols()); });
    best_.guided = true;
    // What the sets plainly share is not overruled, but a caller's scores may be about something else.
    if (!lead->given && !best_.standing.promising()) return;
  } else if (lead != nullptr && lead->given && !fitter_.factors_kernels()) {
    run({0, 0}, [&](const Progress&) { return soften(Table(lead->scores), rules_).weights.values; }, &lead->scores);
  } else if (rules_.rows() > kFewestForBriefStart && !fitter_.factors_kernels() && stage_is_on("brief start")) {
    attempt({0, 0}, convex_start_of({0, 0}, brief_start(rules_.rows())), nullptr, Pace::kBrief,
            progress.next_part(step++));
    if (best_.standing.leading < kBriefStartShare) best_ = {};
  }
  const StartSize full = full_start(rules_.rows());
  for (const ViewPair& views : facing_views(a_views_, b_views_)) {
    if (open() && (views == ViewPair(0, 0) || stage_is_on("further views"))) run(views, convex_start_of(views, full));
  }
  // Hints and structure that are each too weak can succeed together.
  if (!best_.standing.trusted() && lead != nullptr && !fitter_.factors_kernels() && stage_is_on("guided start"))
    run({0, 0}, convex_start_of({0, 0}, full), &lead->scores);
  if (!best_.standing.trusted() && stage_is_on("rank start")) {
    run({0, 0}, [&](const Progress& part) {
      const StartSize size{full.rank, std::min(full.steps, max_steps_)};
      return convex_start(neighbour_rank_kernel(a_views_[0].kernel()), neighbour_rank_kernel(b_views_[0].kernel()),
                          rules_.polytope(), size, part);
    });
  }
}

void ViewSearch::learn_view_weights(const Progress& progress) {
  const ViewMixer mixer(all_kernels(a_views_), all_kernels(b_views_));
  for (int round = 0; round < kMixingRounds && !best_.standing.flawless(); ++round) {
    const KernelPair mixed = mixer.mix(best_.plan.partners);
    Fit fit =
        fitter_.fit({[&] { return mixed.a; }, [&] { return mixed.b; }}, plan_of(best_.plan.partners, rules_.cols()),
                    nullptr, Pace::kThorough, progress.next_part(round));
    fit.view = "several views";
    fit.guided = best_.guided;
    if (!offer(std::move(fit))) break;
  }
}

Table ViewSearch::cluster_logits(const Progress& progress) const {
  if (rules_.rows() <= kSmallSet || best_clusters_.alignment < kClustersCorrespond || !stage_is_on("clusters"))
    return {};
  return align_clusters(kernels_of(best_clusters_.views), best_clusters_.partners, rules_, progress);
}

}  // namespace cks
