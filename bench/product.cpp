// The packed product beside Eigen's own, in one WebAssembly build.
#include "linalg/product.h"

#include <algorithm>
#include <chrono>
#include <cstdio>

namespace {

template <typename Run>
double gigaflops(int size, const Run& run) {
  const auto start = std::chrono::steady_clock::now();
  run();
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  return 2e-9 * size * size * size / elapsed.count();
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape)
  std::puts("n      packed GFLOP/s  Eigen GFLOP/s  ratio  largest difference");
  for (const int size : {320, 1024}) {
    const cks::Matrix a = cks::Matrix::Random(size, size);
    const cks::Matrix b = cks::Matrix::Random(size, size);
    cks::Matrix ours(size, size);
    cks::Matrix theirs(size, size);
    double packed = 0;
    double eigen = 0;
    // The best of alternating runs, so that both see the same machine and a warm compiler.
    for (int run = 0; run < 20000 / size; ++run) {
      packed = std::max(packed, gigaflops(size, [&] { cks::set_product(ours, a, b); }));
      eigen = std::max(eigen, gigaflops(size, [&] { theirs.noalias() = a * b; }));
    }
    std::printf("%-6d %-15.1f %-14.1f %-6.2f %.1e\n", size, packed, eigen, packed / eigen,
                (ours - theirs).cwiseAbs().maxCoeff());
  }
}
