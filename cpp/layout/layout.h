// Places similar items near each other: a match whose second set is positions.
#pragma once

#include <cstdint>

#include "facets/facet.h"
#include "support/progress.h"

namespace cks {

enum class LayoutMethod : std::uint8_t { kAuto, kCks, kKs };

struct LayoutOptions {
  LayoutMethod method = LayoutMethod::kAuto;
  std::uint32_t seed = 0;
};

/// `places` has a row [x, y] for each item. Returns each item's row.
Indices layout(const Facet& set, const Matrix& places, const LayoutOptions& options, const Progress& progress = {});

}  // namespace cks
