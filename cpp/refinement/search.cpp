#include "refinement/search.h"

#include "evidence/gather.h"
#include "evidence/given.h"
#include "evidence/structure.h"
#include "refinement/landmarks.h"
#include "refinement/view_search.h"
#include "refinement/weigh.h"

namespace cks {
namespace {

/// Up to this many items, kernels are cheap and are the surest start. Beyond it, they are the last resort.
constexpr Index kMostItemsForKernelsFirst = 1000;
/// A match that keeps less than this share of the surest pairs of the hints is about something else.
constexpr double kLeastAgreement = 0.5;

class Search {
 public:
  Search(const Geometry& a, const Geometry& b, const Hints& hints, const Rules& rules, Effort effort)
      : a_(a), b_(b), hints_(hints), rules_(rules), effort_(effort) {}

  Solution run(const Progress& progress) {
    if (hints_.given) plain_ = {*hints_.given};
    if (hints_.visible) plain_ = visible_evidence(a_, b_);
    plain_ = plain_ + hints_.glossary;
    visible_ = plain_;
    if (!visible_.empty()) follow_hints(progress.stage("hints", 0, 0.05));
    if (rules_.cols() <= kMostItemsForKernelsFirst) {
      try_kernels(progress.part(0.05, 0.8));
      if (open()) try_learning(progress.part(0.8, 1));
    } else {
      try_learning(progress.part(0.05, 0.7));
      const bool found = graphs_.first == nullptr && best_ && vouched_for(*best_).promising();
      if (open() && !found && rules_.cols() <= kMostKernelItems) try_kernels(progress.part(0.7, 1));
    }
    if (!best_ && !hinted_ && learnable().empty())
      throw Error("too-large", "Sets of these kinds can have at most 10,000 items.");
    if (!best_) offer(hinted_ ? *hinted_ : grow(plan_from_pairs({}, rules_), learnable(), {}));
    best_->standing = vouched_for(*best_);
    return std::move(*best_);
  }

 private:
  /// A match that keeps the surest pairs of the hints is as well founded as they are.
  [[nodiscard]] Standing vouched_for(const Solution& solution) const {
    if (!hinted_ || hinted_->standing.strength <= solution.standing.strength ||
        !agrees_with_hints(solution.refined.plan))
      return solution.standing;
    return hinted_->standing;
  }

  [[nodiscard]] bool agrees_with_hints(const Plan& plan) const {
    const std::span<const Pair> surest = hinted_->refined.plan.anchors();
    const auto kept = std::ranges::count_if(surest, [&](Pair pair) { return plan.partners[pair.row] == pair.col; });
    return static_cast<double>(kept) > kLeastAgreement * static_cast<double>(surest.size());
  }

  /// Each start leaves a graph with different parts wrong, so all are tried while that is cheap.
  [[nodiscard]] bool open() const {
    if (!best_ || !vouched_for(*best_).trusted()) return true;
    return graphs_.first != nullptr && rules_.cols() <= kMostDenseItems;
  }

  void offer(Solution solution) {
    if (!best_ || solution.standing.strength > best_->standing.strength)
      best_ = std::make_unique<Solution>(std::move(solution));
  }

  const Sources& learnable() {
    if (!learnable_) learnable_ = learnable_evidence(a_, b_, hints_.visible);
    return *learnable_;
  }

  [[nodiscard]] Solution grow(Plan start, Sources sources, const Progress& progress,
                              int most_rounds = std::numeric_limits<int>::max()) const {
    Refined refined = refine(std::move(start), std::move(sources), rules_,
                             {.firm_rounds = std::min(most_rounds, effort_.max_rounds)}, progress);
    const auto [x, y] = graphs_;
    const auto learns = [](const Source& source) { return source.evidence->needs_plan(); };
    const Standing standing = x != nullptr && std::ranges::any_of(refined.sources, learns)
                                  ? against_chance_edges(*x, *y, refined.plan, rules_)
                                  : against_decoys(refined.plan, rules_, std::ranges::all_of(refined.sources, learns));
    return {std::move(refined), standing};
  }

  /// Adds what the plan's pairs reveal to the visible evidence, in place of what earlier plans did.
  void reveal(const Plan& plan) {
    if (hints_.visible) visible_ = plain_ + revealed_evidence(a_, b_, plan, hints_.swapped);
  }

  void follow_hints(const Progress& progress) {
    hinted_ = std::make_unique<Solution>(grow(plan_from_pairs({}, rules_), visible_, progress, 1));
    reveal(hinted_->refined.plan);
    // Pairs that were chosen without the new sources would teach that those count for nothing.
    const bool revealed = visible_.size() > plain_.size();
    Plan plan = std::move(hinted_->refined.plan);
    if (revealed) plan = {.scores = std::move(plan.scores), .partners = std::move(plan.partners)};
    hinted_ = std::make_unique<Solution>(grow(std::move(plan), visible_, progress, 1));
    hinted_->guided = true;
  }

  void grow_from_hints(const Sources& structure, const Progress& progress) {
    if (std::exchange(has_grown_from_hints_, true) && structure.empty()) return;
    const Sources more = learnable() + structure;
    Solution solution = grow(hinted_->refined.plan, hinted_->refined.sources + more, progress.stage("refining", 0, 1));
    solution.guided = true;
    offer(std::move(solution));
  }

  void try_learning(const Progress& progress) {
    int step = 0;
    if (hinted_ && (hints_.given || hinted_->standing.strength > 0)) grow_from_hints({}, progress.next_part(step++));
    if (learnable().empty()) return;
    std::vector<LandmarkStart> starts = landmark_starts(a_, b_, hints_.visible, visible_, rules_, effort_);
    if (!rules_.constraints().known.empty())
      starts.insert(starts.begin(), [&](const Progress&) { return rules_.constraints().known; });
    for (const LandmarkStart& start : starts) {
      if (!open()) return;
      const Progress part = progress.next_part(step++);
      const Plan plan = plan_from_pairs(start(part.stage("solving", 0, 0.2)), rules_);
      if (!plan.leading.empty()) offer(grow(plan, learnable() + visible_, part.stage("refining", 0.2, 1)));
    }
  }

  std::optional<Lead> lead_of_hints() {
    if (!hinted_) return std::nullopt;
    Matrix scores = standardised(weigh(hinted_->refined.sources, {rules_.rows(), rules_.cols()}).values);
    if (scores.isZero(0)) return std::nullopt;
    return Lead{std::move(scores), hinted_->refined.plan.partners, hinted_->standing.trusted(),
                hints_.given.has_value()};
  }

  [[nodiscard]] bool hints_outweigh(const Fit& fit) const {
    // The caller's word outweighs a structure that is not trusted.
    if (!fit.standing.trusted()) return hints_.given || hinted_->standing.trusted();
    if (!hinted_->standing.trusted() || fit.standing.clear_cut()) return false;
    return hinted_->standing.strength > fit.standing.strength || !agrees_with_hints(fit.plan);
  }

  void try_kernels(const Progress& progress) {
    const std::optional<Lead> lead = lead_of_hints();
    ViewSearch views(a_, b_, rules_, effort_);
    Fit fit = views.run(lead ? &*lead : nullptr, progress.part(0, 0.85));
    if (lead && hints_outweigh(fit)) {
      grow_from_hints(fit.standing.trusted() ? Sources{fit.source()} : Sources(), progress.part(0.85, 1));
      return;
    }
    Solution solution = settle(std::move(fit), lead.has_value(), progress.stage("refining", 0.85, 0.95));
    if (!vouched_for(solution).trusted() && rules_.pairing() == Pairing::kOneToOne)
      solution.cluster_logits = views.cluster_logits(progress.stage("refining", 0.95, 1));
    offer(std::move(solution));
  }

  /// Lets all the evidence have its say in a match of kernels.
  Solution settle(Fit fit, bool with_hints, const Progress& progress) {
    const Standing standing = fit.standing;
    if (!fit.dense() && !with_hints && graphs_.first == nullptr)
      return {{std::move(fit.plan), {fit.source()}, fit.rounds, fit.settled}, standing};
    if (standing.trusted() && hinted_ && !hinted_->standing.trusted()) reveal(fit.plan);
    Sources sources = fit.sources_to_settle() + visible_;
    if (graphs_.first != nullptr || (standing.promising() && !standing.flawless())) sources = sources + learnable();
    const Indices by_structure = fit.plan.partners;
    Solution solution =
        grow(std::move(fit.plan), std::move(sources), progress, standing.promising() ? effort_.max_rounds : 1);
    // Among so few items each exchange changes every score, so the search by swaps knows better than an assignment.
    if (rules_.rows() <= kSmallSet && !with_hints) solution.refined.plan.partners = by_structure;
    if (fit.dense() && graphs_.first == nullptr) solution.standing = standing;
    // The one firm round only drew up the scores.
    if (!standing.promising()) solution.refined.settled = fit.settled;
    solution.guided = fit.guided;
    solution.refined.rounds += fit.rounds;
    return solution;
  }

  const Geometry& a_;
  const Geometry& b_;
  std::pair<const GraphSet*, const GraphSet*> graphs_ = both_as<GraphSet>(a_, b_);
  const Hints& hints_;
  /// The evidence across the sets: what is there from the start, and that with what has been revealed.
  Sources plain_;
  Sources visible_;
  const Rules& rules_;
  Effort effort_;
  bool has_grown_from_hints_ = false;
  std::optional<Sources> learnable_;
  /// What the visible evidence says by itself.
  std::unique_ptr<Solution> hinted_;
  std::unique_ptr<Solution> best_;
};

}  // namespace

Solution search(const Geometry& a, const Geometry& b, const Hints& hints, const Rules& rules, Effort effort,
                const Progress& progress) {
  return Search(a, b, hints, rules, effort).run(progress);
}

}  // namespace cks
