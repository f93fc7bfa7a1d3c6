#include "facets/set/offer.h"

#include <typeinfo>

#include "facets/kernel/kernel_starts.h"
#include "facets/kernel/outliers.h"
#include "facets/set/column_pairs.h"
#include "facets/set/shared_cells.h"
#include "facets/vector/vector_facet.h"
#include "facets/vector/vector_map.h"

namespace cks {
namespace {

/// A comparison of two columns of embeddings or pictures. It goes by their headings, and an empty cell is no evidence.
class OfColumns : public Comparison {
 public:
  OfColumns(std::shared_ptr<Comparison> inner, const Column& a, const Column& b, const Job& job)
      : inner_(std::move(inner)), a_(a), b_(b), label_(label_of(a, b, job)) {}

  [[nodiscard]] Label label() const override { return label_; }
  [[nodiscard]] std::vector<float> priors() const override { return inner_->priors(); }
  [[nodiscard]] bool is_hint() const override { return inner_->is_hint(); }
  [[nodiscard]] bool learns() const override { return inner_->learns(); }
  [[nodiscard]] bool vouches() const override { return inner_->vouches(); }
  void learn(const Matching& matching) override { inner_->learn(matching); }
  Pairs propose(const Wanted& wanted) override { return inner_->propose(wanted); }

  Scores score(const Shortlist& pairs) override {
    Scores scores = inner_->score(pairs);
    for (Table& table : scores)
      table = tabulate(pairs, [&](int i, int j) { return a_.empty[i] || b_.empty[j] ? NAN : table.at({i, j}, 0); });
    return scores;
  }

 private:
  std::shared_ptr<Comparison> inner_;
  const Column& a_;
  const Column& b_;
  Label label_;
};

Offer offer_of_shapes(const Column& a, const Column& b, const Job& job) {
  Offer offer;
  a.facet->offer(*b.facet, job, offer);
  append(offer.starts, outlier_starts(*a.facet, *b.facet, job));
  append(offer.starts, kernel_starts(*a.facet, *b.facet, job));
  append(offer.sequels, kernel_sequels(*a.facet, *b.facet, job));
  if (a.heading.empty() || b.heading.empty()) return offer;

  // Two columns of one width may be from one model. Sets of plain vectors are never assumed to be.
  const auto* x = dynamic_cast<const VectorFacet*>(a.facet.get());
  const auto* y = dynamic_cast<const VectorFacet*>(b.facet.get());
  if (job.hints && x != nullptr && y != nullptr && x->rows().cols() == y->rows().cols())
    offer.visible.push_back(std::make_shared<SameSpace>(DenseSpace{unit_rows(x->rows()), unit_rows(y->rows())}));
  for (Comparisons* list : {&offer.visible, &offer.learned}) {
    for (auto& comparison : *list) comparison = std::make_shared<OfColumns>(comparison, a, b, job);
  }
  return offer;
}

bool same_type(const Facet& a, const Facet& b) { return typeid(a) == typeid(b); }

}  // namespace

Offer offer_for(const ItemSet& a, const ItemSet& b, const Job& job) {
  const SharedCells cells = job.hints ? shared_cells(a, b, job) : SharedCells();
  Offer all{.visible = cells.comparisons};
  const auto add = [&](const Column& x, const Column& y) {
    if (cells.same_language && dynamic_cast<const TextFacet*>(x.facet.get()) != nullptr) return;
    const Offer offer = offer_of_shapes(x, y, job);
    append(all.visible, offer.visible);
    append(all.learned, offer.learned);
    append(all.starts, offer.starts);
    append(all.sequels, offer.sequels);
  };
  bool any_alike = false;
  for (const Column& x : a.shapes()) {
    for (const Column& y : b.shapes()) {
      if (!same_type(*x.facet, *y.facet)) continue;
      add(x, y);
      any_alike = true;
    }
  }
  if (!any_alike) add(a.shapes().front(), b.shapes().front());
  return all;
}

}  // namespace cks
