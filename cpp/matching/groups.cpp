#include "matching/groups.h"

#include "linalg/arrange.h"
#include "linalg/order.h"

namespace cks {
namespace {

/// No one pair may outvote many.
constexpr float kMostLinkOdds = 10;
/// The say of the best link between two groups, beside the mean of all.
constexpr float kBestLinkShare = 0.35F;
/// A difference that several items on each side repeat is no slip, as between two editions. This share of it counts
/// again.
constexpr float kRepeatedDifference = 0.3F;
constexpr float kEnoughWitnesses = 3;
constexpr std::size_t kMembersPolled = 32;
constexpr int kChainedWidth = 6;
constexpr float kKnownOdds = std::numeric_limits<float>::infinity();

Lists both_ways(const Pairs& pairs, Index size) {
  Pairs all = turned(pairs);
  append(all, pairs);
  return group_by_row(all, size);
}

/// Items, gathered into groups by mergers.
class Partition {
 public:
  explicit Partition(Index size) : heads(all_indices(size)), members(size) {
    for (int item = 0; item < size; ++item) members[item] = {item};
  }

  /// The heads of a pair's groups, the smaller group's first.
  [[nodiscard]] Pair heads_of(Pair pair) const {
    const Pair own{heads[pair.row], heads[pair.col]};
    return members[own.row].size() <= members[own.col].size() ? own : Pair{own.col, own.row};
  }

  [[nodiscard]] float mergers_in(int head) const { return static_cast<float>(members[head].size() - 1); }

  void merge(Pair pair) {
    const auto [small, large] = heads_of(pair);
    if (small == large) return;
    for (const int item : members[small]) heads[item] = large;
    append(members[large], std::exchange(members[small], {}));
  }

  Indices heads;
  std::vector<Indices> members;
};

/// The mean log odds of the listed pairs across two groups.
struct Across {
  float mean;
  /// With each pair's say limited.
  float vote;
};

float vote_of(float log_odds) { return std::clamp(log_odds, -kMostLinkOdds, kMostLinkOdds); }

Across across_groups(Pair link, const Partition& partition, const Table& odds, const Lists& neighbours) {
  const auto [small, large] = partition.heads_of(link);
  const Indices& members = partition.members[small];
  const auto tally = [&](Pair pair) { return Eigen::Array3f(odds.at(pair, 0), vote_of(odds.at(pair, 0)), 1); };
  Eigen::Array3f sums = tally(link);
  for (const int item : std::span(members).first(std::min(members.size(), kMembersPolled))) {
    for (const int other : neighbours[item]) {
      const Pair pair{std::min(item, other), std::max(item, other)};
      if (partition.heads[other] == large && pair != link) sums += tally(pair);
    }
  }
  return {sums[0] / sums[2], sums[1] / sums[2]};
}

/// Surest first.
Pairs links_from(const Table& odds, float least) {
  Pairs links;
  std::vector<float> strengths;
  for (int i = 0; i < odds.pairs.rows(); ++i) {
    odds.for_each(i, [&](int j, float log_odds) {
      if (log_odds < least) return;
      links.push_back({i, j});
      strengths.push_back(log_odds);
    });
  }
  Pairs ordered;
  for (const int k : descending_order(strengths)) ordered.push_back(links[k]);
  return ordered;
}

}  // namespace

GroupDecoder::GroupDecoder(Index size, Constraints constraints)
    : rules_(size, size), known_(std::move(constraints.known)), forbidden_(both_ways(constraints.forbidden, size)) {}

Shortlist GroupDecoder::shortlist(Pairs proposed) const {
  append(proposed, known_);
  for (Pair& pair : proposed) pair = {std::min(pair.row, pair.col), std::max(pair.row, pair.col)};
  std::erase_if(proposed, [&](Pair pair) {
    return pair.row == pair.col || std::ranges::binary_search(forbidden_[pair.row], pair.col);
  });
  return {group_by_row(proposed, rules_.rows()), rules_.rows()};
}

Groups GroupDecoder::groups(const Table& odds, float least) const {
  Partition partition(rules_.rows());
  for (const Pair pair : known_) partition.merge(pair);
  const auto kept_apart = [&](Pair heads) {
    return !forbidden_.values.empty() && std::ranges::any_of(partition.members[heads.row], [&](int item) {
      return std::ranges::any_of(forbidden_[item], [&](int other) { return partition.heads[other] == heads.col; });
    });
  };
  const Lists neighbours = both_ways(odds.pairs.all(), rules_.rows());
  std::vector<float> weakest(rules_.rows(), kKnownOdds);
  // For each head, the sum over its mergers of the mean odds across.
  std::vector<float> cohesion(rules_.rows(), 0);
  for (const Pair link : links_from(odds, least)) {
    const Pair heads = partition.heads_of(link);
    const auto [small, large] = heads;
    if (small == large) continue;
    const Across across = across_groups(link, partition, odds, neighbours);
    float merger = std::lerp(across.vote, vote_of(odds.at(link, 0)), kBestLinkShare);
    if (const float witnesses = partition.mergers_in(small); witnesses > 0) {
      const float within = std::min(cohesion[small] / witnesses, cohesion[large] / partition.mergers_in(large));
      merger = std::min(merger, across.mean - kRepeatedDifference * std::min(witnesses / kEnoughWitnesses, 1.0F) *
                                                  std::max(within - across.mean, 0.0F));
    }
    if (merger < least || kept_apart(heads)) continue;
    partition.merge(link);
    cohesion[large] += cohesion[small] + across.mean;
    weakest[large] = std::min({weakest[small], weakest[large], merger});
  }
  return {std::move(partition.heads), std::move(weakest)};
}

Table GroupDecoder::chances(const Table& odds, double /*overlap*/) const {
  const Groups found = groups(odds, 0);
  return tabulate(odds.pairs, [&](int i, int j) {
    const float own = odds.at({i, j}, 0);
    return chance_of(found.heads[i] == found.heads[j] ? std::max(own, found.odds[found.heads[i]]) : -std::abs(own));
  });
}

Pairs pairs_along_chains(const Table& odds) {
  Partition chains(odds.pairs.rows());
  for (const Pair link : links_from(odds, 0)) chains.merge(link);
  Random random(0);
  Pairs pairs;
  for (const Indices& members : chains.members) {
    const auto size = static_cast<int>(members.size());
    const Indices order = random.permutation(size);
    for (int k = 0; k < size; ++k) {
      for (int step = 1; step <= std::min(size / 2, kChainedWidth); ++step)
        pairs.push_back({members[order[k]], members[order[(k + step) % size]]});
    }
  }
  return pairs;
}

}  // namespace cks
