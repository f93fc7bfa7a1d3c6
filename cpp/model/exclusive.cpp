#include "model/exclusive.h"

#include <cmath>

#include "matching/leaders.h"

namespace cks {
namespace {

/// Chance may give this many times fewer doubles than Poisson's law says, as when scores are centred row by row.
constexpr double kDoublesAllowance = 2;
constexpr Index kBarsTried = 200;

/// Counts the items that have none, one and two candidates above a bar.
class Tally {
 public:
  explicit Tally(const std::vector<BestThree>& items) : items_(static_cast<double>(items.size())) {
    for (const BestThree& item : items) {
      for (int rank = 0; rank < item.size(); ++rank) by_rank_[rank].push_back(item.score(rank));
    }
    run_tasks(std::ssize(by_rank_), [&](Index rank) { std::ranges::sort(by_rank_[rank]); });
  }

  [[nodiscard]] const std::vector<float>& best() const { return by_rank_[0]; }

  /// The log likelihood ratio of the three counts against the likeliest odds 1 : λ : λ² / 2κ.
  [[nodiscard]] double evidence_at(float bar) const {
    const auto reaching = [&](int rank) {
      return static_cast<double>(by_rank_[rank].end() - std::ranges::lower_bound(by_rank_[rank], bar));
    };
    const std::array counts{items_ - reaching(0), reaching(0) - reaching(1), reaching(1) - reaching(2)};
    const double c = 1 / (2 * kDoublesAllowance);
    if (c * counts[1] * counts[1] <= counts[0] * counts[2]) return 0;
    const double total = counts[0] + counts[1] + counts[2];
    const double mean = (counts[1] + 2 * counts[2]) / total;
    const double rate =
        (mean - 1 + std::sqrt((1 - mean) * (1 - mean) + 4 * c * mean * (2 - mean))) / (2 * c * (2 - mean));
    const std::array odds{1.0, rate, c * rate * rate};
    double evidence = 0;
    for (std::size_t k = 0; k < counts.size(); ++k) {
      if (counts[k] > 0) evidence += counts[k] * std::log(counts[k] / total * (odds[0] + odds[1] + odds[2]) / odds[k]);
    }
    return evidence;
  }

 private:
  double items_;
  std::array<std::vector<float>, 3> by_rank_;
};

}  // namespace

Exclusiveness exclusiveness_of(const std::vector<BestThree>& rows, const std::vector<BestThree>& cols,
                               Pairing pairing) {
  const Tally by_row(pairing == Pairing::kColumnsShareRows ? cols : rows);
  const Tally by_column(pairing == Pairing::kOneToOne ? cols : std::vector<BestThree>());
  const std::vector<float>& bars = by_row.best();
  Exclusiveness most;
  for (std::size_t k = 0; k < bars.size(); k += 1 + bars.size() / kBarsTried) {
    const double evidence = by_row.evidence_at(bars[k]) + by_column.evidence_at(bars[k]);
    if (evidence > most.evidence) most = {evidence, bars[k]};
  }
  return most;
}

Exclusiveness exclusiveness_of(const Table& scores, Pairing pairing) {
  const Leaders<3> leaders(scores);
  return exclusiveness_of(leaders.of_rows, leaders.of_columns, pairing);
}

}  // namespace cks
