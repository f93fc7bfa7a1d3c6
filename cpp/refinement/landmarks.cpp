#include "refinement/landmarks.h"

#include "evidence/given.h"
#include "evidence/letters.h"
#include "evidence/structure.h"
#include "geometry/documents.h"
#include "geometry/vectors.h"
#include "geometry/whitening.h"
#include "linalg/arrange.h"
#include "refinement/view_search.h"
#include "support/stages.h"

namespace cks {
namespace {

/// In fewer documents, terms occur together mostly by chance, and could be matched to fit any pairing.
constexpr Index kFewestForTermStart = 200;
constexpr int kOutliers = 600;

}  // namespace

std::vector<LandmarkStart> landmark_starts(const Geometry& a, const Geometry& b, bool hints, const Sources& visible,
                                           const Rules& rules, Effort effort) {
  std::vector<LandmarkStart> starts;
  if (const auto [x, y] = both_as<GraphSet>(a, b); x != nullptr) {
    starts.emplace_back([=, &rules](const Progress& progress) {
      return stage_is_on("degree start") ? degree_start(*x, *y, visible, rules, effort, progress) : Pairs();
    });
  }
  if (const auto [x, y] = both_as<DocumentSet>(a, b); x != nullptr) {
    if (hints && Spelt::suits(x->texts()) && Spelt::suits(y->texts())) {
      starts.emplace_back([=](const Progress& progress) {
        return stage_is_on("letter start") ? letter_start(x->texts(), y->texts(), progress) : Pairs();
      });
    }
    starts.emplace_back([=](const Progress& progress) {
      return x->size() >= kFewestForTermStart && stage_is_on("term start")
                 ? term_start(x->telling_terms(), y->telling_terms(), effort, progress)
                 : Pairs();
    });
  }
  if (a.size() > 2 * kOutliers) {
    starts.emplace_back([&a, &b, effort](const Progress& progress) {
      return stage_is_on("outlier start") ? outlier_start(a, b, effort, progress) : Pairs();
    });
  }
  if (const auto [x, y] = both_as<VectorSet>(a, b); x != nullptr) {
    starts.emplace_back([=](const Progress& progress) {
      const Index rank = x->shared_rank(*y);
      return stage_is_on("centre start") ? centre_start({x->coordinates(rank), y->coordinates(rank)}, effort, progress)
                                         : Pairs();
    });
  }
  return starts;
}

Outliers::Outliers(const std::vector<float>& a, const std::vector<float>& b, Index count) {
  if (a.empty() || b.empty()) return;
  const double share =
      static_cast<double>(count) / std::sqrt(static_cast<double>(a.size()) * static_cast<double>(b.size()));
  rows = largest_entries(a, std::lround(share * static_cast<double>(a.size())));
  cols = largest_entries(b, std::lround(share * static_cast<double>(b.size())));
}

Pairs Outliers::restore(std::span<const Pair> pairs) const {
  Pairs restored;
  for (const auto& [row, col] : pairs) restored.push_back({rows[row], cols[col]});
  return restored;
}

Pairs leading_first(Table scores, const Rules& rules) {
  Indices partners = rules.best_partners(scores);
  return commit(std::move(scores), std::move(partners), rules).leading;
}

Pairs outlier_start(const Geometry& a, const Geometry& b, Effort effort, const Progress& progress) {
  const Outliers outliers(a.prominence(), b.prominence(), kOutliers);
  const Indices& rows = outliers.rows;
  const Indices& cols = outliers.cols;
  if (std::ssize(rows) <= kSmallSet || std::ssize(cols) > kMostDenseItems) return {};
  const Rules rules(std::ssize(rows), std::ssize(cols));
  const std::unique_ptr<Geometry> first = a.subset(rows);
  const std::unique_ptr<Geometry> second = b.subset(cols);
  // Partners are about as far down their lists.
  const auto depth = [](int rank, const Indices& list) {
    return (static_cast<float>(rank) + 1) / static_cast<float>(list.size());
  };
  Table alike = tabulate({rules.rows(), rules.cols()},
                         [&](int i, int j) { return -std::abs(std::log(depth(i, rows) / depth(j, cols))); });
  const Fit fit =
      ViewSearch(*first, *second, rules, effort).first_trusted(standardised(std::move(alike.values)), progress);
  return outliers.restore(fit.plan.anchors());
}

}  // namespace cks
