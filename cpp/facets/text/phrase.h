#pragma once

#include "facets/text/wording.h"

namespace cks {

/// A long text mostly opens with its title, and the rest is left to the cosines.
inline constexpr std::size_t kWordsOfCell = 16;
inline constexpr int kWordsOfRow = 40;

/// The words of some cells of an item, each once.
struct Phrase {
  Phrase(const Wording& wording, int side, const TextColumns& columns, int item);

  std::array<int, kWordsOfRow> words;
  std::array<int, kWordsOfRow> initials;
  /// To its counterpart.
  std::array<float, kWordsOfRow> likeness;
  /// A word that stands twice, as in a name and an address, may have a second counterpart with a slip.
  std::array<bool, kWordsOfRow> repeated;
  int size = 0;
};

/// Fills in the likenesses, equal words first, and returns the surprise of all that is shared.
float pair_off(const Wording& wording, Phrase& a, Phrase& b);

}  // namespace cks
