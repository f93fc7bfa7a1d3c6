#include "matching/groups.h"

#include "linalg/arrange.h"
#include "linalg/order.h"

namespace cks {
namespace {

/// No one pair may outvote many.
#define kMostLinkOdds static_cast<float>(tune("clamp", 10))
/// The say of the best link between two groups, beside the mean of all.
#define kBestLinkShare static_cast<float>(tune("best", 0.35))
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

  void merge(Pair pair) {
    const auto [small, large] = heads_of(pair);
    if (small == large) return;
    for (const int item : members[small]) heads[item] = large;
    append(members[large], std::exchange(members[small], {}));
  }

  Indices heads;
  std::vector<Indices> members;
};

/// The log odds that the groups of a pair's items are one, judged by the listed pairs across them.
class Poll {
 public:
  explicit Poll(const Table& odds) : odds_(odds), neighbours_(both_ways(odds.pairs.all(), odds.pairs.rows())) {}

  [[nodiscard]] float of(Pair link, const Partition& partition) const {
    const auto [small, large] = partition.heads_of(link);
    const Indices& members = partition.members[small];
    float sum = vote(link);
    float count = 1;
    for (const int item : std::span(members).first(std::min(members.size(), kMembersPolled))) {
      for (const int other : neighbours_[item]) {
        const Pair pair{std::min(item, other), std::max(item, other)};
        if (partition.heads[other] != large || pair == link) continue;
        sum += vote(pair);
        ++count;
      }
    }
    return std::lerp(sum / count, vote(link), kBestLinkShare);
  }

 private:
  [[nodiscard]] float vote(Pair pair) const { return std::clamp(odds_.at(pair, 0), -kMostLinkOdds, kMostLinkOdds); }

  const Table& odds_;
  Lists neighbours_;
};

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
  std::erase_if(proposed, [&](Pair pair) { return pair.row == pair.col || std::ranges::binary_search(forbidden_[pair.row], pair.col); });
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
  const Poll poll(odds);
  std::vector<float> weakest(rules_.rows(), kKnownOdds);
  for (const Pair link : links_from(odds, least)) {
    const Pair heads = partition.heads_of(link);
    if (heads.row == heads.col) continue;
    const float merger = poll.of(link, partition);
    if (merger < least || kept_apart(heads)) continue;
    partition.merge(link);
    weakest[heads.col] = std::min({weakest[heads.row], weakest[heads.col], merger});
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
