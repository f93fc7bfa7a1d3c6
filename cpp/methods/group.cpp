#include "methods/group.h"

#include "facets/set/copies.h"
#include "facets/set/families.h"
#include "facets/set/offer.h"
#include "linalg/arrange.h"
#include "matching/groups.h"
#include "methods/problem.h"
#include "model/confidence.h"
#include "model/exclusive.h"

namespace cks {
namespace {

constexpr int kStepsToChain = 2;
constexpr int kGroupingSteps = 10;
/// The fit ends when the expected number of pairs changes by less than this share.
constexpr double kSettledPairs = 0.003;
/// Pairs that fall short of being vouched for by less than this sit out the first fit.
constexpr float kUndecidedOdds = 4;
/// Duplicates agree on most of a row, whatever the fit says. It may add this much to the first odds.
constexpr float kMostGainedByFit = 20;
/// More than between two sets, since each pair counts for both its items.
constexpr double kBeyondChanceInOneSet = 1.5 * kBeyondChance;
/// A minus sign is seldom a slip.
constexpr float kOddsOfOpposites = -2;
constexpr float kLeastChanceListed = 0.05F;

/// The model, and its log odds.
struct Estimate {
  Model model;
  Table odds;
};

/// Nothing else tells duplicates from a list's likest strangers: the pairs that are vouched for, and those that have
/// only each other, if more do than chance explains.
Table first_odds(const Model& model) {
  Table odds = model.vouched_odds();
  if (odds.empty()) return tabulate(model.pairs(), [](int, int) { return -1e3F; });
  const Table unfitted = model.unfitted_odds();
  std::vector<BestThree> items(odds.pairs.rows());
  for (int i = 0; i < odds.pairs.rows(); ++i) {
    unfitted.for_each(i, [&](int j, float score) {
      items[i].offer(score, j);
      items[j].offer(score, i);
    });
  }
  const Exclusiveness exclusive = exclusiveness_of(items, {}, Pairing::kOneToOne);
  const auto has_one = [&](int item) {
    return items[item].size() > 1 && items[item].score(0) >= exclusive.bar && items[item].score(1) < exclusive.bar;
  };
  for (int i = 0; exclusive.evidence > kBeyondChanceInOneSet && i < odds.pairs.rows(); ++i) {
    if (!has_one(i) || items[i].item(0) < i || !has_one(items[i].item(0))) continue;
    float& log_odds = odds[{i, items[i].item(0)}];
    log_odds = std::max(log_odds, kUndecidedOdds);
  }
  return odds;
}

Table fitted_odds(Model& model, const GroupDecoder& decoder, int steps) {
  const Table first = first_odds(model);
  Table odds = first;
  double pairs = 0;
  for (int step = 0; step < steps && odds.values.maxCoeff() > 0; ++step) {
    Table chances = decoder.chances(odds, 0);
    const double before = std::exchange(pairs, total_of(chances));
    if (step > 1 && std::abs(pairs - before) < kSettledPairs * pairs) break;
    if (step == 0)
      chances.values =
          (chances.values.array() < 0.5F && odds.values.array() > -kUndecidedOdds).select(NAN, chances.values);
    model.fit(chances);
    odds = model.odds();
    odds.values = odds.values.array().min(first.values.array() + kMostGainedByFit);
  }
  return odds;
}

/// Allows for what the fit cannot know.
Table with_doubts(const Table& odds, const ItemSet& set, const Model& model, Index copies) {
  const Table fitted = tabulate(odds.pairs, [&](int i, int j) { return chance_of(odds.at({i, j}, 0)); });
  Table chances = fitted;
  weigh_families(chances, set, model.comparisons(), copies);
  doubt_conflicts(chances, model, /*one_set=*/true);
  return tabulate(odds.pairs, [&](int i, int j) {
    const float chance = chances.at({i, j}, 0);
    const float log_odds = chance == fitted.at({i, j}, 0) ? odds.at({i, j}, 0) : log_odds_of(chance);
    return log_odds > kOddsOfOpposites && are_opposites(set, {i, j}) ? kOddsOfOpposites : log_odds;
  });
}

Estimate estimate(const ItemSet& set, const GroupDecoder& decoder, const Progress& progress) {
  progress.announce("hints");
  Comparisons comparisons = offer_for(set, set, {.rules = decoder.rules(), .hints = true}).visible;
  Estimate out{Model(std::move(comparisons))};
  auto& [model, odds] = out;
  progress.part(0.4, 1).announce("refining");
  model.rescore({}, {all_indices(set.size()), {}}, {}, decoder);
  // Proposals are the likest pairs, so they would speak for any chain. The other pairs along it get a say too.
  Pairs pairs = pairs_along_chains(fitted_odds(model, decoder, kStepsToChain));
  append(pairs, model.pairs().all());
  progress.report(0.7);
  model.rescore({}, {}, std::move(pairs), decoder);
  odds = fitted_odds(model, decoder, kGroupingSteps);
  return out;
}

/// Exact copies are set aside, so that a thousand of them neither cost time nor make their words seem common.
struct Originals {
  Originals(const ItemSet& set, const Constraints& constraints) {
    auto [apart, others] = unzip(constraints.forbidden);
    append(apart, others);
    const Indices firsts = first_copies(set, apart);
    places.assign(set.size(), kNone);
    std::vector<bool> named(set.size(), false);
    for (const auto& [first, second] : constraints.known) named[first] = named[second] = true;
    for (int item = 0; item < set.size(); ++item) {
      if (firsts[item] != item && firsts[item] != kNone) {
        places[item] = places[firsts[item]];
        ++copies;
      } else if (firsts[item] == item || named[item]) {
        places[item] = static_cast<int>(items.size());
        items.push_back(item);
      }
    }
  }

  [[nodiscard]] Pairs placed(Pairs pairs) const {
    for (Pair& pair : pairs) pair = {places[pair.row], places[pair.col]};
    return pairs;
  }

  Indices items;
  /// For each item of the set, its original's place among those, or kNone if it is empty.
  Indices places;
  Index copies = 0;
};

}  // namespace

GroupResult group(const ItemSet& set, const GroupOptions& options, const Progress& progress) {
  const Originals originals(set, options.constraints);
  GroupResult result{Indices(set.size(), kNone), std::vector<float>(set.size(), 0)};
  if (originals.items.empty()) return result;
  const Participants distinct({&set, originals.items});
  const GroupDecoder decoder(std::ssize(originals.items), {originals.placed(options.constraints.known),
                                                           originals.placed(options.constraints.forbidden)});
  const auto [model, fitted] = estimate(*distinct, decoder, progress);

  progress.part(0.9, 1).announce("confidence");
  const Table odds = with_doubts(fitted, *distinct, model, originals.copies);
  const Table chances = decoder.chances(odds, 0);
  result.evidence = Reasoning(model, chances).evidence();
  const Groups groups = decoder.groups(odds, log_odds_of(std::max<float>(options.min_confidence, kLeastChanceListed)));
  Indices sizes(originals.items.size(), 0);
  for (int item = 0; item < set.size(); ++item) {
    const int place = originals.places[item];
    if (place == kNone) continue;
    const int head = result.groups[item] = groups.heads[place];
    ++sizes[head];
    result.confidence[item] = chance_of(groups.odds[head]);
    if (originals.items[place] == item) continue;
    result.pairs.push_back({originals.items[place], item});
    result.chances.push_back(1);
  }
  for (int& head : result.groups) head = head != kNone && sizes[head] > 1 ? head : kNone;
  for (const Pair pair : chances.pairs.all()) {
    if (chances.at(pair, 0) < kLeastChanceListed) continue;
    result.pairs.push_back({originals.items[pair.row], originals.items[pair.col]});
    result.chances.push_back(chances.at(pair, 0));
  }
  return result;
}

}  // namespace cks
