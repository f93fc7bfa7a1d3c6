#pragma once

#include "linalg/matrix.h"
#include "support/progress.h"

namespace cks {

/// Repeatedly blurs the placed items' features over a shrinking radius, and gives each item the place whose blur it
/// resembles most, as in linear assignment sorting (Barthel, Hezel, Jung and Schall 2023).
/// `distances` are between items and `gaps` are squared distances between places.
Indices blur_and_reassign(const Matrix& distances, const Matrix& gaps, Indices placed, const Progress& progress);

}  // namespace cks
