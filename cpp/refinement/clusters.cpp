#include "refinement/clusters.h"

#include "evidence/structure.h"
#include "geometry/scaling.h"
#include "linalg/arrange.h"
#include "linalg/passes.h"
#include "refinement/refine.h"

namespace cks {
namespace {

/// Broad scores vary smoothly, so it takes a sharper plan to tell neighbours apart.
constexpr Schedule kClusterSchedule{.soft_rounds = 8, .first_sharpness = 8, .last_sharpness = 16};

}  // namespace

double cluster_alignment(const KernelPair& kernels, const Indices& partners) {
  return inner_product(centred_and_balanced(kernels.a), centred_and_balanced(submatrix(kernels.b, partners, partners)));
}

std::vector<float> broad_cosines(const KernelPair& kernels, const Indices& partners) {
  Matrix a = centred_and_balanced(kernels.a);
  Matrix b = centred_and_balanced(submatrix(kernels.b, partners, partners));
  normalise_rows(a);
  normalise_rows(b);
  const Vector cosines = row_sums(a.cwiseProduct(b));
  return {cosines.begin(), cosines.end()};
}

Table align_clusters(KernelPair kernels, const Indices& partners, const Rules& rules, const Progress& progress) {
  for (Matrix* kernel : {&kernels.a, &kernels.b}) {
    *kernel = centred_and_balanced(std::move(*kernel));
    // To rows of about unit length, as whitened kernels have.
    scale(*kernel, std::sqrt(kernel->rows()));
  }
  const auto broad = std::make_shared<DensePair>(std::move(kernels.a), kernels.b);
  return refine(soft_start(broad->scores(partners), kClusterSchedule, rules),
                {{std::make_shared<Structure>("", broad)}}, rules, kClusterSchedule, progress)
      .plan.scores;
}

}  // namespace cks
