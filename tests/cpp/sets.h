// Sets with a planted answer, packed as the bindings pack them.
#pragma once

#include "facets/number/number_facet.h"
#include "facets/set/item_set.h"
#include "fixtures.h"

namespace cks {

/// Letters from the start of the alphabet are the commonest.
inline std::string random_word(int length, Random& random) {
  std::string word(length, ' ');
  for (char& letter : word) letter = static_cast<char>('a' + random.below(1 + random.below(26)));
  return word;
}

/// Item i moves to place partners[i], and its letters move `shift` places along the alphabet.
inline Strings moved_strings(const Strings& strings, const Indices& partners, int shift = 0) {
  Strings out(strings.size());
  for (const auto& [i, j] : pairs_of(partners)) {
    for (const char letter : strings[i])
      out[j] += letter == ' ' ? ' ' : static_cast<char>('a' + (letter - 'a' + shift) % 26);
  }
  return out;
}

/// A table with the columns "name" and "size". An empty name, or NaN, is an empty cell.
inline ItemSet records_of(const Strings& names, const Matrix& sizes) {
  Strings distinct;
  const auto values = std::make_shared<std::vector<double>>();
  std::map<std::string, int> places;
  const auto cell_of = [&](const std::string& text, double value) {
    if (places.try_emplace(text, places.size()).second) {
      distinct.push_back(text);
      values->push_back(value);
    }
    return places[text];
  };
  Cells name_cells;
  Cells size_cells;
  for (const std::string& name : names) name_cells.push_back(name.empty() ? kNone : cell_of(name, NAN));
  for (const float size : sizes.reshaped())
    size_cells.push_back(std::isnan(size) ? kNone : cell_of(std::to_string(size), size));
  const auto pool = std::make_shared<const Texts>(texts_of(distinct));
  return ItemSet(std::vector<Column>{
      {std::make_shared<TextFacet>(pool, std::vector<Cells>{name_cells}), "name"},
      {std::make_shared<NumberFacet>(pool, size_cells, values, NumberFacet::Unit::kAmount), "size"}});
}

}  // namespace cks
