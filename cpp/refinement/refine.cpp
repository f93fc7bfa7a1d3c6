#include "refinement/refine.h"

#include <algorithm>
#include <cmath>

#include "linalg/arrange.h"
#include "linalg/passes.h"
#include "plan/decoys.h"
#include "refinement/weigh.h"

namespace cks {
namespace {

/// A firm plan has settled when no more than this share of its leading pairs are new.
constexpr double kSettledNewPairs = 0.004;
/// Orphans keep changing partners. So it also ends after this many rounds in which no more pairs came to stand out.
constexpr int kPatienceRounds = 2;
/// Or after one such round, if no more than this share of the anchors are new.
constexpr double kNearlySettled = 0.03;
constexpr double kLeastGrowth = 1.02;

/// Of the leading pairs, while they are all new.
constexpr double kFirstAnchoredShare = 0.5;
/// Of the leading pairs: the least that are anchors, however few seem right.
constexpr double kLeastAnchoredShare = 0.3;
constexpr double kExamplesPerAnchor = 1.3;
/// With this share of all items leading, too few can be wrong to hold any back.
constexpr double kNearlyAllLead = 0.96;
/// Candidates kept from the last round, for each item.
constexpr int kKeptWidth = 6;
/// An anchor is offered new candidates once in this many rounds, and any other item in every round.
constexpr int kRoundsBetweenReviews = 4;
/// Up to this many pairs, all are scored.
constexpr double kFewPairs = 1e4;
/// A source with less than this share of the heaviest weight proposes nothing.
constexpr float kLeastShareToPropose = 0.35F;
/// Within a round, a rough assignment will do.
constexpr int kBriefReach = 20;

Wanted unsure_items(const Plan& plan, const Rules& rules, int round) {
  Pairs sure;
  if (!plan.scores.empty()) sure.assign(plan.anchors().begin(), plan.anchors().end());
  // A complete table has just been searched in full.
  if (!plan.scores.pairs.complete())
    std::erase_if(sure, [&](Pair pair) { return (pair.row + round) % kRoundsBetweenReviews == 0; });
  const auto [rows, cols] = unzip(sure);
  return {complement(rows, rules.rows()), complement(cols, rules.cols())};
}

Shortlist propose(const Sources& sources, const Plan& plan, const Rules& rules, int round) {
  if (plan.soft() && plan.weights.pairs.complete()) return plan.weights.pairs;
  if (rules.pair_count() <= kFewPairs) return rules.shortlist(Shortlist(rules.rows(), rules.cols()).all());
  Pairs pairs = plan.scores.empty() ? Pairs() : highest_pairs(plan.scores, kKeptWidth);
  const auto add = [&](const Pairs& more) { pairs.insert(pairs.end(), more.begin(), more.end()); };
  add(plan.leading);
  const Wanted wanted = unsure_items(plan, rules, round);
  const float heaviest = std::ranges::max(sources, {}, &Source::weight).weight;
  for (const Source& source : sources) {
    if (source.weight >= kLeastShareToPropose * heaviest) add(source.evidence->propose(wanted));
  }
  return rules.shortlist(std::move(pairs));
}

double share_changed(std::span<const Pair> pairs, const Indices& before) {
  const auto changed = std::ranges::count_if(pairs, [&](Pair pair) { return before[pair.row] != pair.col; });
  return static_cast<double>(changed) / static_cast<double>(std::max<std::size_t>(pairs.size(), 1));
}

/// Anchors on as many of the leading pairs as are likely to be right, and on fewer while they are still changing.
void choose_anchors(Plan& plan, const Contest& contest, const Rules& rules, double changed) {
  const std::size_t known = rules.constraints().known.size();
  const auto leading = static_cast<double>(plan.leading.size() - known);
  if (static_cast<double>(plan.leading.size()) >= kNearlyAllLead * static_cast<double>(rules.cols())) return;
  const double right = std::max({contest.likely_right(), contest.standing_out(), kLeastAnchoredShare * leading});
  const double share = std::lerp(kFirstAnchoredShare, 1.0, std::pow(1 - changed, 2));
  plan.anchor_count = known + std::lround(std::min(share * leading, right));
}

class Loop {
 public:
  Loop(Plan plan, Sources sources, const Rules& rules) : state_{std::move(plan), std::move(sources)}, rules_(rules) {}

  void soft_round(float sharpness) {
    const Shortlist pairs = learn_and_propose();
    const Indices before = std::exchange(state_.plan, {}).partners;
    state_.plan = soften(weigh_softly(state_.sources, pairs, sharpness), rules_);
    changed_ = share_changed(pairs_of(state_.plan.partners), before);
  }

  void make_firm() {
    Indices partners = rules_.best_partners(state_.plan.weights, kBriefReach);
    state_.plan = firm_start(std::move(state_.plan.weights), std::move(partners), rules_);
  }

  void firm_round() {
    const auto anchored = static_cast<double>(state_.plan.anchor_count);
    const Shortlist pairs = learn_and_propose();
    Table scores = weigh(state_.sources, pairs, examples(), rules_.pairing());
    Indices partners = rules_.best_partners(scores, kBriefReach);
    const Indices before = std::exchange(state_.plan, commit(std::move(scores), std::move(partners), rules_)).partners;
    Plan& plan = state_.plan;
    const Contest contest(plan.scores, rules_.final_pairs(plan.scores, plan.partners), rules_);
    choose_anchors(plan, contest, rules_, share_changed(plan.leading, before));
    changed_ = share_changed(plan.anchors(), before);

    const double standing_out = contest.standing_out();
    idle_rounds_ = standing_out > kLeastGrowth * most_standing_out_ ? 0 : idle_rounds_ + 1;
    most_standing_out_ = std::max(most_standing_out_, standing_out);
    state_.settled = changed_ <= kSettledNewPairs &&
                     (idle_rounds_ > 0 || anchored >= kNearlyAllLead * static_cast<double>(rules_.cols()));
  }

  [[nodiscard]] double changed() const { return changed_; }
  [[nodiscard]] bool stalled() const { return idle_rounds_ >= (changed_ <= kNearlySettled ? 1 : kPatienceRounds); }
  Refined& state() { return state_; }

 private:
  /// The anchors alone are too easy to tell from their rivals to say much about the weights.
  [[nodiscard]] std::span<const Pair> examples() const {
    const Plan& plan = state_.plan;
    return std::span(plan.leading)
        .first(std::min<std::size_t>(plan.leading.size(),
                                     std::lround(kExamplesPerAnchor * static_cast<double>(plan.anchor_count))));
  }

  Shortlist learn_and_propose() {
    for (const Source& source : state_.sources) source.evidence->learn(state_.plan);
    return propose(state_.sources, state_.plan, rules_, state_.rounds++);
  }

  Refined state_;
  const Rules& rules_;
  double changed_ = 1;
  double most_standing_out_ = 0;
  int idle_rounds_ = 0;
};

}  // namespace

Plan soft_start(Matrix scores, const Schedule& schedule, const Rules& rules) {
  scale(scores, schedule.first_sharpness / score_unit(scores));
  return soften(Table(std::move(scores)), rules);
}

Plan firm_start(Table scores, Indices partners, const Rules& rules) {
  Plan plan = commit(std::move(scores), std::move(partners), rules);
  choose_anchors(plan, Contest(plan.scores, pairs_of(plan.partners), rules), rules, 1);
  return plan;
}

Refined refine(Plan plan, Sources sources, const Rules& rules, const Schedule& schedule, const Progress& progress) {
  Loop loop(std::move(plan), std::move(sources), rules);
  Refined& state = loop.state();
  const auto report = [&] { progress.report(1 - std::pow(0.8, state.rounds)); };
  for (int round = 0; round < schedule.soft_rounds && !state.settled; ++round) {
    // Once most rows keep their favourite, the rest of the schedule would only be waiting.
    const double stage = std::max(round / std::max(schedule.soft_rounds - 1.0, 1.0), std::pow(1 - loop.changed(), 4));
    loop.soft_round(std::lerp(schedule.first_sharpness, schedule.last_sharpness, static_cast<float>(stage)));
    state.settled = loop.changed() <= schedule.settled_changes && state.plan.sharpness >= schedule.settled_weight;
    report();
  }
  if (schedule.firm_rounds == 0) return std::move(state);
  if (state.plan.soft()) loop.make_firm();
  state.settled = false;
  for (int round = 0; round < schedule.firm_rounds && !state.settled; ++round) {
    loop.firm_round();
    state.settled = state.settled || loop.stalled();
    report();
  }
  state.plan.partners = rules.best_partners(state.plan.scores);
  return std::move(state);
}

}  // namespace cks
