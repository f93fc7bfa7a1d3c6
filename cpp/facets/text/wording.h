#pragma once

#include "facets/text/text_facet.h"
#include "facets/text/words.h"

namespace cks {

/// Some columns of one set. They share a pool.
using TextColumns = std::vector<const TextFacet*>;

/// Something that cells hold, such as words, weighed for comparing the two sets. A row is the sum of its cells.
struct CellSpace {
  /// A row for each cell of the pools.
  std::array<Sparse, 2> cells;
  std::vector<float> weights;
  /// How many cells of each table hold each unit.
  std::array<Indices, 2> holders;
};

/// The distinct cells of two sets, read once for every comparison of their spellings.
class Wording {
 public:
  Wording(const TextColumns& a, const TextColumns& b);

  /// From each cell's count of each unit.
  [[nodiscard]] CellSpace weigh(std::array<Sparse, 2> counts) const;

  /// Whether the sets use each other's words nearly as much as their own. Partners would then share words, and nothing
  /// more could be learned from their structure.
  [[nodiscard]] bool share_a_language() const;

  Spellings spellings;
  /// For each side, the words of each cell of its pool.
  std::array<Lists, 2> words_of;
  /// For each word, how surprising it is in e-folds that a stranger should hold it too.
  std::vector<float> rarity;
  /// For each word, the log odds that it vouches for on its own, as a code that just one item of each set holds.
  std::vector<float> as_key;
  std::array<Index, 2> items;
  /// Words, and the numbers that they end in; those of them with a digit; and runs of three letters.
  CellSpace words;
  CellSpace codes;
  CellSpace runs;

 private:
  void rate_words(const TextColumns& larger);
  void find_keys();

  /// For each side, how many items use each cell of its pool.
  std::array<Indices, 2> uses_;
};

}  // namespace cks
