// Two host threads use one managed array. The first argument selects what orders them, and a second argument "broken" removes it.
#include <atomic>
#include <cassert>
#include <condition_variable>
#include <cstring>
#include <mutex>
#include <pthread.h>
#include <semaphore.h>
#include <shared_mutex>
#include <thread>
#include <unistd.h>
#include <vector>

__global__ void increment(int *values) { values[threadIdx.x]++; }

static int *values;
static bool is_fixed;
static const char *scenario;

static void run_kernel() {
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  increment<<<1, 32, 0, stream>>>(values);
  cudaStreamSynchronize(stream);
}

// Runs first and then second, in two threads. The relaxed flag fixes the schedule and orders nothing.
template <class First, class Second> void run_in_sequence(First first, Second second) {
  std::atomic<bool> is_done{false};
  std::thread other([&] { first(), is_done.store(true, std::memory_order_relaxed); });
  while (!is_done.load(std::memory_order_relaxed))
    usleep(100);
  second();
  other.join();
}

// Runs two kernels, with release after the first and acquire before the second.
template <class Release, class Acquire> void run_kernels(Release release, Acquire acquire) {
  run_in_sequence([&] { run_kernel(), release(); }, [&] { acquire(), run_kernel(); });
}

static bool is_selected(const char *name) { return strcmp(scenario, name) == 0; }

int main(int count, char **arguments) {
  scenario = arguments[1], is_fixed = count < 3;
  cudaMallocManaged(&values, 32 * sizeof *values);
  memset(values, 0, 32 * sizeof *values);
  std::mutex mutex, other_mutex;
  std::mutex &second_mutex = is_fixed ? mutex : other_mutex;
  auto pass_through = [](std::mutex &lock) { return [&lock] { std::lock_guard<std::mutex> guard(lock); }; };
  std::atomic<int> flag{0};
  if (is_selected("join")) {
    std::thread other([&] { run_kernel(), flag.store(1, std::memory_order_relaxed); });
    while (!flag.load(std::memory_order_relaxed))
      usleep(100);
    is_fixed ? other.join() : other.detach();
    run_kernel();
  } else if (is_selected("create")) {
    increment<<<1, 32>>>(values);
    if (is_fixed)
      cudaStreamSynchronize(0);
    std::thread(run_kernel).join();
  } else if (is_selected("mutex")) {
    run_kernels(pass_through(mutex), pass_through(second_mutex));
  } else if (is_selected("condition")) {
    std::condition_variable condition;
    bool is_ready = false;
    auto notify = [&] { mutex.lock(), is_ready = true, mutex.unlock(), condition.notify_one(); };
    std::unique_lock<std::mutex> lock(mutex);
    std::thread other([&] { is_fixed ? (run_kernel(), notify()) : (notify(), run_kernel()); });
    condition.wait(lock, [&] { return is_ready; });
    run_kernel(), other.join();
  } else if (is_selected("reader")) {
    std::shared_timed_mutex lock;
    run_kernels([&] { lock.lock_shared(), lock.unlock_shared(); }, [&] { is_fixed ? (lock.lock(), lock.unlock()) : (lock.lock_shared(), lock.unlock_shared()); });
  } else if (is_selected("semaphore")) {
    sem_t semaphore;
    sem_init(&semaphore, 0, 0);
    run_kernels([&] { sem_post(&semaphore); }, [&] { is_fixed && sem_wait(&semaphore); });
  } else if (is_selected("barrier")) {
    pthread_barrier_t barrier;
    pthread_barrier_init(&barrier, nullptr, 2);
    std::thread other([&] { run_kernel(), pthread_barrier_wait(&barrier); });
    is_fixed ? (pthread_barrier_wait(&barrier), run_kernel()) : (run_kernel(), (void)pthread_barrier_wait(&barrier));
    other.join();
  } else if (is_selected("once")) {
    std::once_flag once, other_once;
    run_in_sequence([&] { std::call_once(once, run_kernel); }, [&] { std::call_once(is_fixed ? once : other_once, [] {}), run_kernel(); });
  } else if (is_selected("atomic")) {
    run_kernels([&] { flag.store(1, std::memory_order_release); },
                [&] { is_fixed ? flag.load(std::memory_order_acquire) : flag.load(std::memory_order_relaxed); });
  } else if (is_selected("fence")) {
    run_kernels([&] { std::atomic_thread_fence(std::memory_order_release), flag.store(1, std::memory_order_relaxed); },
                [&] { flag.load(std::memory_order_relaxed), is_fixed ? std::atomic_thread_fence(std::memory_order_acquire) : (void)0; });
  } else if (is_selected("late-access")) {
    run_in_sequence([&] { run_kernel(), pass_through(mutex)(); }, [&] { pass_through(second_mutex)(), values[0]++; });
  } else if (is_selected("early-access")) {
    std::vector<int *> others(100);
    for (int *&other : others)
      cudaMallocManaged(&other, sizeof *other);
    auto fill_others = [&] {
      for (int *other : others)
        *other = 1;
    };
    run_in_sequence([&] { fill_others(), values[0]++, pass_through(mutex)(); }, [&] { pass_through(second_mutex)(), run_kernel(); });
  } else if (is_selected("early-callback") || is_selected("late-callback")) {
    cudaLaunchHostFunc(0, [](void *flag) {
      while (is_selected("late-callback") && !is_fixed && !((std::atomic<int> *)flag)->load(std::memory_order_relaxed))
        usleep(100);
      values[0]++, ((std::atomic<int> *)flag)->store(1, std::memory_order_relaxed);
    }, &flag);
    if (is_fixed)
      cudaStreamSynchronize(0);
    while (is_selected("early-callback") && !flag.load(std::memory_order_relaxed))
      usleep(100);
    values[0]++, flag.store(1, std::memory_order_relaxed);
    run_kernel(), values[0]--;
  } else {
    return 2;
  }
  cudaDeviceSynchronize();
  assert(!is_fixed || values[0] == 2);
}
