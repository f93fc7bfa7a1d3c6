#include "facets/kernel/kernel_starts.h"

#include "assignment/sparse_assignment.h"
#include "facets/given.h"
#include "facets/kernel/fitter.h"
#include "facets/kernel/view_weights.h"
#include "facets/kernel/whitening.h"
#include "linalg/arrange.h"
#include "matching/presentation.h"
#include "solvers/convex_start.h"

namespace cks {
namespace {

constexpr Schedule kThoroughSchedule{.rounds = kMostRounds};
/// Enough for sets that are clear-cut, at a fraction of the cost. Small sets are quick in any case.
constexpr Schedule kBriefSchedule{.rounds = 10, .first_sharpness = 3, .settled_changes = 0.08, .settled_weight = 0};
constexpr Index kFewestForBriefStart = 200;

double fitting_cost(const Rules& rules) {
  const auto size = static_cast<double>(rules.cols());
  return 9e-7 * size * size * (needs_factoring(rules) ? 1 : 1 + size / 700);
}

/// The structure of a few items is found somewhere among any several hundred.
bool fits_anywhere(const Rules& rules) { return rules.rows() <= kSmallSet && rules.cols() > 500; }

/// The convex problem cannot work on a centred kernel. If either view is one, both give it their neighbours' ranks.
Matrix kernel_to_start(const View& view, bool by_ranks) {
  if (view.start_kernel) return view.start_kernel();
  return by_ranks ? neighbour_rank_kernel(view.kernel()) : view.kernel();
}

std::vector<Matrix> all_kernels(const Views& views) {
  std::vector<Matrix> kernels;
  for (const View& view : views) make_positive(kernels.emplace_back(view.kernel()));
  return kernels;
}

const Structure* structure_among(const Comparisons& comparisons) {
  for (const auto& comparison : comparisons) {
    if (const auto* structure = dynamic_cast<const Structure*>(comparison.get())) return structure;
  }
  return nullptr;
}

/// The opening's structure takes the place of any earlier one.
Opening with_the_rest(Opening opening, Comparisons used) {
  std::erase_if(used, [](const auto& comparison) { return structure_among({comparison}) != nullptr; });
  append(opening.comparisons, used);
  return opening;
}

/// Fits the mixture of views that agrees most under the match so far.
class Refit {
 public:
  Refit(const Facet& a, const Facet& b, const Job& job) : a_(a.views(b)), b_(b.views(a)), job_(job) {}

  [[nodiscard]] bool has_choice() const { return a_.size() + b_.size() > 2; }

  Opening operator()(const Matching& so_far, const Comparisons& used, const Progress& progress) const {
    const Rules& rules = job_.rules;
    const bool by_structure = structure_among(used) != nullptr;
    if (by_structure && (!has_choice() || rules.rows() <= kSmallSet)) return {};
    // A few given pairs are too little to go on from, and the starts obey them anyway.
    if (std::ranges::count(so_far.partners, kNone) > rules.rows() / 2) return {};
    Indices partners = so_far.partners;
    complete_match(partners, rules.cols(), group_by_row({}, rules.rows()), {});
    std::optional<ViewMixer>& mixer = *mixer_;
    if (has_choice() && !mixer) mixer.emplace(all_kernels(a_), all_kernels(b_));
    const KernelPair mixed = mixer ? mixer->mix(partners) : KernelPair{a_[0].kernel(), b_[0].kernel()};
    // What other evidence found steers the soft rounds, since it may be all that tells a match from its mirror image.
    const bool guided = !by_structure && !so_far.odds.empty();
    const Matrix guide = guided ? standardised(dense_logits(so_far.odds)) : Matrix();
    Matrix start = guided ? soften(Table(guide), rules).weights.values : plan_of(partners, rules.cols());
    return with_the_rest(
        fit_kernels(has_choice() ? "several views" : a_[0].name, {[&] { return mixed.a; }, [&] { return mixed.b; }},
                    std::move(start), guided ? &guide : nullptr, kThoroughSchedule, rules, job_.effort, progress),
        used);
  }

 private:
  Views a_;
  Views b_;
  Job job_;
  /// Made on first use, and shared by the copies.
  std::shared_ptr<std::optional<ViewMixer>> mixer_ = std::make_shared<std::optional<ViewMixer>>();
};

}  // namespace

std::vector<Start> kernel_starts(const Facet& a, const Facet& b, const Job& job, const Matrix* guide) {
  std::vector<Start> starts;
  if (job.rules.cols() > kMostKernelItems || fits_anywhere(job.rules)) return starts;
  const auto add = [&](const View& x, const View& y, bool by_ranks, bool brief) {
    StartSize size = brief ? brief_start(job.rules.rows()) : full_start(job.rules.rows());
    size.steps = std::min(size.steps, job.effort.max_rounds);
    starts.push_back({fitting_cost(job.rules) / (brief ? 2 : 1), [=](const Progress& progress) {
                        const bool ranks = by_ranks || x.start_kernel || y.start_kernel;
                        progress.announce("kernels");
                        Matrix plan = convex_start(kernel_to_start(x, ranks), kernel_to_start(y, ranks),
                                                   job.rules.polytope(), size, progress.part(0.05, 0.5));
                        return fit_kernels(x.name, {x.kernel, y.kernel}, std::move(plan), guide,
                                           brief ? kBriefSchedule : kThoroughSchedule, job.rules, job.effort,
                                           progress.part(0.5, 1));
                      }});
  };
  const Views a_views = a.views(b);
  const Views b_views = b.views(a);
  if (job.rules.rows() > kFewestForBriefStart && !needs_factoring(job.rules)) add(a_views[0], b_views[0], false, true);
  for (const auto& [x, y] : facing_views(a_views, b_views)) add(a_views[x], b_views[y], false, false);
  add(a_views[0], b_views[0], true, false);
  return starts;
}

std::vector<Sequel> kernel_sequels(const Facet& a, const Facet& b, const Job& job) {
  if (job.rules.cols() > kMostDenseItems || fits_anywhere(job.rules)) return {};
  const Refit refit(a, b, job);
  const auto shaken = [job](const Matching& so_far, const Comparisons& used, const Progress& progress) {
    const Structure* structure = structure_among(used);
    if (structure == nullptr || job.rules.rows() <= kSmallSet) return Opening();
    return with_the_rest(shake(*structure, so_far.partners, job.rules, job.effort, progress), used);
  };
  const auto either = [=](const Matching& so_far, const Comparisons& used, const Progress& progress) {
    return structure_among(used) == nullptr ? refit(so_far, used, progress) : shaken(so_far, used, progress);
  };
  const double cost = fitting_cost(job.rules);
  if (!refit.has_choice()) return {{cost, either}, {cost, either}};
  return {{cost, refit}, {cost, shaken}, {cost, refit}, {cost, shaken}};
}

}  // namespace cks
