// The channel to wavesan.
#include "abi.h"
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/futex.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

// wavesan runs only programs whose stub is its own. STUB_DIGEST comes from the command line.
__attribute__((section(".wavesan.stub"), used, retain)) static const char stub_digest[] = STUB_DIGEST;

unsigned char __wavesan_state;

static int channel = -1;
static ino_t channel_inode;
static uint32_t server_state, next_server_state;

// What the host has done since the last request. The turn guards it.
enum { LOG_CAPACITY = 4096, FREED_CAPACITY = 1024 };
static struct entry task_log[LOG_CAPACITY + FREED_CAPACITY];
static word log_length;

// last_process is the one that made the latest request.
static pid_t main_process, last_process;

static word current_task(void);
static int create_stub_thread(void *(*routine)(void *), void *argument);
static const struct call_stack *capture_stack(void);
static void apply_watch_updates(const struct watch_update *updates, size_t count, int is_last_part);
static void log_frees(void), lock_freed(void), unlock_freed(void), observe_exchange(void), check_tool(void);

// Returns the function that the stub interposes under name.
static void *find_next(const char *name) {
  // On x86, dlsym may return the version of a condition variable's function from before 2003.
  void *function = strncmp(name, "pthread_cond_", 13) ? NULL : dlvsym(RTLD_NEXT, name, "GLIBC_2.3.2");
  if (function || (function = dlsym(RTLD_NEXT, name)))
    return function;
  dprintf(2, "wavesan's host stub needs %s from a shared C library; link the program without -static\n", name);
  abort();
}

#define NEXT(name)                                                 \
  ({                                                               \
    static void *cached;                                           \
    void *function = __atomic_load_n(&cached, __ATOMIC_RELAXED);   \
    if (!function)                                                 \
      __atomic_store_n(&cached, function = find_next(#name), __ATOMIC_RELAXED); \
    (__typeof__(&name))function;                                   \
  })

// The stub interposes pthread's locks, so its own are futexes: 0 is free, 1 locked and 2 contended.
static void lock_futex(int *futex) {
  int expected = 0, saved_errno = errno;
  if (!__atomic_compare_exchange_n(futex, &expected, 1, 0, __ATOMIC_ACQUIRE, __ATOMIC_RELAXED))
    while (__atomic_exchange_n(futex, 2, __ATOMIC_ACQUIRE))
      syscall(SYS_futex, futex, FUTEX_WAIT_PRIVATE, 2, NULL);
  errno = saved_errno;
}

static void unlock_futex(int *futex) {
  if (__atomic_exchange_n(futex, 0, __ATOMIC_RELEASE) == 2)
    syscall(SYS_futex, futex, FUTEX_WAKE_PRIVATE, 1);
}

static int turn;
static __thread int has_turn;
static void lock_turn(void) { has_turn = 1, lock_futex(&turn); }
static void unlock_turn(void) { unlock_futex(&turn), has_turn = 0; }

// The parent will send the log.
static void start_child(void) { log_length = 0, unlock_turn(); }

static int is_connected(void) {
  static int has_looked;
  if (!has_looked) {
    has_looked = 1;
    const char *descriptor = getenv("WAVESAN_CHANNEL");
    struct stat status = {0};
    channel = descriptor ? atoi(descriptor) : -1, main_process = getpid();
    unsetenv("WAVESAN_CHANNEL");
    fcntl(channel, F_SETFD, FD_CLOEXEC), fstat(channel, &status);
    channel_inode = status.st_ino;
    pthread_atfork(lock_freed, unlock_freed, unlock_freed);
    pthread_atfork(lock_turn, unlock_turn, start_child);
  }
  return channel >= 0;
}

static _Noreturn void terminate(int status) {
  fflush(NULL);
  for (;;)
    syscall(SYS_exit_group, status);
}

static void receive(void *buffer, size_t size) {
  for (char *at = buffer; size > 0;) {
    ssize_t received = syscall(SYS_read, channel, at, size);
    if (received > 0)
      at += received, size -= received;
    else if (received == 0 || errno != EINTR)
      terminate(1);
  }
}

// Returns 0 if the program has closed the channel. Its descriptor may be one of the program's files by now.
static int send_request(const struct request *request) {
  struct stat status;
  if (fstat(channel, &status) || status.st_ino != channel_inode)
    return 0;
  while (syscall(SYS_sendto, channel, request, sizeof *request, MSG_NOSIGNAL, NULL, 0) < 0)
    if (errno != EINTR)
      return 0;
  return 1;
}

// What the device has printed. It is written after the turn, because a thread may hold the lock of stdout and wait for the turn.
static __thread char *output;
static __thread size_t output_size;

static void write_output(void) {
  if (output_size > 0) {
    size_t size = output_size;
    char *text = output;
    output = NULL, output_size = 0;
    fwrite(text, 1, size, stdout), free(text);
  }
}

static void receive_updates(const struct reply *reply) {
  static struct watch_update updates[1024];
  size_t left = reply->update_count;
  next_server_state = reply->state & ~MUST_RETRY;
  for (int must_apply = left > 0 || next_server_state != server_state; must_apply; must_apply = left > 0) {
    size_t count = left < 1024 ? left : 1024;
    receive(updates, count * sizeof *updates), apply_watch_updates(updates, count, count == left);
    left -= count;
  }
  __atomic_store_n(&server_state, next_server_state, __ATOMIC_RELAXED);
}

// The caller has the turn.
static struct reply exchange(struct request *request) {
  if (!is_connected()) {
    fprintf(stderr, "%s was built for wavesan's simulated GPU. Start it with: wavesan run %1$s\n", program_invocation_name);
    terminate(2);
  }
  int saved_errno = errno;
  struct reply reply = {0};
  request->process = last_process = getpid(), request->thread = (word)pthread_self(), request->stack = (word)&reply;
  log_frees();
  request->log = (word)task_log, request->log_length = log_length, log_length = 0;
  if (!send_request(request)) { // wavesan has seen the end of the channel, and reports it
    if (request->kind != SEND_LOG && request->kind != EXIT)
      terminate(1);
    return errno = saved_errno, reply;
  }
  receive(&reply, sizeof reply);
  receive_updates(&reply), observe_exchange();
  if (reply.output_bytes > 0) {
    if (!(output = realloc(output, output_size + reply.output_bytes)))
      abort();
    receive(output + output_size, reply.output_bytes);
    output_size += reply.output_bytes;
  }
  if (reply.state & MUST_EXIT)
    write_output(), terminate(1);
  errno = saved_errno;
  return reply;
}

// The caller has the turn.
static void append_entry(struct entry entry) {
  task_log[log_length++] = entry;
  // Other threads can be ordered after this access before the server knows of it.
  if (entry.kind == ACCESS && !(entry.flags & IS_ONLY_STALE) && !(server_state & LOGS_SYNCHRONIZATION))
    __atomic_or_fetch(&server_state, LOGS_SYNCHRONIZATION, __ATOMIC_RELAXED), observe_exchange();
  if (log_length == LOG_CAPACITY)
    exchange(&(struct request){.kind = SEND_LOG});
}

static word forward(struct request *request) {
  int saved_errno = errno;
  if (request->kind >= FIRST_OPENMP_REQUEST && request->kind < FIRST_CUDA_REQUEST)
    check_tool();
  request->task = current_task();
  lock_turn();
  if (request->kind > ALLOC_SHARED && !request->call_stack)
    request->call_stack = (word)capture_stack();
  struct reply reply = exchange(request);
  while (reply.state & MUST_RETRY) {
    unlock_turn();
    write_output(), syscall(SYS_nanosleep, &(struct timespec){.tv_nsec = 100000}, NULL);
    lock_turn();
    request->kind = RETRY, reply = exchange(request);
  }
  unlock_turn();
  write_output();
  errno = saved_errno;
  return reply.value;
}

#define FORWARD(what, ...) forward(&(struct request){.kind = what, .arguments = {__VA_ARGS__}})

// A program that never uses the device also runs by itself, as a build's own tools must.
#define ANNOUNCE(...) (is_connected() ? FORWARD(__VA_ARGS__) : 0)

void __wavesan_register(void *start, void *stop) {
  if (start != stop)
    ANNOUNCE(REGISTER, (word)start, (word)stop);
}

// Executes the operations that are still queued, and then the device's destructors if runs_destructors is not 0.
static void forward_exit(int runs_destructors) {
  if (is_connected() && !has_turn && (getpid() == main_process || getpid() == last_process))
    FORWARD(EXIT, runs_destructors && getpid() == main_process);
}

static void announce_exit(void) { forward_exit(0); }

// It runs after the program's exit handlers and destructors.
__attribute__((destructor(101))) static void announce_normal_exit(void) { forward_exit(1); }

__attribute__((constructor(101))) static void open_channel(void) { is_connected(), at_quick_exit(announce_exit); }

__attribute__((weak)) void _exit(int status) {
  for (announce_exit();;)
    syscall(SYS_exit_group, status);
}

__attribute__((weak)) void _Exit(int status) { _exit(status); }
