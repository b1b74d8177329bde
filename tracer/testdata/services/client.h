// What the clients of the host's services share. Each kernel's argument `defect` removes one step of its protocol.
typedef unsigned int u32;
typedef unsigned long u64;

enum defect { NONE, NO_RELEASE, NO_ACQUIRE, DEVICE_SCOPE };

#define LOAD(address) __scoped_atomic_load_n(address, __ATOMIC_RELAXED, __MEMORY_SCOPE_SYSTEM)
#define STORE(address, value) __scoped_atomic_store_n(address, value, __ATOMIC_RELAXED, __MEMORY_SCOPE_SYSTEM)

#ifdef __AMDGPU__
#define WAVE_SIZE 64
#define THREAD __builtin_amdgcn_workitem_id_x()
#define BLOCK __builtin_amdgcn_workgroup_id_x()
#define HIDDEN_ARGUMENT(index) ((__global u64 *)((__constant u64 *)__builtin_amdgcn_implicitarg_ptr())[index])
#define FENCE(order) __builtin_amdgcn_fence(order, "")
#define DEVICE_FENCE(order) __builtin_amdgcn_fence(order, "agent")
#else
#define WAVE_SIZE 32
#define THREAD __nvvm_read_ptx_sreg_tid_x()
#define BLOCK __nvvm_read_ptx_sreg_ctaid_x()
#define FENCE(order) (__nvvm_bar_warp_sync(3), __nvvm_membar_sys(), __nvvm_bar_warp_sync(3))
#define DEVICE_FENCE(order) (__nvvm_bar_warp_sync(3), __nvvm_membar_gl(), __nvvm_bar_warp_sync(3))
#endif

// All lanes execute these, and lane 0 executes the atomics between them.
static void release_request(int defect) {
  if (defect == DEVICE_SCOPE)
    DEVICE_FENCE(__ATOMIC_RELEASE);
  else if (defect != NO_RELEASE)
    FENCE(__ATOMIC_RELEASE);
}

static void acquire_answer(int defect) {
  if (defect != NO_ACQUIRE)
    FENCE(__ATOMIC_ACQUIRE);
}
