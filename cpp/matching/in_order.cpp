#include "matching/in_order.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

namespace cks {
namespace {

/// The band also holds the paths that ignore this many anchors in a row, or pass them by this many items.
constexpr int kDoubtedAnchors = 2;
constexpr int kBandMargin = 3;
/// The log odds of starting a run of items with no counterpart, such as a missing chapter, and of each item in it.
constexpr float kRunStart = -7;
constexpr float kRunItem = -0.7;
/// The backward pass follows no less likely step, unless it is the best into its cut.
constexpr double kNegligibleChance = 1e-4;
/// Before any terms are known, less likely beads would be most of the memory used.
constexpr double kLeastChanceKept = 1e-3;
/// A bead adds to the expected F1 if its chance is above half of that F1.
constexpr float kBreakEven = 0.45;
constexpr double kImpossible = -1e30;

/// What a path did last. A run in a may be followed by one in b but not the reverse, so that no path counts twice.
enum Phase : std::uint8_t { kInStep, kRunInA, kRunInB };

struct Cut {
  int i;
  int j;
  Phase phase;

  auto operator<=>(const Cut&) const = default;
};

/// The forward sums of a pair hidden Markov model (Durbin et al. 1998, chapter 4), as logarithms.
class ForwardSums {
 public:
  ForwardSums(const Band& band, const BeadOdds& odds_at, const Progress& progress) : band_(band), odds_at_(odds_at) {
    const auto [rows, cols] = band.whole().sides;
    std::size_t cuts = 0;
    for (int i = rows.begin; i <= rows.end; ++i) {
      origins_.push_back(static_cast<Index>(cuts) - band.across(0, i).begin);
      cuts += band.across(0, i).size();
    }
    sums_.resize(cuts);
    for (int i = rows.begin; i <= rows.end; ++i) {
      progress.report(static_cast<double>(i - rows.begin) / (rows.size() + 1));
      for (int j = band.across(0, i).begin; j < band.across(0, i).end; ++j) {
        for (const Phase phase : {kRunInA, kRunInB, kInStep}) {
          const bool is_start = i == rows.begin && j == cols.begin && phase == kInStep;
          sums_[origins_[i - rows.begin] + j][phase] = is_start ? 0 : sum_of(steps_into({i, j, phase}));
        }
      }
    }
  }

  struct Step {
    Cut from;
    float own_odds;
    /// Of all the paths that end with this step.
    double log_odds;
  };

  [[nodiscard]] double at(Cut cut) const {
    return sums_[origins_[cut.i - band_.whole().sides[0].begin] + cut.j][cut.phase];
  }

  /// Valid until the next call.
  std::span<const Step> steps_into(Cut cut) {
    const auto [i, j, phase] = cut;
    std::size_t count = 0;
    const auto add = [&](Cut from, float odds) { steps_[count++] = {from, odds, at(from) + odds}; };
    if (phase == kRunInA && holds(i - 1, j)) {
      add({i - 1, j, kRunInA}, kRunItem);
      add({i - 1, j, kInStep}, kRunStart);
    } else if (phase == kRunInB && holds(i, j - 1)) {
      add({i, j - 1, kRunInB}, kRunItem);
      add({i, j - 1, kRunInA}, kRunItem);
      add({i, j - 1, kInStep}, kRunStart);
    } else if (phase == kInStep) {
      add({i, j, kRunInA}, 0);
      add({i, j, kRunInB}, 0);
      odds_at_(i, j, odds_);
      for (int k = 0; k <= std::min(kLongestBead, i - band_.whole().sides[0].begin); ++k) {
        const Range cols = band_.across(0, i - k);
        const int most = std::min(most_beside(k), j - cols.begin);
        for (int l = std::max(k == 1 ? 0 : 1, j - cols.end + 1); l <= most; ++l)
          add({i - k, j - l, kInStep}, odds_[k][l]);
      }
    }
    return std::span(steps_).first(count);
  }

 private:
  [[nodiscard]] bool holds(int i, int j) const {
    return i >= band_.whole().sides[0].begin && j >= band_.across(0, i).begin && j < band_.across(0, i).end;
  }

  static double sum_of(std::span<const Step> steps) {
    constexpr double kLostInRounding = -12;
    double most = kImpossible;
    for (const Step& step : steps) most = std::max(most, step.log_odds);
    float sum = 0;
    for (const Step& step : steps) {
      if (step.log_odds - most > kLostInRounding) sum += std::exp(static_cast<float>(step.log_odds - most));
    }
    return sum > 1 ? most + std::log(sum) : most;
  }

  const Band& band_;
  const BeadOdds& odds_at_;
  std::vector<Index> origins_;
  std::vector<std::array<double, 3>> sums_;
  ByShape odds_{};
  std::array<Step, sizeof(ByShape) / sizeof(float)> steps_{};
};

/// For each item, the chance that it is in none of the paired beads.
class ChancesAlone {
 public:
  ChancesAlone(const Bead& whole, const Beads& beads) : whole_(whole) {
    for (const int side : {0, 1}) {
      chances_[side].setOnes(whole.sides[side].size());
      for (const Bead& bead : beads)
        chances_[side].segment(first_of(bead, side), bead.sides[side].size()) -= bead.chance;
    }
  }

  [[nodiscard]] float sum_over(const Bead& bead) const {
    return chances_[0].segment(first_of(bead, 0), bead.sides[0].size()).sum() +
           chances_[1].segment(first_of(bead, 1), bead.sides[1].size()).sum();
  }

 private:
  [[nodiscard]] int first_of(const Bead& bead, int side) const {
    return bead.sides[side].begin - whole_.sides[side].begin;
  }

  Bead whole_;
  std::array<Eigen::ArrayXf, 2> chances_;
};

}  // namespace

Band::Band(const Bead& whole, const Beads& anchors, int reach, int spare_cuts) : whole_(whole) {
  const auto [rows, cols] = whole.sides;
  Pairs posts{{rows.begin, cols.begin}};
  for (const Bead& anchor : anchors) posts.push_back({anchor.sides[0].begin, anchor.sides[1].begin});
  posts.push_back({rows.end, cols.end});
  across_ = {std::vector<Range>(rows.size() + 1, {cols.end, cols.begin}),
             std::vector<Range>(cols.size() + 1, {rows.end, rows.begin})};
  const auto cover = [&](int side, int cut, int first, int last) {
    Range& range = across_[side][cut - whole.sides[side].begin];
    range = {std::min(range.begin, first), std::max(range.end, last + 1)};
  };
  const double usual_slope = static_cast<double>(cols.size()) / std::max(rows.size(), 1);
  const int last = static_cast<int>(posts.size()) - 1;
  const auto around = [&](int post) {
    return std::pair(posts[std::max(post - kDoubtedAnchors, 0)], posts[std::min(post + 1 + kDoubtedAnchors, last)]);
  };
  // What one side has to spare may be left out anywhere nearby, so the path may stray that much further.
  const auto surplus = [&](int post) {
    const auto [before, after] = around(post);
    return std::abs(after.col - before.col - usual_slope * (after.row - before.row));
  };
  double wanted = 1;
  for (int post = 0; post < last; ++post) wanted += 2 * surplus(post) * (posts[post + 1].row - posts[post].row);
  const double afforded = std::min(spare_cuts / wanted, 1.0);
  for (int post = 0; post < last; ++post) {
    const Pair from = posts[post];
    const Pair to = posts[post + 1];
    const double slope = static_cast<double>(to.col - from.col) / std::max(to.row - from.row, 1);
    const auto line = [&](int i) { return from.col + static_cast<int>(slope * (i - from.row)); };
    const auto [before, after] = around(post);
    const int width = reach + static_cast<int>(afforded * surplus(post));
    const int lowest = std::max(before.col - kBandMargin, cols.begin);
    const int highest = std::min(after.col + kBandMargin, cols.end);
    for (int i = std::max(from.row - kBandMargin, rows.begin); i <= std::min(to.row + kBandMargin, rows.end); ++i) {
      cover(0, i, std::max(lowest, line(std::clamp(i - kBandMargin, from.row, to.row)) - width),
            std::min(highest, (i + kBandMargin < to.row ? line(i + kBandMargin) : to.col) + width));
    }
  }
  // Neither edge may turn back.
  std::vector<Range>& edges = across_[0];
  for (int k = 1; k <= rows.size(); ++k) {
    edges[k].end = std::max(edges[k].end, edges[k - 1].end);
    edges[rows.size() - k].begin = std::min(edges[rows.size() - k].begin, edges[rows.size() - k + 1].begin);
  }
  for (int i = rows.begin; i <= rows.end; ++i) {
    for (int j = across(0, i).begin; j < across(0, i).end; ++j) cover(1, j, i, i);
  }
}

BeadChances bead_chances(const Band& band, const BeadOdds& odds_at, const Progress& progress) {
  ForwardSums sums(band, odds_at, progress);
  const auto [rows, cols] = band.whole().sides;
  const Cut end{rows.end, cols.end, kInStep};
  BeadChances out{.log_odds = sums.at(end)};
  // The backward pass hands each cut's chance to the steps into it, and so visits only the few cuts that have any.
  const auto later = [](Cut x, Cut y) { return std::tuple(y.i, y.j, x.phase) < std::tuple(x.i, x.j, y.phase); };
  std::map<Cut, double, decltype(later)> waiting{{end, 1}};
  while (!waiting.empty()) {
    const auto [cut, chance] = *waiting.begin();
    waiting.erase(waiting.begin());
    if (cut.i == rows.begin && cut.j == cols.begin) break;
    const std::span<const ForwardSums::Step> steps = sums.steps_into(cut);
    const double best = std::ranges::max(steps, {}, &ForwardSums::Step::log_odds).log_odds;
    const double least = std::min(best, sums.at(cut) + std::log(kNegligibleChance / chance));
    // The steps that are kept share all of the chance, or it would leak away over a long text.
    double kept = 0;
    for (const auto& step : steps) kept += step.log_odds < least ? 0 : std::exp(step.log_odds - best);
    for (const auto& [from, own_odds, log_odds] : steps) {
      if (log_odds < least) continue;
      const double share = chance * std::exp(log_odds - best) / kept;
      waiting[from] += share;
      if (from.i < cut.i && from.j < cut.j && share >= kLeastChanceKept)
        out.beads.push_back({{{{from.i, cut.i}, {from.j, cut.j}}}, static_cast<float>(share), own_odds});
    }
  }
  std::ranges::reverse(out.beads);
  return out;
}

float chance_of(const Bead& bead, const Beads& beads) {
  const auto ending_alike = std::ranges::equal_range(beads, bead.last_cut(), {}, &Bead::last_cut);
  const auto same = std::ranges::find(ending_alike, bead.sides, &Bead::sides);
  return same == ending_alike.end() ? 0 : std::min(same->chance, 1.0F);
}

Beads surest_path(const Bead& whole, const Beads& beads) {
  const ChancesAlone alone(whole, beads);
  std::vector<float> gains;
  for (const Bead& bead : beads) {
    const auto items = static_cast<float>(bead.sides[0].size() + bead.sides[1].size());
    gains.push_back(bead.chance - kBreakEven - (alone.sum_over(bead) - items * kBreakEven));
  }
  Beads path;
  std::array cut{whole.sides[0].begin, whole.sides[1].begin};
  const auto leave_alone_until = [&](std::array<int, 2> until) {
    for (const int side : {0, 1}) {
      while (cut[side] < until[side]) {
        path.push_back({{{{cut[0], cut[0]}, {cut[1], cut[1]}}}});
        path.back().sides[side].end = ++cut[side];
      }
    }
  };
  for (const Bead& bead : heaviest_chain(beads, gains)) {
    leave_alone_until({bead.sides[0].begin, bead.sides[1].begin});
    path.push_back(bead);
    cut = {bead.sides[0].end, bead.sides[1].end};
  }
  leave_alone_until({whole.sides[0].end, whole.sides[1].end});
  set_chances(whole, beads, path);
  return path;
}

void set_chances(const Bead& whole, const Beads& beads, Beads& path) {
  const ChancesAlone alone(whole, beads);
  for (Bead& bead : path)
    bead.chance = bead.is_paired() ? chance_of(bead, beads) : std::max(alone.sum_over(bead), 0.0F);
}

Beads heaviest_chain(const Beads& beads, const std::vector<float>& weights) {
  // A sweep along a. Event ~k, the end of bead k, sorts before event k, a beginning at the same cut.
  Pairs events;
  for (int k = 0; k < std::ssize(beads); ++k)
    events.insert(events.end(), {{beads[k].sides[0].begin, k}, {beads[k].sides[0].end, ~k}});
  std::ranges::sort(events);
  std::vector<double> totals(beads.size());
  Indices previous(beads.size());
  const auto total_of = [&](int k) { return k == kNone ? 0 : totals[k]; };
  // The last bead of the heaviest chain that ends by each cut of b. Later entries are heavier.
  std::map<int, int> best{{-1, kNone}};
  for (const auto [cut, event] : events) {
    const int k = std::max(event, ~event);
    const Range cols = beads[k].sides[1];
    auto after = best.upper_bound(event >= 0 ? cols.begin : cols.end);
    const int rival = std::prev(after)->second;
    if (event >= 0) {
      previous[k] = rival;
      totals[k] = total_of(rival) + weights[k];
    } else if (totals[k] > total_of(rival)) {
      while (after != best.end() && totals[after->second] <= totals[k]) after = best.erase(after);
      best[cols.end] = k;
    }
  }
  Beads chain;
  for (int k = best.rbegin()->second; k != kNone; k = previous[k]) chain.push_back(beads[k]);
  std::ranges::reverse(chain);
  return chain;
}

}  // namespace cks
