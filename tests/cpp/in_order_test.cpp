#include "matching/in_order.h"

#include <gtest/gtest.h>

#include <map>

#include "support/random.h"

namespace cks {
namespace {

/// Random odds for each bead of up to two items a side, so good that no run of items is worth leaving out.
float planted_odds(int i, int j, int k, int l) {
  if (k > 2 || l > 2) return kRuledOut;
  return static_cast<float>(20 * (k + l) + 2 * Random(((i * 10 + j) * 10 + k) * 10 + l).uniform());
}

using OddsByBead = std::map<std::array<int, 4>, double>;

/// The odds of the paths through each bead, and of all paths.
std::pair<OddsByBead, double> list_every_path(int rows, int cols) {
  OddsByBead sums;
  double total = 0;
  std::vector<std::array<int, 4>> path;
  const std::function<void(int, int, double)> walk = [&](int i, int j, double log_odds) {
    if (i == 0 && j == 0) {
      total += std::exp(log_odds);
      for (const auto& bead : path) sums[bead] += std::exp(log_odds);
    }
    for (int k = 0; k <= std::min(i, 2); ++k) {
      for (int l = k == 1 ? 0 : 1; l <= std::min(j, k == 0 ? 1 : 2); ++l) {
        path.push_back({i - k, i, j - l, j});
        walk(i - k, j - l, log_odds + planted_odds(i, j, k, l));
        path.pop_back();
      }
    }
  };
  walk(rows, cols, 0);
  return {sums, total};
}

TEST(InOrder, GivesEachBeadTheChanceThatListingEveryPathGives) {
  const auto [sums, total] = list_every_path(4, 3);
  const BeadOdds odds_at = [](int i, int j, ByShape& odds) {
    for (int k = 0; k <= kLongestBead; ++k) {
      for (int l = 0; l <= kLongestBead; ++l) odds[k][l] = planted_odds(i, j, k, l);
    }
  };
  const BeadChances found = bead_chances(Band({{{{0, 4}, {0, 3}}}}, {}, 10), odds_at, {});
  EXPECT_NEAR(found.log_odds, std::log(total), 1e-3);
  for (const auto& [cuts, sum] : sums) {
    const Bead bead{{{{cuts[0], cuts[1]}, {cuts[2], cuts[3]}}}};
    if (bead.is_paired()) {
      EXPECT_NEAR(chance_of(bead, found.beads), sum / total, 2e-3);
    }
  }
}

TEST(InOrder, KeepsItsChancesOverALongSequenceAndCrossesAGapBetweenAnchors) {
  constexpr int kItems = 3000;
  constexpr int kGap = 200;
  const auto partner = [](int i) { return i < kItems / 2 ? i : i + kGap; };
  Beads anchors;
  for (int i = 0; i < kItems; i += 5) anchors.push_back({{{{i, i + 1}, {partner(i), partner(i) + 1}}}});
  // Each 2:2 bead along the path has a chance just too small to keep.
  const BeadOdds odds_at = [&](int i, int j, ByShape& odds) {
    for (auto& row : odds) row.fill(-20);
    if (j != partner(i - 1) + 1) return;
    odds[1][1] = 5;
    odds[2][2] = 0.5;
  };
  const Bead whole{{{{0, kItems}, {0, kItems + kGap}}}};
  const Beads path = surest_path(whole, bead_chances(Band(whole, anchors, 16, 100000), odds_at, {}).beads);
  ASSERT_EQ(path.size(), kItems + kGap);
  for (const Bead& bead : path) {
    if (bead.is_paired()) {
      EXPECT_EQ(bead.sides[1].begin, partner(bead.sides[0].begin));
    }
    EXPECT_GT(bead.chance, 0.99);
  }
}

TEST(InOrder, PrefersTwoLightBeadsToTheHeavyOneThatCrossesThem) {
  const Beads beads{{{{{0, 1}, {3, 4}}}}, {{{{1, 2}, {0, 1}}}}, {{{{2, 4}, {1, 2}}}}, {{{{3, 4}, {2, 3}}}}};
  const Beads chain = heaviest_chain(beads, {3, 2, 2, 1});
  ASSERT_EQ(chain.size(), 2U);
  EXPECT_EQ(chain[0].sides, beads[1].sides);
  EXPECT_EQ(chain[1].sides, beads[2].sides);
}

}  // namespace
}  // namespace cks
