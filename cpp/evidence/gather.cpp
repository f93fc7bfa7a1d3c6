#include "evidence/gather.h"

#include "evidence/columns.h"
#include "evidence/given.h"
#include "evidence/learned_terms.h"
#include "evidence/letters.h"
#include "evidence/neighbours.h"
#include "evidence/pictures.h"
#include "evidence/spellings.h"
#include "evidence/vector_map.h"
#include "geometry/documents.h"
#include "geometry/vectors.h"
#include "support/stages.h"

namespace cks {
namespace {

/// With fewer items, learned terms and maps would fit any match.
constexpr Index kFewestToLearnFrom = 50;
constexpr float kDegreePrior = 0.3F;

}  // namespace

Sources visible_evidence(const Geometry& a, const Geometry& b) {
  // Two tables have their own layouts, so the form of a whole record says nothing.
  if (const auto [x, y] = both_as<RecordSet>(a, b); x != nullptr) return shared_spellings(x->texts(), y->texts());
  if (const auto [x, y] = both_as<DocumentSet>(a, b); x != nullptr)
    return shared_spellings(x->texts(), y->texts()) + shared_form(x->texts(), y->texts());
  if (const auto [x, y] = both_as<ImageSet>(a, b); x != nullptr)
    return {{std::make_shared<GivenScores>("resemblance of the pictures", Table(image_resemblance(*x, *y)))}};
  if (const auto [x, y] = both_as<GraphSet>(a, b); x != nullptr && x->labels() && y->labels())
    return shared_spellings(*x->labels(), *y->labels());
  return {};
}

Sources revealed_evidence(const Geometry& a, const Geometry& b, const Plan& plan, bool swapped) {
  const auto [x, y] = both_as<RecordSet>(a, b);
  return x != nullptr && stage_is_on("columns") ? matching_columns(*x, *y, plan, swapped) : Sources();
}

Sources learnable_evidence(const Geometry& a, const Geometry& b, bool hints) {
  Sources sources;
  if (const auto [x, y] = both_as<GraphSet>(a, b); x != nullptr) {
    if (stage_is_on("neighbours")) sources.push_back({std::make_shared<Neighbours>(*x, *y)});
    if (stage_is_on("degrees")) sources.push_back({std::make_shared<Signatures>(*x, *y), kDegreePrior});
  }
  if (a.size() < kFewestToLearnFrom && b.size() <= kMostKernelItems) return sources;
  if (const auto [x, y] = both_as<DocumentSet>(a, b); x != nullptr) {
    if (stage_is_on("learned terms"))
      sources.push_back({std::make_shared<LearnedTerms>(x->telling_terms(), y->telling_terms())});
    if (hints && Spelt::suits(x->texts()) && Spelt::suits(y->texts()) && stage_is_on("aligned letters"))
      sources.push_back({std::make_shared<AlignedLetters>(Spelt(x->texts().letters), Spelt(y->texts().letters))});
  }
  if (const auto [x, y] = both_as<VectorSet>(a, b); x != nullptr) {
    const Index rank = x->shared_rank(*y);
    const auto points = std::make_shared<const DenseSpace>(x->coordinates(rank), y->coordinates(rank));
    if (stage_is_on("rotation")) sources.push_back({std::make_shared<VectorMap>(points, VectorMap::Kind::kRotation)});
    if (stage_is_on("linear map")) sources.push_back({std::make_shared<VectorMap>(points, VectorMap::Kind::kLinear)});
  }
  return sources;
}

}  // namespace cks
