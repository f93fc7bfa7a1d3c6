// A kernel is dominated by a few broad themes that many items share. Whitening keeps what sets an item apart.
#pragma once

#include "linalg/matrix.h"

namespace cks {

/// Raises the diagonal of an indefinite kernel, such as a graph's adjacency matrix, until it can be whitened.
void make_positive(Matrix& kernel);

/// Row i holds the ridge regression of item i on the anchors other than itself, scaled to unit length.
/// With K̄ centred over the anchors S that is K̄_iS (K̄_SS + λI)⁻¹, and λ is the mean of K̄_SS's diagonal.
Matrix whiten(const Matrix& kernel, const Indices& anchors);

/// With every item as an anchor.
Matrix whiten(Matrix kernel);

}  // namespace cks
