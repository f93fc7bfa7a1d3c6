#pragma once

#include "linalg/matrix.h"

namespace cks {

/// The Hilbert-Schmidt independence criterion of a match in which every row has a partner:
/// trace(K̄ P L̄ Pᵀ) / m², with both kernels centred over the matched items.
double hsic(const Matrix& k, const Matrix& l, const Indices& partners);

}  // namespace cks
