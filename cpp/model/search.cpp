#include "model/search.h"

namespace cks {
namespace {

/// The starts may cost this many times what the cheapest does, and this many seconds more.
constexpr double kBudgetOverCheapest = 1.5;
constexpr double kSpareSeconds = 1.5;
/// A real match gets more for its sequels, by the share of its rows that are torn between candidates.
constexpr double kSecondsIfAllTorn = 15;
constexpr double kSecondsAfterHints = 0.3;
/// With this share of the rows expected to be right, there is nothing left to gain.
constexpr double kCompleteShare = 0.98;
/// With less than this share, a match may be a few cognates, and a start may find the rest.
constexpr double kFoundShare = 0.1;

double expected_right(const Table& chances) {
  double right = 0;
  for (Index i = 0; i < chances.pairs.rows(); ++i)
    right += chances.row(i).empty() ? 0 : std::ranges::max(chances.row(i));
  return right;
}

class Search {
 public:
  Search(Offer offer, const Decoder& decoder, Effort effort, const Progress& progress)
      : offer_(std::move(offer)), decoder_(decoder), rules_(decoder.rules()), effort_(effort), progress_(progress) {
    const auto learn_more = [this](const Matching& so_far, const Comparisons& used, const Progress&) {
      Comparisons all = used;
      for (const auto& comparison : offer_.learned) {
        if (std::ranges::find(used, comparison) == used.end()) all.push_back(comparison);
      }
      return all.size() > used.size() ? Opening{so_far, all} : Opening();
    };
    if (!offer_.learned.empty()) offer_.sequels.insert(offer_.sequels.begin(), {0, learn_more});
  }

  Attempt run(const Pairs& guess) {
    if (!offer_.visible.empty()) attempt(matching_of(guess, rules_), {}, next_step().stage("hints", 0, 1));
    if (!guess.empty() && !has_found(kFoundShare)) go_on_from(matching_of(guess, rules_));
    if (best_) follow_sequels();
    if (try_starts()) {
      const double torn =
          (total_of(best_->refined.matching.chances) - best_->right) / static_cast<double>(rules_.rows());
      if (best_->verdict.reliable()) budget_ = std::max(budget_, kSpareSeconds + kSecondsIfAllTorn * torn);
      follow_sequels();
    }
    if (!best_) attempt(matching_of(Pairs(), rules_), {}, {});
    return std::move(*best_);
  }

 private:
  [[nodiscard]] bool has_found(double share) const {
    return best_ && best_->verdict.reliable() && best_->right >= share * static_cast<double>(rules_.rows());
  }

  /// Whatever it costs, one way beyond the visible evidence is tried, and more until there is some match.
  bool affords(double cost) {
    if (std::exchange(has_spent_, true) && best_ && cost / 2 > budget_) return false;
    budget_ -= cost;
    return true;
  }

  Progress next_step() { return progress_.next_part(steps_++); }

  /// Returns whether it is the best so far.
  bool attempt(Matching start, const Comparisons& more, const Progress& progress) {
    const Comparisons all = offer_.visible + more;
    Attempt next{refine(start, all, decoder_, Presumption::kMostHavePartners, effort_.max_rounds, progress)};
    next.verdict = judge(next.refined, decoder_);
    if (next.verdict.only_vouched)
      next.refined = refine(std::move(start), all, decoder_, Presumption::kFewHavePartners, effort_.max_rounds);
    next.right = expected_right(next.refined.matching.chances);
    const auto merit = [](const Attempt& of) {
      return std::pair(of.verdict.reliable(), of.verdict.reliable() ? of.right : of.verdict.evidence);
    };
    if (best_ && merit(next) <= merit(*best_)) return false;
    best_ = std::make_unique<Attempt>(std::move(next));
    return true;
  }

  bool open_with(Opening opening, const Progress& progress) {
    const Comparisons& more = opening.comparisons.empty() ? offer_.learned : opening.comparisons;
    if (opening.matching.leading.empty() || more.empty()) return false;
    return attempt(std::move(opening.matching), more, progress.stage("refining", 0.5, 1));
  }

  bool try_starts() {
    std::ranges::stable_sort(offer_.starts, {}, &Start::cost);
    if (!offer_.starts.empty())
      budget_ = std::max(budget_, 0.0) + kSpareSeconds + kBudgetOverCheapest * offer_.starts.front().cost;
    bool improved = false;
    for (const Start& start : offer_.starts) {
      if (has_found(kFoundShare) || !affords(start.cost)) break;
      const Progress step = next_step();
      improved |= open_with(start.open(step.stage("solving", 0, 0.5)), step);
    }
    return improved;
  }

  void go_on_from(const Matching& given) {
    for (const Sequel& sequel : offer_.sequels) {
      if (!has_found(kFoundShare)) follow(sequel, given, {});
    }
  }

  void follow_sequels() {
    for (const Sequel& sequel : offer_.sequels) {
      if (has_found(kCompleteShare)) return;
      const Comparisons& all = best_->refined.model.comparisons();
      follow(sequel, best_->refined.matching, {all.begin() + std::ssize(offer_.visible), all.end()});
    }
  }

  void follow(const Sequel& sequel, const Matching& so_far, const Comparisons& used) {
    if (!affords(sequel.cost)) return;
    const Progress step = next_step();
    open_with(sequel.open(so_far, used, step.stage("solving", 0, 0.5)), step);
  }

  Offer offer_;
  const Decoder& decoder_;
  const Rules& rules_;
  Effort effort_;
  Progress progress_;
  int steps_ = 0;
  double budget_ = kSecondsAfterHints;
  bool has_spent_ = false;
  std::unique_ptr<Attempt> best_;
};

}  // namespace

Attempt search(Offer offer, const Decoder& decoder, Effort effort, const Progress& progress, const Pairs& guess) {
  return Search(std::move(offer), decoder, effort, progress).run(guess);
}

}  // namespace cks
