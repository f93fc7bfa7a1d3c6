#pragma once

#include <gtest/gtest.h>

#include <atomic>

#include "linalg/parallel.h"

// From AddressSanitizer's runtime.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void*, std::size_t),
                                                         void (*)(const volatile void*));

namespace cks {

inline std::atomic<int> task_allocations = 0;

/// In WebAssembly an allocation inside a task corrupts the heap. A test with this fixture also checks that there is
/// none, on whichever thread the task happens to run.
class TaskGuard : public testing::Test {
 protected:
  void SetUp() override {
    static const int hooks = __sanitizer_install_malloc_and_free_hooks(
        [](const volatile void*, std::size_t) { task_allocations += tasks_are_running() ? 1 : 0; },
        [](const volatile void*) {});
    ASSERT_NE(hooks, 0);
    task_allocations = 0;
  }
  void TearDown() override { EXPECT_EQ(task_allocations, 0); }
};

}  // namespace cks
