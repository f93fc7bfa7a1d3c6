#include "model/search.h"

#include "model/confidence.h"

namespace cks {
namespace {

/// The starts may cost this many times what the cheapest does, and this many seconds more.
#define kBudgetOverCheapest tune("budget", 4)
#define kSpareSeconds tune("spare", 2)
/// With this share of the rows expected to be right, there is nothing left to gain.
#define kCompleteShare tune("complete", 0.99)

class Search {
 public:
  Search(Offer offer, const Decoder& decoder, Effort effort, const Progress& progress)
      : offer_(std::move(offer)), decoder_(decoder), rules_(decoder.rules()), effort_(effort), progress_(progress) {
    if (!offer_.learned.empty()) {
      offer_.sequels.insert(offer_.sequels.begin(), {0, [this](const Matching& so_far, const Comparisons& used, const Progress&) {
        Comparisons all = used;
        for (const auto& comparison : offer_.learned) {
          if (std::ranges::find(used, comparison) == used.end()) all.push_back(comparison);
        }
        return all.size() > used.size() ? Opening{so_far, all} : Opening();
      }});
    }
  }

  Attempt run(const Pairs& guess) {
    if (!offer_.visible.empty()) attempt(matching_of(guess, rules_), {}, true, next_step().stage("hints", 0, 1));
    if (tune("only", 0) && best_) return std::move(*best_);
    if (!reliable() && !guess.empty()) go_on_from(matching_of(guess, rules_), {}, false);
    if (best_ && best_->guided) follow_sequels();
    if (!reliable() && try_starts()) {
      budget_ = std::max<double>(budget_, reliable() ? kSpareSeconds : 0);
      follow_sequels();
    }
    if (!best_) attempt(matching_of(Pairs(), rules_), {}, false, {});
    return std::move(*best_);
  }

 private:
  [[nodiscard]] bool reliable() const { return best_ && best_->verdict.reliable(); }

  [[nodiscard]] bool complete() const {
    return reliable() && total_of(best_->confidences) >= kCompleteShare * static_cast<double>(rules_.rows());
  }

  /// Whatever it costs, one way beyond the visible evidence is tried.
  bool affords(double cost) {
    if (std::exchange(has_spent_, true) && cost > budget_) return false;
    budget_ -= cost;
    return true;
  }

  Progress next_step() { return progress_.next_part(steps_++); }

  /// Returns whether it is the best so far.
  bool attempt(Matching start, const Comparisons& more, bool guided, const Progress& progress) {
    Refined refined = refine(std::move(start), offer_.visible + more, decoder_, effort_.max_rounds, progress);
    Verdict verdict = judge(refined, decoder_);
    Table confidences = confidences_of(refined, verdict);
    const auto merit = [](const Verdict& of, const Table& table) {
      return std::pair(of.reliable(), of.reliable() ? total_of(table) : of.margin);
    };
    if (tune("log", 0)) {
      printf("ATTEMPT margin %.1f expected %.1f right %d:", verdict.margin, total_of(confidences), count_right(refined.matching.partners));
      for (const auto& c : more) printf(" %s,", c->label().name.c_str());
      printf(" at %.2f\n", seconds());
    }
    if (best_ && merit(verdict, confidences) <= merit(best_->verdict, best_->confidences)) return false;
    best_ = std::make_unique<Attempt>(std::move(refined), std::move(verdict), std::move(confidences), guided);
    return true;
  }

  bool open_with(Opening opening, bool guided, const Progress& progress) {
    const Comparisons& more = opening.comparisons.empty() ? offer_.learned : opening.comparisons;
    if (opening.matching.leading.empty() || more.empty()) return false;
    if (tune("log", 0)) printf("OPEN right %d at %.2f\n", count_right(opening.matching.partners), seconds());
    return attempt(std::move(opening.matching), more, guided, progress.stage("refining", 0.5, 1));
  }

  bool try_starts() {
    std::ranges::stable_sort(offer_.starts, {}, &Start::cost);
    if (!offer_.starts.empty()) budget_ = std::max(budget_, 0.0) + kSpareSeconds + kBudgetOverCheapest * offer_.starts.front().cost;
    bool improved = false;
    for (const Start& start : offer_.starts) {
      if (reliable() || !affords(start.cost)) break;
      const Progress step = next_step();
      improved |= open_with(start.open(step.stage("solving", 0, 0.5)), false, step);
    }
    return improved;
  }

  /// Takes the first sequel that has something to offer.
  void go_on_from(const Matching& matching, const Comparisons& used, bool guided) {
    for (const Sequel& sequel : offer_.sequels) {
      const Progress step = next_step();
      if (!reliable() && affords(sequel.cost)) open_with(sequel.open(matching, used, step.stage("solving", 0, 0.5)), guided, step);
    }
  }

  void follow_sequels() {
    for (const Sequel& sequel : offer_.sequels) {
      if (complete()) return;
      if (!affords(sequel.cost)) continue;
      const Comparisons& all = best_->refined.model.comparisons();
      const Comparisons used(all.begin() + std::ssize(offer_.visible), all.end());
      const Progress step = next_step();
      open_with(sequel.open(best_->refined.matching, used, step.stage("solving", 0, 0.5)), best_->guided, step);
    }
  }

  Offer offer_;
  const Decoder& decoder_;
  const Rules& rules_;
  Effort effort_;
  Progress progress_;
  int steps_ = 0;
  double budget_ = tune("first", 0.3);
  bool has_spent_ = false;
  std::unique_ptr<Attempt> best_;
};

}  // namespace

Attempt search(Offer offer, const Decoder& decoder, Effort effort, const Progress& progress, const Pairs& guess) {
  return Search(std::move(offer), decoder, effort, progress).run(guess);
}

}  // namespace cks
