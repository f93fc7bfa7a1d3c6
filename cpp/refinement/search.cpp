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
/// A structure that keeps less than this share of the surest pairs of trusted hints is about something else.
constexpr double kLeastAgreement = 0.5;

constexpr std::size_t kFewestToReveal = 20;

double agreement(std::span<const Pair> pairs, const Indices& partners) {
  const auto kept = std::ranges::count_if(pairs, [&](Pair pair) { return partners[pair.row] == pair.col; });
  return static_cast<double>(kept) / static_cast<double>(pairs.size() + 1);
}

Sources operator+(Sources first, const Sources& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

class Search {
 public:
  Search(const Geometry& a, const Geometry& b, const Hints& hints, const Rules& rules, Effort effort)
      : a_(a), b_(b), hints_(hints), rules_(rules), effort_(effort) {}

  Solution run(const Progress& progress) {
    if (hints_.given) visible_ = {*hints_.given};
    if (hints_.visible) visible_ = visible_evidence(a_, b_);
    if (!visible_.empty()) follow_hints(progress.stage("hints", 0, 0.05));
    if (rules_.cols() <= kMostItemsForKernelsFirst) {
      try_kernels(progress.part(0.05, 0.8));
      if (open()) try_learning(progress.part(0.8, 1));
    } else {
      try_learning(progress.part(0.05, 0.7));
      if (open() && rules_.cols() <= kMostKernelItems) try_kernels(progress.part(0.7, 1));
    }
    if (!best_) offer(hinted_ ? *hinted_ : grow(plan_from_pairs({}, rules_), learnable(), {}));
    return std::move(*best_);
  }

 private:
  /// Each start leaves a graph with different parts wrong, so all are tried while that is cheap.
  [[nodiscard]] bool open() const {
    if (!best_ || !best_->standing.trusted()) return true;
    return graphs_.first != nullptr && rules_.cols() <= kMostDenseItems;
  }

  void offer(Solution solution) {
    if (!best_ || solution.standing.strength > best_->standing.strength) best_ = std::move(solution);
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
    const bool by_edges = x != nullptr && std::ranges::any_of(refined.sources, [](const Source& source) {
                            return source.evidence->needs_plan();
                          });
    const Standing standing =
        by_edges ? against_chance_edges(*x, *y, refined.plan, rules_) : against_decoys(refined.plan, rules_);
    return {std::move(refined), standing};
  }

  /// Columns are sought again from each start until some are found.
  Sources revealed(const Plan& plan) {
    if (!hints_.visible || has_revealed_) return {};
    // Among namesakes no pair leads, but most are nearly right.
    const Pairs all = pairs_of(plan.partners);
    Sources found =
        revealed_evidence(a_, b_, plan.anchor_count >= kFewestToReveal ? plan.anchors() : all, hints_.swapped);
    has_revealed_ = !found.empty();
    return found;
  }

  void follow_hints(const Progress& progress) {
    const Refined first = grow(plan_from_pairs({}, rules_), visible_, progress, 1).refined;
    visible_ = visible_ + revealed(first.plan);
    hinted_ = grow(first.plan, visible_, progress, 1);
    hinted_->guided = true;
  }

  void grow_from_hints(const Sources& structure, const Progress& progress) {
    if (std::exchange(has_grown_from_hints_, true) && structure.empty()) return;
    const Sources more = learnable() + structure;
    Solution solution = grow(hinted_->refined.plan, hinted_->refined.sources + more, progress.stage("refining", 0, 1));
    solution.standing.strength = std::max(solution.standing.strength, hinted_->standing.strength);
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
    return hinted_->standing.strength > fit.standing.strength ||
           agreement(hinted_->refined.plan.anchors(), fit.plan.partners) < kLeastAgreement;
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
    if (lead && lead->trusted)
      solution.standing.strength = std::max(solution.standing.strength, hinted_->standing.strength);
    if (!solution.standing.trusted() && rules_.pairing() == Pairing::kOneToOne)
      solution.cluster_logits = views.cluster_logits(progress.stage("refining", 0.95, 1));
    offer(std::move(solution));
  }

  /// Lets all the evidence have its say in a match of kernels.
  Solution settle(Fit fit, bool with_hints, const Progress& progress) {
    const Standing standing = fit.standing;
    if (!fit.dense() && !with_hints && graphs_.first == nullptr)
      return {{std::move(fit.plan), {fit.source()}, fit.rounds, fit.settled}, standing};
    if (standing.trusted()) visible_ = visible_ + revealed(fit.plan);
    Sources sources = fit.sources_to_settle() + visible_;
    if (graphs_.first != nullptr || (standing.promising() && !standing.flawless())) sources = sources + learnable();
    const Indices by_structure = fit.plan.partners;
    Solution solution =
        grow(std::move(fit.plan), std::move(sources), progress, standing.promising() ? effort_.max_rounds : 1);
    // Among so few items each exchange changes every score, so the search by swaps knows better than an assignment.
    if (rules_.rows() <= kSmallSet && !with_hints) solution.refined.plan.partners = by_structure;
    if (fit.dense() && graphs_.first == nullptr) solution.standing = standing;
    solution.guided = fit.guided;
    solution.refined.rounds += fit.rounds;
    return solution;
  }

  const Geometry& a_;
  const Geometry& b_;
  std::pair<const GraphSet*, const GraphSet*> graphs_ = both_as<GraphSet>(a_, b_);
  const Hints& hints_;
  Sources visible_;
  const Rules& rules_;
  Effort effort_;
  bool has_revealed_ = false;
  bool has_grown_from_hints_ = false;
  std::optional<Sources> learnable_;
  /// What the visible evidence says by itself.
  std::optional<Solution> hinted_;
  std::optional<Solution> best_;
};

}  // namespace

Solution search(const Geometry& a, const Geometry& b, const Hints& hints, const Rules& rules, Effort effort,
                const Progress& progress) {
  return Search(a, b, hints, rules, effort).run(progress);
}

}  // namespace cks
