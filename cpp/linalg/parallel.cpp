// The caller of run_tasks and any helpers take tasks from one counter. It never waits for a helper to arrive, so
// helpers may join at any time or never.
#include "linalg/parallel.h"

#include <atomic>

namespace cks {
namespace {

/// Tasks mostly follow each other within microseconds, far sooner than a sleeping thread can wake.
constexpr int kSpinsBeforeSleep = 100'000;

struct Pool {
  std::atomic<int> threads = 1;
  std::atomic<int> unclaimed = 0;
  std::atomic<int> unfinished = 0;
  std::atomic<bool> running = false;
  int count = 0;
  const Task* task = nullptr;
} pool;

struct Running {
  Running() { pool.running.store(true, std::memory_order_relaxed); }
  ~Running() { pool.running.store(false, std::memory_order_relaxed); }
};

void sleep_while(std::atomic<int>& word, int value) {
#ifdef __wasm__
  __builtin_wasm_memory_atomic_wait32(reinterpret_cast<int*>(&word), value, -1);
#else
  word.wait(value);
#endif
}

void wait_while(std::atomic<int>& word, int value) {
  for (int spin = 0; spin < kSpinsBeforeSleep; ++spin) {
    if (word.load() != value) return;
  }
  // Node 20's baseline compiler zeroes a local of the function that holds a wait, so it must not be inlined.
  const volatile auto sleep = &sleep_while;
  sleep(word, value);
}

void wake_all(std::atomic<int>& word) {
#ifdef __wasm__
  __builtin_wasm_memory_atomic_notify(reinterpret_cast<int*>(&word), ~0U);
#else
  word.notify_all();
#endif
}

/// A claim keeps run_tasks from returning, so the task is read only after one succeeds.
void take_tasks(int thread) {
  for (int left = pool.unclaimed.load(); left > 0 && thread < pool.threads.load();) {
    if (!pool.unclaimed.compare_exchange_weak(left, left - 1)) continue;
    (*pool.task)(pool.count - left);
    if (pool.unfinished.fetch_sub(1) == 1) wake_all(pool.unfinished);
    left = pool.unclaimed.load();
  }
}

}  // namespace

void set_thread_count(int threads) {
  pool.threads.store(threads);
  pool.unclaimed.store(threads == 0 ? -1 : 0);
  wake_all(pool.threads);
  wake_all(pool.unclaimed);
}

int thread_count() { return std::max(pool.threads.load(), 1); }

void help_with_tasks(int thread) {
  for (int threads = pool.threads.load(); threads > 0; threads = pool.threads.load()) {
    if (thread >= threads) {
      wait_while(pool.threads, threads);
    } else {
      take_tasks(thread);
      wait_while(pool.unclaimed, 0);
    }
  }
}

bool tasks_are_running() { return pool.running.load(std::memory_order_relaxed); }

void run_tasks(Index count, const Task& task) {
  const Running running;
  if (count < 2 || pool.threads.load() < 2) {
    for (Index index = 0; index < count; ++index) task(index);
    return;
  }
  pool.task = &task;
  pool.count = static_cast<int>(count);
  pool.unfinished.store(pool.count);
  pool.unclaimed.store(pool.count);
  wake_all(pool.unclaimed);
  take_tasks(0);
  for (int left = pool.unfinished.load(); left > 0; left = pool.unfinished.load()) wait_while(pool.unfinished, left);
}

}  // namespace cks
