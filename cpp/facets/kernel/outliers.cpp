#include "facets/kernel/outliers.h"

#include <cmath>

#include "facets/given.h"
#include "facets/kernel/kernel_starts.h"
#include "facets/kernel/structure.h"
#include "matching/partners.h"
#include "model/search.h"

namespace cks {
namespace {

constexpr int kOutliers = 600;
constexpr double kOutlierCost = 1.2;
/// The loop on the whole sets will tell whether they found anything.
constexpr std::size_t kOutlierStarts = 2;

Pairs match_outliers(const Facet& a, const Facet& b, Effort effort, const Progress& progress) {
  const Outliers outliers(a.prominence(), b.prominence(), kOutliers);
  const Indices& rows = outliers.rows;
  const Indices& cols = outliers.cols;
  if (std::ssize(rows) <= kSmallSet || std::ssize(cols) > kMostDenseItems) return {};
  const Rules rules(std::ssize(rows), std::ssize(cols));
  const std::unique_ptr<Facet> first = a.subset(rows);
  const std::unique_ptr<Facet> second = b.subset(cols);
  // Partners are about as far down their lists.
  const auto depth = [](int rank, const Indices& list) {
    return (static_cast<float>(rank) + 1) / static_cast<float>(list.size());
  };
  const Matrix alike = standardised(tabulate({rules.rows(), rules.cols()}, [&](int i, int j) {
                                      return -std::abs(std::log(depth(i, rows) / depth(j, cols)));
                                    }).values);
  std::vector<Start> starts = kernel_starts(*first, *second, {rules, effort}, &alike);
  starts.resize(std::min(starts.size(), kOutlierStarts));
  const Attempt found = search({.starts = std::move(starts)}, PartnerDecoder(rules), effort, progress);
  return outliers.restore(found.refined.matching.teachers());
}

}  // namespace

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

std::vector<Start> outlier_starts(const Facet& a, const Facet& b, const Job& job) {
  if (a.size() <= 2 * kOutliers) return {};
  return {{kOutlierCost, [&a, &b, job](const Progress& progress) {
             return Opening{matching_of(match_outliers(a, b, job.effort, progress), job.rules)};
           }}};
}

}  // namespace cks
