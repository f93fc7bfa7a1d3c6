#include "facets/set/item_set.h"

#include "facets/number/number_facet.h"
#include "facets/vector/vector_facet.h"

namespace cks {
namespace {

/// Beside another shape, cells with fewer words than this in a row, such as names, have no structure worth trying.
constexpr std::size_t kFewestWordsForShape = 4;

std::shared_ptr<const Facet> ranks_of(const std::vector<const NumberFacet*>& numbers) {
  MatrixD ranks(numbers.front()->size(), numbers.size());
  for (Index k = 0; k < ranks.cols(); ++k) ranks.col(k) = numbers[k]->ranks();
  return std::make_shared<VectorFacet>(std::move(ranks), KernelChoice{Similarity::kGaussian});
}

}  // namespace

ItemSet::ItemSet(std::vector<Column> columns) : columns_(std::move(columns)) {
  std::shared_ptr<const Texts> pool;
  std::vector<Cells> cells;
  std::vector<const NumberFacet*> numbers;
  std::size_t words = 0;
  for (const Column& column : columns_) {
    const auto* text = dynamic_cast<const TextFacet*>(column.facet.get());
    if (text == nullptr || (columns_.size() == 1 && column.heading.empty())) {
      shapes_.push_back(column);
      continue;
    }
    pool = text->pool();
    for (const int cell : cells.emplace_back(text->cells())) words += cell == kNone ? 0 : pool->words[cell].size();
    if (const auto* number = dynamic_cast<const NumberFacet*>(text)) numbers.push_back(number);
  }
  if (cells.empty() || (!shapes_.empty() && words < kFewestWordsForShape * size())) return;
  if (2 * numbers.size() > cells.size()) shapes_.push_back({ranks_of(numbers)});
  if (numbers.size() < cells.size()) shapes_.push_back({std::make_shared<TextFacet>(pool, std::move(cells))});
}

ItemSet ItemSet::subset(const Indices& items) const {
  std::vector<Column> columns;
  for (const auto& [facet, heading, empty] : columns_) {
    Column& column = columns.emplace_back(facet->subset(items), heading);
    for (std::size_t k = 0; !empty.empty() && k < items.size(); ++k) column.empty.push_back(empty[items[k]]);
  }
  return ItemSet(std::move(columns));
}

}  // namespace cks
